import { z } from 'zod';
import { defineCommand } from '../core/command';
import { listId } from '../core/fields';
import { check } from '../core/problem';
import { defineQuery, type QueryContext } from '../core/query';
import { found } from '../core/store';
import { labRights } from '../labs/rights';
import { codesOfStrain, type Strain } from '../lists/strain-codes';
import type { Code } from '../lists/define-list';
import type { AnyEntry } from '../lists/entry';
import type { List } from '../lists/list';
import { named, NOT_IN_LIST, offered } from '../lists/pick-lists';
import { readLists } from '../lists/storage';
import { facilityRecord } from '../places/places';
import { alertListRecord, type AlertList } from './alert-list';
import { alertOrganismRights } from './rights';

type Organisms = List<'organisms'>;

/** Those that call for precautions, a search for contacts or a call to public health on the same day. */
const USUAL: Code<'organisms'>[] = [
  'c-difficile',
  'candida-auris',
  'chickenpox',
  'cpe',
  'e-coli-o157',
  'esbl',
  'group-a-streptococcus',
  'influenza',
  'influenza-a',
  'influenza-b',
  'legionella',
  'listeria',
  'measles',
  'meningococcus',
  'mrsa',
  'norovirus',
  'pertussis',
  'rsv',
  'salmonella',
  'sars-cov-2',
  'scabies',
  'shiga-toxin-e-coli',
  'shigella',
  'tuberculosis',
  'varicella-zoster',
  'vre',
];

/** An entry that the home has said nothing of follows the built-in one that it counts as. */
function isAlertEntry({ id }: AnyEntry, list: AlertList | undefined, organisms: Organisms): boolean {
  if (list?.added.includes(id) || list?.removed.includes(id)) return list.added.includes(id);
  const code = organisms.codeOf(id);
  return code !== null && isAlertCode(code, list, organisms);
}

function isAlertCode(code: Code<'organisms'>, list: AlertList | undefined, organisms: Organisms): boolean {
  const id = organisms.entries.find((entry) => entry.code === code)?.id ?? 0;
  return Boolean(list?.added.includes(id)) || (USUAL.includes(code) && !list?.removed.includes(id));
}

export function isAlert(strain: Strain, list: AlertList | undefined, organisms: Organisms): boolean {
  const [entry, own] = [organisms.entryOf(strain.organism), organisms.codeOf(strain.organism)];
  return (
    (entry !== undefined && isAlertEntry(entry, list, organisms)) ||
    codesOfStrain(strain, organisms).some((code) => (!entry || code !== own) && isAlertCode(code, list, organisms)) ||
    // No entry stands for these.
    Boolean(strain.resistance?.some((each) => each === 'carbapenem' || each === 'multidrug'))
  );
}

const ofFacility = z.object({ id: listId.describe("The facility's") });
const choices = z.array(named.extend({ alert: z.boolean() }));

async function readChoices(
  { id }: z.output<typeof ofFacility>,
  { store }: QueryContext,
): Promise<z.output<typeof choices>> {
  found(await store.get(facilityRecord, id));
  const [list, { organisms }] = [await store.get(alertListRecord, id), await readLists(store, 'organisms')];
  return offered(organisms.entries).map((entry) => ({
    id: entry.id,
    displayText: entry.displayText,
    alert: isAlertEntry(entry, list, organisms),
  }));
}

const PATH = '/api/facilities/:id/alert-organisms';

export const listAlertOrganisms = defineQuery({
  name: 'alertOrganisms.list',
  summary: "Every organism, and whether it comes first in one facility's inbox",
  right: labRights.read,
  route: { method: 'GET', path: PATH },
  input: ofFacility,
  output: choices,
  run: readChoices,
});

const someIds = z.array(listId).max(1000).default([]);

export const changeAlertOrganisms = defineCommand({
  name: 'alertOrganisms.change',
  summary: "Change a facility's alert organisms",
  right: alertOrganismRights.manage,
  route: { method: 'POST', path: PATH },
  input: ofFacility.extend({ add: someIds, remove: someIds }),
  output: choices,
  async run({ id, add, remove }, { store }) {
    await store.require(facilityRecord, id);
    const [before, { organisms }] = [await store.get(alertListRecord, id), await readLists(store, 'organisms')];
    const isUnknown = (ids: number[]): boolean => ids.some((each) => !organisms.entryOf(each));
    check({
      add: isUnknown(add) && NOT_IN_LIST,
      remove:
        (isUnknown(remove) && NOT_IN_LIST) ||
        (remove.some((each) => add.includes(each)) && 'An organism cannot be both added and removed'),
    });
    const changed = (had: number[] = [], gains: number[], loses: number[]): number[] =>
      [...new Set([...had, ...gains])].filter((each) => !loses.includes(each));
    const list = { id, added: changed(before?.added, add, remove), removed: changed(before?.removed, remove, add) };
    await (before ? store.update(alertListRecord, list) : store.insert(alertListRecord, list));
  },
  reply: readChoices,
});
