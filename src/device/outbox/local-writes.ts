import { recordTypes } from '../../domain/catalogue';
import { applyWrites } from '../../domain/core/command';
import { groupBy } from '../../domain/core/group-by';
import { recordKey, type Stored } from '../../domain/core/record';
import type { Write } from '../../domain/core/staged-store';
import { seal, unseal, type Key } from '../../domain/sync/seal';
import type { Tables } from '../storage/account-database';
import { DexieStore } from '../storage/dexie-store';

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
  const store = new DexieStore(tables, key);
  const stored = await Promise.all(writes.map(({ type, after }) => store.get(type, after.id)));
  await tables.confirmed.bulkPut(
    writes.map((write, at) => ({
      key: keyOf(write),
      kind: write.type.kind,
      id: String(write.after.id),
      sealed: kept[at] ? kept[at].sealed : stored[at] ? seal(key, stored[at]) : null,
      writer,
    })),
  );
  await applyWrites(store, writes);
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
    const store = new DexieStore(tables, key);
    // A page that restarts a download can name a record twice.
    const latest = [...new Map(ofKind.map((change) => [change.id, change])).values()];
    await store.remove(
      type,
      latest.filter((change) => !change.record).map((change) => change.id),
    );
    await store.put(
      type,
      latest.flatMap((change) => change.record ?? []),
    );
    await store.tidy(type);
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
