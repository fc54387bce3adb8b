import { z } from 'zod';
import { caseRecord, type Case } from '../case-record/case';
import { readInForce } from '../cases/in-force';
import { listId } from '../core/fields';
import { anyOf, filterText } from '../core/limits';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery, type QueryContext } from '../core/query';
import { resistantCodes } from '../labs/strains';
import type { List } from '../lists/list';
import { textOf } from '../lists/pick-lists';
import { readLists } from '../lists/storage';
import { codesOfStrain } from '../lists/strain-codes';
import { flagSearch } from '../people/flag-search';
import type { Flag } from '../people/flags';
import { findPeople, namesOf, searchWords } from '../people/people-filter';
import { byLastName } from '../people/person';
import { caseRights } from '../people/rights';
import { roomOrder } from '../places/room-order';
import { readReference, type Reference } from '../reference/reference';
import { compareNaturally, distinctNames, searchFor } from '../text/matching';
import { callsForBarrier } from './enhanced-barrier';
import {
  entryOf,
  GROUPS,
  isOrganism,
  registerRow,
  registerRowSchema,
  type Entry,
  type RegisterGroup,
  type RegisterLists,
} from './entry';

export const registerFilter = z.object({
  facilityIds: anyOf(listId).optional(),
  unitIds: anyOf(listId).optional(),
  group: z.enum(GROUPS).optional().describe('`precautions` leaves out Enhanced Barrier'),
  organisms: anyOf(filterText).optional().describe('Carriers of any of these, under any name that counts as it'),
  name: searchWords.describe('Words to find in the name, ID, room, precautions or standing flags'),
});

function isStrainOf(name: string, flag: Flag, organisms: List<'organisms'>): boolean {
  const code = organisms.codeOf(name);
  return code
    ? codesOfStrain(flag, organisms).includes(code)
    : organisms.identityOf(name) === organisms.identityOf(flag.organism);
}

function entryTest(
  { name, organisms: wanted = [] }: z.output<typeof registerFilter>,
  { places, precautionTypes }: Reference,
  { organisms }: RegisterLists,
): (entry: Entry) => boolean {
  const [matches, flagsFinding] = [searchFor(name), flagSearch(name ?? '', organisms)];
  return ({ person, flags, precautions }) => {
    const carried = (each: string): boolean =>
      flags.some((flag) => isOrganism(flag) && isStrainOf(each, flag, organisms));
    const texts = (): (string | null)[] => [
      ...namesOf(person),
      places.location(person),
      ...precautions.map(({ precautionId }) => textOf(precautionTypes, precautionId)),
    ];
    return (
      (wanted.length === 0 || wanted.some(carried)) &&
      (!name || matches(...texts()) || flagsFinding(flags, texts).length > 0)
    );
  };
}

/** Residents in room order, and then staff. */
function inRoomOrder(entries: readonly Entry[], { places }: Reference): Entry[] {
  return entries
    .map((entry) => ({ entry, room: entry.person.personType === 'Staff' ? null : roomOrder(entry.person, places) }))
    .toSorted(
      ({ entry: { person: a }, room: roomOfA }, { entry: { person: b }, room: roomOfB }) =>
        compareNaturally(a.personType, b.personType) || compareNaturally(roomOfA, roomOfB) || byLastName(a, b),
    )
    .map(({ entry }) => entry);
}

async function casesBehind(entries: readonly Entry[], { store }: QueryContext): Promise<Map<string, Case>> {
  const cases = new Map<string, Case>();
  for (const { caseId } of entries.flatMap(({ precautions }) => precautions)) {
    const infection = caseId && (await store.get(caseRecord, caseId));
    if (infection && infection.active) cases.set(infection.id, infection);
  }
  return cases;
}

/** A resistant organism goes by that name, so one choice finds all its carriers. */
function namesToChoose(flag: Flag, organisms: List<'organisms'>): string[] {
  const codes = resistantCodes(flag, organisms);
  return codes.length > 0 ? codes.map((code) => organisms.labelFor(code)) : [flag.organism ?? ''];
}

export const listRegister = defineQuery({
  name: 'register.list',
  summary: 'Everyone now on precautions or Enhanced Barrier, carrying an organism, or with a device or chronic wound',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/register' },
  input: registerFilter.extend(pagingInput(100)),
  output: pageSchema(registerRowSchema).extend({
    counts: z.record(z.enum(GROUPS), z.int()).describe('People in each group, with every filter but `group`'),
    organisms: z.array(z.string()).describe('Those carried in these places'),
    unjudged: z.array(z.string()).describe('Under US rules: carried organisms that count as none that the rule knows'),
    barrierId: listId.nullable().describe('The `precautionId` that starts Enhanced Barrier'),
  }),
  shows: ({ content }) => content.map(({ id }) => id),
  async run(input, context) {
    const { facilityIds, unitIds, group } = input;
    const { store } = context;
    const [reference, lists] = [await readReference(store), await readLists(store, 'organisms', 'precautionTypes')];
    const [{ places, settings }, { organisms, precautionTypes }] = [reference, lists];
    const inForce = await readInForce(context);
    const everyone = (await findPeople(store, { facilityIds, unitIds, status: ['C'] }, places))
      .filter(({ id, flags }) => flags.length > 0 || inForce.has(id))
      .map((person) => entryOf(person, inForce.get(person.id) ?? [], reference, lists))
      .filter(({ groups }) => groups.length > 0);

    const matching = everyone.filter(entryTest(input, reference, lists));
    const within = (each: RegisterGroup): Entry[] => matching.filter(({ groups }) => groups.includes(each));
    const page = pageOf(inRoomOrder(group ? within(group) : matching, reference), input, (entry) => entry);
    const cases = await casesBehind(page.content, context);
    const carried = everyone.flatMap(({ flags }) => flags.filter(isOrganism));
    const isUnjudged = (flag: Flag): boolean =>
      settings.region === 'US' &&
      codesOfStrain(flag, organisms).length === 0 &&
      !callsForBarrier(flag, settings, organisms);
    return {
      ...page,
      content: page.content.map((entry) => registerRow(entry, cases, reference)),
      counts: Object.fromEntries(GROUPS.map((each) => [each, within(each).length])) as Record<RegisterGroup, number>,
      organisms: distinctNames(carried.flatMap((flag) => namesToChoose(flag, organisms))),
      unjudged: distinctNames(carried.filter(isUnjudged).flatMap(({ organism }) => organism ?? [])),
      barrierId: precautionTypes.entryFor('enhanced-barrier')?.id ?? null,
    };
  },
});
