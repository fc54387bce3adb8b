import { z } from 'zod';
import { defineRecord, type Identified, type RecordType } from '../core/record';
import { Labels, type LabelField } from '../core/relabel';
import { appRights } from '../core/rights';
import type { CommandStore } from '../core/staged-store';
import { byId, type Reader } from '../core/store';
import { defaultEntries } from './default-entries';
import { listName, listNamed, type ListName } from './define-list';
import { anyEntrySchema, type AnyEntry } from './entry';
import { List, type Lists } from './list';
import { mirrorNames, withMirroredNames } from './mirrored-names';
import {
  customTypeRecord,
  momentRecord,
  offered,
  precautionTypeRecord,
  siteRecord,
  symptomRecord,
  workerTypeRecord,
} from './pick-lists';
import { isCoded, withCodes } from './uncoded-entries';

/** A whole list in one record: a tablet pays by the row, and most screens need none of these. */
export const wholeListRecord = defineRecord({
  kind: 'pickList',
  label: 'Pick list',
  schema: z.object({ id: listName, entries: z.array(anyEntrySchema) }),
  right: appRights.use,
});

/** The lists of `readReference`, which every screen needs, have a record for each entry instead. */
export const rowRecords: Partial<Record<ListName, RecordType<AnyEntry>>> = {
  sites: siteRecord,
  symptoms: symptomRecord,
  precautionTypes: precautionTypeRecord,
  workerTypes: workerTypeRecord,
  moments: momentRecord,
  customTypes: customTypeRecord,
};

/** Records with integer ids, in the order they were put in, or else made. */
export async function readList<Fields extends { id: number; position?: number }>(
  store: Pick<Reader, 'all'>,
  type: RecordType<Fields>,
): Promise<Fields[]> {
  return (await store.all(type)).toSorted((a, b) => (a.position ?? a.id) - (b.position ?? b.id));
}

/** A list's declaration, with its tables, is loaded only where an entry has no code yet. */
export function coded<Entry extends AnyEntry>({ catalogue }: Reader, list: ListName, entries: Entry[]): Entry[] {
  return entries.every(isCoded) ? entries : withCodes(listNamed(catalogue, list), entries);
}

/** In order, archived ones included. Defaults stand in for a list that is newer than the organisation. */
export async function readEntries(store: Reader, list: ListName): Promise<AnyEntry[]> {
  const rows = rowRecords[list];
  const stored = rows
    ? (await readList(store, rows)).map((row) => anyEntrySchema.parse(row))
    : ((await store.get(wholeListRecord, list))?.entries ?? defaultEntries(listNamed(store.catalogue, list)));
  return coded(store, list, await withMirroredNames(store, list, stored));
}

/** For rules: `const { organisms, labResults } = await readLists(store, 'organisms', 'labResults')`. */
export async function readLists<Name extends ListName>(store: Reader, ...names: Name[]): Promise<Lists<Name>> {
  const lists: Partial<Record<ListName, unknown>> = {};
  for (const name of names) lists[name] = new List(listNamed(store.catalogue, name), await readEntries(store, name));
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
  const rows = rowRecords[list];
  await mirrorNames(store, list, entries);
  if (!rows) return put(store, wholeListRecord, { id: list, entries });
  const stored = byId((await store.all(rows)).map((row) => anyEntrySchema.parse(row)));
  for (const [index, entry] of entries.entries()) {
    const row = anyEntrySchema.parse({ ...entry, position: index + 1 === entry.id ? undefined : index + 1 });
    if (JSON.stringify(row) !== JSON.stringify(stored.get(row.id))) await put(store, rows, row);
  }
}
