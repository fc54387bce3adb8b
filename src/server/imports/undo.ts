import { setTimeout } from 'node:timers/promises';
import { stayRecord, type Stay } from '../../domain/census/stay';
import { applyWrites } from '../../domain/core/command';
import { groupBy } from '../../domain/core/group-by';
import type { User } from '../../domain/core/permissions';
import { recordKey, type Stored } from '../../domain/core/record';
import { StagedStore, type Write } from '../../domain/core/staged-store';
import { found } from '../../domain/core/store';
import { recordTypes } from '../../domain/record-types';
import { audit } from '../audit';
import { batches } from '../database/batches';
import type { Database } from '../database/database';
import { SqlStore } from '../database/sql-store';
import type { Sql, Tables } from '../database/tables';
import { appendCommit } from '../sync/feed';
import { PAUSE_MS } from './short-transactions';
import { contentOf } from './undo-log';

type Logged = Tables['import_writes'];

/** The index by which other records refer to one of this kind. */
const referredBy: Record<string, string | undefined> = { person: 'personId', case: 'caseId', outbreak: 'outbreakId' };

const isStanding = (record: Stored): boolean => Reflect.get(record, 'active') !== false;

async function hasOutsiders(row: Logged, own: ReadonlySet<string>, store: SqlStore): Promise<boolean> {
  const index = referredBy[row.kind] ?? '';
  for (const type of recordTypes.values()) {
    const referring = type.indexes?.includes(index) ? await store.find(type, index, row.record_id) : [];
    if (referring.some((each) => isStanding(each) && !own.has(recordKey(type.kind, each.id)))) return true;
  }
  return false;
}

async function hasLostBed({ id, bedId, until, active, personId }: Stay, store: SqlStore): Promise<boolean> {
  const others = active && bedId && !until ? await store.find(stayRecord, 'bedId', bedId) : [];
  return others.some((each) => each.id !== id && each.personId !== personId && each.active && !each.until);
}

/** The records as they stand, unless someone has changed one, built on one, or taken a bed that would be given back. */
async function untouched(rows: readonly Logged[], store: SqlStore): Promise<Stored[] | undefined> {
  const own = new Set(rows.map(({ kind, record_id }) => recordKey(kind, record_id)));
  const records = [];
  for (const row of rows) {
    const record = await store.get(found(recordTypes.get(row.kind)), row.record_id);
    if (!record || contentOf(record) !== row.content) return undefined;
    if (!row.before && (await hasOutsiders(row, own, store))) return undefined;
    if (row.before && row.kind === stayRecord.kind && (await hasLostBed(JSON.parse(row.before) as Stay, store)))
      return undefined;
    records.push(record);
  }
  return records;
}

/** What the import made is removed, and stays only in the audit trail. */
async function undoSubjects(sql: Sql, importId: string, subjects: string[], user: User, now: string): Promise<number> {
  const logged = sql.selectFrom('import_writes').selectAll().where('import_id', '=', importId);
  const [store, writes, undone]: [SqlStore, Write[], string[]] = [new SqlStore(sql), [], []];
  for (const [subject, rows] of groupBy(
    await logged.where('subject', 'in', subjects).execute(),
    (row) => row.subject,
  )) {
    const records = await untouched(rows, store);
    if (!records) continue;
    const staged = new StagedStore(store, { user, enteredAt: now, receivedAt: now });
    for (const [at, { kind, before }] of rows.entries()) {
      const [type, record] = [found(recordTypes.get(kind)), found(records[at])];
      const earlier = before && (await staged.labels.readOne(type, JSON.parse(before) as Stored));
      await (earlier ? staged.keepUp(type, earlier) : store.remove(type, record.id));
      if (!before) writes.push({ type, before: record, after: Object.assign({}, record, { active: false }) });
    }
    await applyWrites(store, [...staged.writes.values()]);
    writes.push(...staged.writes.values());
    undone.push(subject);
  }
  if (writes.length === 0) return 0;
  await sql.deleteFrom('import_writes').where('import_id', '=', importId).where('subject', 'in', undone).execute();
  await audit(sql, { username: user.username, action: 'imports.undo', at: now }, writes);
  await appendCommit(sql, writes);
  return writes.length;
}

export async function undoImport(
  database: Database,
  { id, user, now }: { id: string; user: User; now: string },
): Promise<{ undone: number; kept: number }> {
  const left = (): Promise<{ subject: string }[]> =>
    database.read((sql) => sql.selectFrom('import_writes').select('subject').where('import_id', '=', id).execute());
  let [rows, undone, before] = [await left(), 0, Infinity];
  // One resident's bed may be free only once another's move has been undone.
  while (rows.length > 0 && rows.length < before) {
    for (const subjects of batches([...new Set(rows.map(({ subject }) => subject))], 100)) {
      undone += await database.write((sql) => undoSubjects(sql, id, subjects, user, now));
      await setTimeout(PAUSE_MS);
    }
    [before, rows] = [rows.length, await left()];
  }
  if (rows.length === 0)
    await database.write((sql) => sql.updateTable('imports').set({ undone: now }).where('id', '=', id).execute());
  return { undone, kept: rows.length };
}
