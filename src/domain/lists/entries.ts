import { z } from 'zod';
import { judgeAfterEdit } from '../cases/judge-again';
import { defineCommand } from '../core/command';
import { listId } from '../core/fields';
import { rememberingName } from '../core/labels';
import { check, invalid, REQUIRED } from '../core/problem';
import { defineQuery, type QueryContext } from '../core/query';
import { appRights, setupRights } from '../core/rights';
import { found, type Reader } from '../core/store';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { idsAfter, nameClash } from '../places/naming';
import { LIST_NAMES, rulesOf, siblingsOf, type ListName } from './catalogue';
import { codeWords } from './codes/codes';
import { codeInEntry } from './codes/read-words';
import { anyEntrySchema, entryDetails, type AnyEntry } from './entry';
import { NOT_IN_LIST, offered, siteRecord, symptomRecord } from './pick-lists';
import { readEntries, writeEntries } from './storage';

const ofList = z.object({ list: z.enum(LIST_NAMES) });
const entryFields = anyEntrySchema.omit({ id: true, position: true, code: true, formerNames: true });

const answersWithList = {
  output: z.array(anyEntrySchema),
  reply: ({ list }: { list: ListName }, { store }: QueryContext): Promise<AnyEntry[]> => readEntries(store, list),
};
const setupWork = { version: 1, right: setupRights.manage, onlineOnly: true, ...answersWithList } as const;

async function checkEntry(store: Reader, list: ListName, entries: AnyEntry[], entry: AnyEntry): Promise<void> {
  const { details = [], within } = rulesOf(list);
  const parents = within ? await readEntries(store, within.list) : [];
  check({
    displayText: nameClash(siblingsOf(list, entries, entry), entry),
    countsAs:
      entry.code === undefined
        ? entry.countsAs && !Object.hasOwn(codeWords(list), entry.countsAs) && NOT_IN_LIST
        : entry.countsAs !== undefined && 'A built-in entry keeps its meaning. For something else, add an entry',
    ...Object.fromEntries(
      entryDetails.keyof().options.map((detail) => {
        const given = entry[detail] !== undefined;
        if (!details.includes(detail)) return [detail, given && 'This list does not have this field'];
        if (!given) return [detail, REQUIRED];
        return [detail, detail === within?.field && !parents.some(({ id }) => id === entry[detail]) && NOT_IN_LIST];
      }),
    ),
  });
}

/** A site that needs symptoms and offers none would make its cases impossible to open. */
async function checkSymptomsOnOffer(store: Reader, list: ListName, entry: AnyEntry): Promise<void> {
  if (list !== 'sites' && list !== 'symptoms') return;
  const site = found(await store.get(siteRecord, entry.siteId ?? entry.id));
  const symptoms = offered(await store.all(symptomRecord)).filter(({ siteId }) => siteId === site.id);
  if (site.archived || !site.requireSymptoms || symptoms.length > 0) return;
  throw invalid({
    [list === 'sites' ? 'requireSymptoms' : 'archived']:
      `${site.displayText} cases can need symptoms only while the site has at least one. Add one under Symptoms first.`,
  });
}

export const getList = defineQuery({
  name: 'list.get',
  summary: 'A pick list in order, archived entries included',
  right: appRights.use,
  route: { method: 'GET', path: '/api/lists/:list' },
  input: ofList,
  output: answersWithList.output,
  run: answersWithList.reply,
});

export const addEntry = defineCommand({
  ...setupWork,
  name: 'list.addEntry',
  summary: 'Add an entry to the end of a pick list',
  route: { method: 'POST', path: '/api/lists/:list' },
  input: ofList.extend(entryFields.omit({ archived: true }).shape),
  async run({ list, ...fields }, context) {
    const { store } = context;
    const entries = await readEntries(store, list);
    const countsAs = fields.countsAs === undefined ? codeInEntry(list, fields) : fields.countsAs;
    const entry = { ...fields, countsAs, id: idsAfter(entries)(), archived: false };
    await checkEntry(store, list, entries, entry);
    await writeEntries(store, list, [...entries, entry]);
    await checkSymptomsOnOffer(store, list, entry);
    await judgeAfterEdit(list, entries, [...entries, entry], context);
  },
});

export const updateEntry = defineCommand({
  ...setupWork,
  name: 'list.updateEntry',
  summary: 'Change, archive or restore an entry of a pick list',
  route: { method: 'PUT', path: '/api/lists/:list/:id' },
  input: ofList.extend({
    id: listId,
    ...entryFields.omit({ siteId: true, formId: true }).partial().shape,
    from: startingValues,
  }),
  async run({ list, id, from, ...changes }, context) {
    const { store, enteredAt } = context;
    const before = await readEntries(store, list);
    const current = found(before.find((entry) => entry.id === id));
    const entry = rememberingName(current, mergeEdit(current, changes, from), before, enteredAt);
    const entries = before.map((other) => (other === current ? entry : other));
    await checkEntry(store, list, entries, entry);
    check({
      archived:
        rulesOf(list).neverEmpty &&
        offered(entries).length === 0 &&
        'This list needs at least one entry. Add another first.',
    });
    await writeEntries(store, list, entries);
    await checkSymptomsOnOffer(store, list, entry);
    await judgeAfterEdit(list, before, entries, context);
  },
});

export const moveEntry = defineCommand({
  ...setupWork,
  name: 'list.moveEntry',
  summary: 'Move an entry of a pick list up or down by one place',
  route: { method: 'POST', path: '/api/lists/:list/:id/move' },
  input: ofList.extend({ id: listId, direction: z.enum(['up', 'down']) }),
  async run({ list, id, direction }, { store }) {
    const entries = await readEntries(store, list);
    const entry = found(entries.find((each) => each.id === id));
    const shown = siblingsOf(list, entries, entry).filter((each) => each === entry || !each.archived);
    const neighbour = shown[shown.indexOf(entry) + (direction === 'up' ? -1 : 1)];
    if (!neighbour) return;
    await writeEntries(
      store,
      list,
      entries.with(entries.indexOf(entry), neighbour).with(entries.indexOf(neighbour), entry),
    );
  },
});
