import { acknowledgementRecord } from '../../domain/acknowledgements/acknowledgement';
import { catalogue, recordTypes } from '../../domain/catalogue';
import { stayRecord, type Stay } from '../../domain/census/stay';
import { applyWrites } from '../../domain/core/command';
import { groupBy } from '../../domain/core/group-by';
import { inFacilityOf, recordKey, type Stored } from '../../domain/core/record';
import { StagedStore, type Write } from '../../domain/core/staged-store';
import { found } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import type { Kept } from '../../domain/imports/import-calls';
import { labCheckRecord } from '../../domain/lab-reports/lab-check';
import { labRecord } from '../../domain/labs/lab';
import { flagPart } from '../../domain/people/flag-part';
import { appendCommit } from '../commits/feed';
import { contentOf } from '../commits/undo-log';
import { audit } from '../database/audit';
import { batches } from '../database/batches';
import type { Database } from '../database/database';
import { givingWay } from '../database/giving-way';
import { SqlStore } from '../database/sql-store';
import type { Sql, Tables } from '../database/tables';
import { readKept } from './kept';

type Logged = Tables['import_writes'];

/** The index by which other records refer to one of this kind. */
const referredBy: Record<string, string | undefined> = { person: 'personId', case: 'caseId', outbreak: 'outbreakId' };

const isStanding = (record: Stored): boolean => Reflect.get(record, 'active') !== false;

async function hasOutsiders(row: Logged, own: ReadonlySet<string>, store: SqlStore): Promise<boolean> {
  const index = referredBy[row.kind] ?? '';
  for (const type of recordTypes.values()) {
    // The upgrade made these, so they are nobody's work.
    if (type === labCheckRecord) continue;
    const referring = type.indexes?.includes(index) ? await store.find(type, index, row.record_id) : [];
    if (referring.some((each) => isStanding(each) && !own.has(recordKey(type.kind, each.id)))) return true;
  }
  return false;
}

/** Whoever acknowledged a result as the import left it may have acted on it. */
async function wasAcknowledged({ kind, record_id, before }: Logged, store: SqlStore): Promise<boolean> {
  if (kind !== labRecord.kind) return false;
  const since = before ? (JSON.parse(before) as Stored).updated : '';
  const answers = await store.find(acknowledgementRecord, 'resultId', record_id);
  return answers.some(({ active, created }) => active && created > since);
}

/** The stays of others that now hold the bed which this row would give back. */
async function inTheWay({ kind, before }: Logged, store: SqlStore): Promise<Stay[]> {
  if (!before || kind !== stayRecord.kind) return [];
  const { bedId, until, active, personId } = JSON.parse(before) as Stay;
  const others = active && bedId && !until ? await store.find(stayRecord, 'bedId', bedId) : [];
  return others.filter((each) => each.personId !== personId && each.active && !each.until);
}

/** The records as they stand, unless one is not the user's to see, or someone has changed or built on one. */
async function untouched(rows: readonly Logged[], store: SqlStore, user: User): Promise<Stored[] | undefined> {
  const own = new Set(rows.map(({ kind, record_id }) => recordKey(kind, record_id)));
  const records = [];
  for (const row of rows) {
    const type = found(recordTypes.get(row.kind));
    const record = await store.get(type, row.record_id);
    if (!record || contentOf(record) !== row.content || !inFacilityOf(user, type, record)) return undefined;
    if (!row.before && (await hasOutsiders(row, own, store))) return undefined;
    if (await wasAcknowledged(row, store)) return undefined;
    records.push(record);
  }
  return records;
}

interface Undoable {
  rows: Logged[];
  records: Stored[];
  inTheWay: Stay[];
}

/** By subject. A bed can be given back if whoever has it now is undone out of it too, as after a swap. */
async function undoable(logged: readonly Logged[], store: SqlStore, user: User): Promise<Map<string, Undoable>> {
  const subjects = new Map<string, Undoable>();
  for (const [subject, rows] of groupBy(logged, (row) => row.subject)) {
    const [records, stays] = [await untouched(rows, store, user), [] as Stay[]];
    for (const row of rows) stays.push(...(await inTheWay(row, store)));
    if (records) subjects.set(subject, { rows, records, inTheWay: stays });
  }
  const goesToo = ({ id, personId }: Stay): boolean =>
    Boolean(subjects.get(personId)?.rows.some((row) => row.record_id === id && !row.before));
  for (let size = Infinity; subjects.size < size;) {
    ({ size } = subjects);
    for (const [subject, each] of subjects) if (!each.inTheWay.every(goesToo)) subjects.delete(subject);
  }
  return subjects;
}

/** What the import made is removed, and stays only in the audit trail. */
async function undoSubjects(sql: Sql, importId: string, subjects: string[], user: User, now: string): Promise<number> {
  const [store, writes, undone]: [SqlStore, Write[], string[]] = [new SqlStore(sql), [], []];
  const ofImport = sql
    .selectFrom('import_writes')
    .selectAll()
    .where('import_id', '=', importId)
    .where('kind', '!=', flagPart.kind);
  const logged = [];
  for (const batch of batches(subjects)) logged.push(await ofImport.where('subject', 'in', batch).execute());
  for (const [subject, { rows, records }] of await undoable(logged.flat(), store, user)) {
    const staged = new StagedStore(store, { user, enteredAt: now, receivedAt: now }, catalogue);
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
  for (const batch of batches(undone))
    await sql.deleteFrom('import_writes').where('import_id', '=', importId).where('subject', 'in', batch).execute();
  await audit(sql, { username: user.username, action: 'imports.undo', at: now }, writes);
  await appendCommit(sql, writes);
  return writes.length;
}

export async function undoImport(
  database: Database,
  { id, user, now }: { id: string; user: User; now: string },
): Promise<Kept & { undone: number }> {
  async function subjectsLeft(kind?: string): Promise<string[]> {
    const rows = await database.read((sql) =>
      sql.selectFrom('import_writes').select(['subject', 'kind']).where('import_id', '=', id).execute(),
    );
    return [...new Set(rows.filter((row) => !kind || row.kind === kind).map(({ subject }) => subject))];
  }
  const target = givingWay(database);
  let undone = 0;
  async function undo(subjects: string[]): Promise<void> {
    undone += await target.write((sql) => undoSubjects(sql, id, subjects, user, now));
  }

  for (const subjects of batches(await subjectsLeft(), 100)) await undo(subjects);
  // Residents who wait for each other's beds may have been in different batches.
  const moved = await subjectsLeft(stayRecord.kind);
  if (moved.length > 0) await undo(moved);

  return database.write(async (sql) => {
    const kept = await readKept(sql, id, user);
    const state = kept.kept > 0 ? { partly_undone: now } : { undone: now, partly_undone: null };
    await sql.updateTable('imports').set(state).where('id', '=', id).execute();
    return { undone, ...kept };
  });
}
