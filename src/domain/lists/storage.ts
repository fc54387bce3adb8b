import { z } from 'zod';
import { defineRecord, type Identified, type RecordType } from '../core/record';
import { Labels, type LabelField } from '../core/relabel';
import { appRights } from '../core/rights';
import type { CommandStore } from '../core/staged-store';
import { byId, type Reader } from '../core/store';
import { readList } from '../reference/reference';
import { LIST_NAMES, rulesOf, type ListName } from './catalogue';
import { defaultEntries } from './defaults/lists';
import { anyEntrySchema, type AnyEntry } from './entry';
import { List, type Lists } from './list';
import { mirrorNames, withMirroredNames } from './mirrored-names';
import { offered } from './pick-lists';
import { withCodes } from './uncoded-entries';

/** A whole list in one record: a tablet pays by the row, and most screens need none of these. */
export const wholeListRecord = defineRecord({
  kind: 'pickList',
  label: 'Pick list',
  schema: z.object({ id: z.enum(LIST_NAMES), entries: z.array(anyEntrySchema) }),
  right: appRights.use,
});

/** In order, archived ones included. Defaults stand in for a list that is newer than the organisation. */
export async function readEntries(store: Pick<Reader, 'get' | 'all'>, list: ListName): Promise<AnyEntry[]> {
  const { rows } = rulesOf(list);
  const stored = rows
    ? (await readList(store, rows)).map((row) => anyEntrySchema.parse(row))
    : ((await store.get(wholeListRecord, list))?.entries ?? defaultEntries(list));
  return withCodes(list, await withMirroredNames(store, list, stored));
}

/** For rules: `const { organisms, labResults } = await readLists(store, 'organisms', 'labResults')`. */
export async function readLists<Name extends ListName>(
  store: Pick<Reader, 'get' | 'all'>,
  ...names: Name[]
): Promise<Lists<Name>> {
  const lists: Partial<Record<ListName, unknown>> = {};
  for (const name of names) lists[name] = new List(name, await readEntries(store, name));
  return lists as Lists<Name>;
}

/** Declares which fields hold a label of which list, by their paths: `{ 'flags.organism': 'organisms' }`. */
export function labelsOf(lists: Record<string, ListName>, within?: string): LabelField[] {
  return Object.entries(lists).map(([path, list]) => ({
    path: (within ? `${within}.${path}` : path).split('.'),
    list,
    read: (store) => readEntries(store, list),
  }));
}

/** A saved filter, or another program, may still use a former name. */
export function inTodaysLabels<Filter extends object>(
  store: Reader,
  filter: Filter,
  lists: Partial<Record<keyof Filter & string, ListName>>,
): Promise<Filter> {
  const inUse = labelsOf(lists as Record<string, ListName>).filter(({ path }) => Reflect.get(filter, path.join()));
  return new Labels(store).inInput(inUse, filter);
}

export async function namesOnOffer(store: Reader, list: ListName): Promise<string[]> {
  return offered(await readEntries(store, list)).map((entry) => entry.displayText);
}

async function put<Fields extends Identified>(
  store: CommandStore,
  type: RecordType<Fields>,
  record: Fields,
): Promise<void> {
  await ((await store.get(type, record.id)) ? store.update(type, record) : store.insert(type, record));
}

/** Saves the list in this order. Of a list in rows, only those that change are written. */
export async function writeEntries(store: CommandStore, list: ListName, entries: AnyEntry[]): Promise<void> {
  const { rows } = rulesOf(list);
  await mirrorNames(store, list, entries);
  if (!rows) return put(store, wholeListRecord, { id: list, entries });
  const stored = byId((await store.all(rows)).map((row) => anyEntrySchema.parse(row)));
  for (const [index, entry] of entries.entries()) {
    const row = anyEntrySchema.parse({ ...entry, position: index + 1 === entry.id ? undefined : index + 1 });
    if (JSON.stringify(row) !== JSON.stringify(stored.get(row.id))) await put(store, rows, row);
  }
}
