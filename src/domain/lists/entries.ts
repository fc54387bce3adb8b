import { z } from 'zod';
import { defineCommand, type CommandContext } from '../core/command';
import { listId } from '../core/fields';
import { Hook } from '../core/hook';
import { rememberingName } from '../core/labels';
import { check, REQUIRED } from '../core/problem';
import { defineQuery, type QueryContext } from '../core/query';
import { appRights, setupRights } from '../core/rights';
import { found, type Reader } from '../core/store';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { codeInEntry, codeWords } from './codes';
import { listName, listNamed, siblingsOf, type ListName, type PickList } from './define-list';
import { anyEntrySchema, entryDetails, type AnyEntry } from './entry';
import { List } from './list';
import { idsAfter, nameClash } from './naming';
import { NOT_IN_LIST, offered } from './pick-lists';
import { readEntries, writeEntries } from './storage';

/** An entry has been added or changed, and the list is saved. */
export const listEdited = new Hook<
  (before: List<ListName>, after: List<ListName>, context: CommandContext) => Promise<void>
>();

const ofList = z.object({ list: listName });
const entryFields = anyEntrySchema.omit({ id: true, position: true, code: true, formerNames: true });

/** The name comes from the caller, so it is checked before anything is read by it. */
async function openList(store: Reader, name: string): Promise<[PickList, AnyEntry[]]> {
  const list = listNamed(store.catalogue, name);
  return [list, await readEntries(store, list.name)];
}

const answersWithList = {
  output: z.array(anyEntrySchema),
  reply: async ({ list }: { list: string }, { store }: QueryContext) => (await openList(store, list))[1],
};
const setupWork = { right: setupRights.manage, onlineOnly: true, ...answersWithList } as const;

async function checkEntry(store: Reader, list: PickList, entries: AnyEntry[], entry: AnyEntry): Promise<void> {
  const { details = [], within } = list;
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

async function saveEntry(list: PickList, before: AnyEntry[], entry: AnyEntry, context: CommandContext): Promise<void> {
  const { store } = context;
  const at = before.findIndex(({ id }) => id === entry.id);
  const entries = at < 0 ? [...before, entry] : before.with(at, entry);
  await checkEntry(store, list, entries, entry);
  check({
    archived:
      list.neverEmpty && offered(entries).length === 0 && 'This list needs at least one entry. Add another first.',
  });
  await writeEntries(store, list.name, entries);
  await list.checkSaved?.(entry, store);
  await store.catalogue.tell(listEdited, new List(list, before), new List(list, entries), context);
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
    const [declared, entries] = await openList(context.store, list);
    const countsAs = fields.countsAs === undefined ? codeInEntry(declared, fields) : fields.countsAs;
    await saveEntry(declared, entries, { ...fields, countsAs, id: idsAfter(entries)(), archived: false }, context);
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
    const [declared, before] = await openList(context.store, list);
    const current = found(before.find((entry) => entry.id === id));
    const entry = rememberingName(current, mergeEdit(current, changes, from), before, context.enteredAt);
    await saveEntry(declared, before, entry, context);
  },
});

export const moveEntry = defineCommand({
  ...setupWork,
  name: 'list.moveEntry',
  summary: 'Move an entry of a pick list up or down by one place',
  route: { method: 'POST', path: '/api/lists/:list/:id/move' },
  input: ofList.extend({ id: listId, direction: z.enum(['up', 'down']) }),
  async run({ list, id, direction }, { store }) {
    const [declared, entries] = await openList(store, list);
    const entry = found(entries.find((each) => each.id === id));
    const shown = siblingsOf(declared, entries, entry).filter((each) => each === entry || !each.archived);
    const neighbour = shown[shown.indexOf(entry) + (direction === 'up' ? -1 : 1)];
    if (!neighbour) return;
    const swapped = entries.with(entries.indexOf(entry), neighbour).with(entries.indexOf(neighbour), entry);
    await writeEntries(store, list, swapped);
  },
});
