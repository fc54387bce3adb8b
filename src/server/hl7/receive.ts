import type { Insertable, Selectable } from 'kysely';
import { Problem } from '../../domain/core/problem';
import type { User } from '../../domain/core/user';
import type { Ledger } from '../../domain/imports/corrections/ledger';
import type { ShownRow } from '../../domain/imports/report';
import { reasons, type Result } from '../../domain/imports/saving/save-rows';
import { personRecord, type Person } from '../../domain/people/person';
import { isSamePerson } from '../../domain/people-in-files/directory';
import type { Database } from '../database/database';
import { RESULT_MESSAGES } from '../database/feed-messages';
import { SqlStore } from '../database/sql-store';
import type { Sql, Tables } from '../database/tables';
import { rehearse, withLedger, type Rehearsed } from '../imports/ledger';
import { DETAIL_MESSAGES, ID_MESSAGES } from './admissions/events';
import { applyParts } from './apply-parts';
import type { Outcome, Part, Review } from './message/feed-context';
import type { Message } from './message/message';
import { holdersOf, NeedsReview, readPatient } from './message/patient';
import { isAdmissions, readParts } from './read-message';
import { refusalOf, testNoticeOf } from './screen-message';

export interface Arrival {
  user: User;
  now: string;
  /** For messages that name none. */
  facilityId?: number | undefined;
  fromFile?: boolean;
}

export interface Receipt {
  /** A message is unsupported for what its header says, and refused for anything else. */
  state: 'applied' | 'waiting' | 'set-aside' | 'unsupported' | 'refused';
  reason?: string | undefined;
  results: Omit<Result, 'line'>[];
}

type Row = Tables['hl7_messages'];
type Entry = Omit<Insertable<Row>, 'state'>;
type Known = Pick<Selectable<Row>, 'number' | 'state' | 'facility_id'>;

const rejected = (rows: ShownRow[], message: string): Receipt['results'] =>
  rows.map((shown) => ({ shown, outcome: 'rejected', problems: [{ message }], notes: [] }));

const findEntry = (sql: Sql, id: string): Promise<Known | undefined> =>
  sql.selectFrom('hl7_messages').select(['number', 'state', 'facility_id']).where('id', '=', id).executeTakeFirst();

async function log(sql: Sql, { id, type, received, ...entry }: Insertable<Row>): Promise<void> {
  const changing = { reason: null, needs: null, body: null, ...entry };
  await sql
    .insertInto('hl7_messages')
    .values({ id, type, received, ...changing })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(changing))
    .execute();
}

/** Applied late, it could undo what has happened since. */
async function requireNotOvertaken(sql: Sql, { type, subject }: Entry, number: number): Promise<void> {
  if (!subject || !isAdmissions(type) || ID_MESSAGES.includes(type)) return;
  const later = await sql
    .selectFrom('hl7_messages')
    .select('id')
    .where('state', '=', 'applied')
    .where('subject', '=', subject)
    .where('type', 'like', 'ADT^%')
    .where('type', 'not in', DETAIL_MESSAGES)
    .where('number', '>', number)
    .executeTakeFirst();
  if (later)
    throw new NeedsReview(
      'A later message about this resident has been applied. Check their stays, then dismiss this.',
    );
}

/** Staff's results are not for every nurse to see, even under an ID that the home does not know. */
async function personTypeIn(message: Message, sql: Sql): Promise<'Staff' | 'Client'> {
  const store = new SqlStore(sql);
  for (const { pid } of message.patients) {
    const patient = readPatient(pid);
    const isNamed = (person: Person): boolean =>
      Boolean(patient.details.lastName) && isSamePerson(patient.details, person);
    const holders = await holdersOf(patient, 'laboratory', store);
    const namesakes = holders.some(isNamed) ? [] : (await store.all(personRecord)).filter(isNamed);
    if ([...holders, ...namesakes].some(({ personType }) => personType === 'Staff')) return 'Staff';
  }
  return 'Client';
}

async function logWaiting(sql: Sql, message: Message, entry: Entry, problem: Problem): Promise<string> {
  const reason = reasons(problem)
    .map((each) => [each.field, each.message].filter(Boolean).join(': '))
    .join('. ')
    .slice(0, 1000);
  const subject = RESULT_MESSAGES.includes(entry.type) ? await personTypeIn(message, sql) : entry.subject;
  const needs = problem instanceof NeedsReview ? problem.needs : null;
  await log(sql, { ...entry, state: 'waiting', subject, reason, needs, body: message.text });
  return reason;
}

