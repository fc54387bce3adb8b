import { applyWrites } from '../../domain/core/command';
import { groupBy } from '../../domain/core/group-by';
import { recordKey, type Stored } from '../../domain/core/record';
import type { Write } from '../../domain/core/staged-store';
import { recordTypes } from '../../domain/record-types';
import type { Tables } from '../storage/account-database';
import { DexieStore } from '../storage/dexie-store';
import { unseal, type Key } from '../storage/seal';

export type LocalWrite = Pick<Write, 'type' | 'after'>;

export const keyOf = ({ type, after }: LocalWrite): string => recordKey(type.kind, after.id);

/** Writes an entry's records, and keeps the confirmed copy of each so that a pull can start from it. */
export async function writeUnconfirmed(
  tables: Tables,
  key: Key,
  writer: number,
  writes: readonly LocalWrite[],
): Promise<void> {
  const kept = await tables.confirmed.bulkGet(writes.map(keyOf));
  const rows = await Promise.all(writes.map(({ type, after }) => tables.records(type).get(String(after.id))));
  await tables.confirmed.bulkPut(
    writes.map((write, at) => ({
      key: keyOf(write),
      kind: write.type.kind,
      id: String(write.after.id),
      sealed: kept[at] ? kept[at].sealed : (rows[at]?.sealed ?? null),
      writer,
    })),
  );
  await applyWrites(new DexieStore(tables, key), writes);
}

export interface Change {
  kind: string;
  id: string;
  record: Stored | null;
}

/** Writes the server's word on records. Kinds that this version of the app does not know are passed over. */
export async function writeConfirmed(tables: Tables, key: Key, changes: readonly Change[]): Promise<void> {
  for (const [kind, ofKind] of groupBy(changes, (change) => change.kind)) {
    const type = recordTypes.get(kind);
    if (!type) continue;
    await tables.records(type).bulkDelete(ofKind.filter((change) => !change.record).map((change) => change.id));
    await new DexieStore(tables, key).put(
      type,
      ofKind.flatMap((change) => change.record ?? []),
    );
  }
}

/** Undoes every unconfirmed write, and returns the kinds that it touched. */
export async function restoreConfirmed(tables: Tables, key: Key): Promise<string[]> {
  const copies = await tables.confirmed.toArray();
  await writeConfirmed(
    tables,
    key,
    copies.map(({ kind, id, sealed }) => ({ kind, id, record: sealed && unseal(key, sealed) })),
  );
  await tables.confirmed.clear();
  return copies.map((copy) => copy.kind);
}