async function logApplied(sql: Sql, entry: Entry, rows: ShownRow[], outcomes: Outcome[]): Promise<Receipt> {
  const reason = [...new Set(outcomes.flatMap(({ setAside }) => setAside ?? []))].join(' ') || undefined;
  await log(sql, { ...entry, state: reason ? 'set-aside' : 'applied', reason: reason ?? null });
  const results = outcomes.flatMap(({ waits, outcome, notes }, at) => {
    const shown = rows[at] ?? {};
    return waits ? rejected([shown], `${waits} It waits for review.`) : { outcome, notes, shown, problems: [] };
  });
  if (outcomes.some(({ waits }) => waits)) return { state: 'waiting', results };
  return reason && outcomes.every(({ setAside }) => setAside)
    ? { state: 'set-aside', reason, results }
    : { state: 'applied', results };
}

/** A message that meets a problem here meets it again under the lock, where it is kept for review. */
async function rehearsalOf(database: Database, parts: Part[], arrival: Arrival): Promise<Rehearsed | undefined> {
  if (!parts.every((part) => part.rehearse)) return undefined;
  try {
    return await database.read((sql) =>
      rehearse(sql, arrival, async (stage) => {
        for (const part of parts) await part.rehearse?.(stage);
      }),
    );
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

async function apply(
  sql: Sql,
  { message, entry, parts, review }: { message: Message; entry: Entry; parts: Part[]; review: Review },
  arrival: Arrival,
  rehearsed: Rehearsed | undefined,
): Promise<Receipt> {
  const [known, rows] = [await findEntry(sql, entry.id), parts.flatMap((part) => part.rows)];
  if (known && known.state !== 'waiting')
    return {
      state: 'applied',
      results: rows.map((shown) => ({ shown, outcome: 'unchanged', problems: [], notes: [] })),
    };

  async function attempt(ledger: Ledger): Promise<Outcome[] | Problem> {
    try {
      if (known) await requireNotOvertaken(sql, entry, known.number);
      return await ledger.wholly(() => applyParts(parts, ledger, review, sql));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return error;
    }
  }
  const { result: ending } = await withLedger(sql, arrival, attempt, rehearsed);
  if (!(ending instanceof Problem)) return logApplied(sql, entry, rows, ending);
  const reason = await logWaiting(sql, message, entry, ending);
  return { state: 'waiting', reason, results: rejected(rows, `${reason} It waits for review.`) };
}

/**
 * Applies a message whole, or keeps it for review, and resolves once that is on disk. It is read before the write lock
 * is taken, so that a large one holds nobody up. `waiting` names the stored message that this is a new try of.
 */
export async function receive(
  database: Database,
  message: Message,
  arrival: Arrival,
  waiting?: { id: string; review: Review },
): Promise<Receipt> {
  const id = waiting?.id ?? message.fingerprint;
  const about = {
    type: message.type.slice(0, 50),
    received: arrival.now,
    subject: readPatient(message.first('PID')).ids[0]?.slice(0, 250) ?? null,
  };
  // The same message may come again in earnest, or once its kind is taken, and must not pass for a repeat.
  const unread = { ...about, id: waiting?.id ?? `not-${id}` };

  const refusal = refusalOf(message);
  if (refusal) {
    const { reason } = refusal;
    const facility_id = arrival.facilityId ?? null;
    await database.write((sql) => log(sql, { ...unread, facility_id, state: 'refused', reason }));
    return { ...refusal, results: rejected([{ event: message.type }], reason) };
  }

  const { parts, facilityId: facility_id = null } = await database.read(async (sql) =>
    readParts(sql, message, arrival.facilityId ?? (await findEntry(sql, id))?.facility_id ?? undefined),
  );
  const reason = testNoticeOf(message);
  if (!reason) {
    const rehearsed = waiting ? undefined : await rehearsalOf(database, parts, arrival);
    const read = { message, entry: { ...about, id, facility_id }, parts, review: waiting?.review ?? {} };
    return database.write((sql) => apply(sql, read, arrival, rehearsed));
  }

  await database.write((sql) => log(sql, { ...unread, facility_id, state: 'set-aside', reason }));
  const skipped = { outcome: 'skipped' as const, problems: [], notes: [{ message: reason }] };
  const results = parts.flatMap(({ rows }) => rows.map((shown) => ({ ...skipped, shown })));
  return { state: 'set-aside', reason, results };
}
