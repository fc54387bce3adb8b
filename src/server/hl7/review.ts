import type { ShownRow } from '../../domain/imports/report';
import type { WaitingMessage } from '../../domain/integration/waiting-messages';
import type { Settings } from '../../domain/settings/settings';
import { inWords } from '../../domain/text/matching';
import { formatDate } from '../../domain/time/calendar';
import { systemUser } from '../accounts/accounts';
import type { Database } from '../database/database';
import { RESULT_MESSAGES } from '../database/feed-messages';
import { settingsIn } from '../database/query-context';
import type { Sql } from '../database/tables';
import type { RunTask } from '../jobs/run-task';
import type { Review } from './message/feed-context';
import { Message } from './message/message';
import { readParts } from './read-message';
import { receive, type Arrival } from './receive';

type Facts = WaitingMessage['facts'];

const UNSHOWN = /^(event|middleName|address\d|city|state|postalCode|colonyUnit|cvx)$/;
const LONGEST_VALUE = 2000;
const IN_WORDS = /^(gender|patientClass|action)$/;

/** Undefined if someone else has settled it meanwhile. */
async function stored(sql: Sql, id: string): Promise<{ message: Message; facilityId: number | undefined } | undefined> {
  const row = await sql
    .selectFrom('hl7_messages')
    .select(['body', 'facility_id'])
    .where('id', '=', id)
    .executeTakeFirst();
  return row?.body ? { message: new Message(row.body), facilityId: row.facility_id ?? undefined } : undefined;
}

function factsOf(rows: ShownRow[], dateFormat: Settings['dateFormat']): Facts {
  return [...new Set(rows.flatMap(Object.keys))].flatMap((field): Facts => {
    const values = rows.map(({ [field]: value }) => {
      if (typeof value === 'boolean') return value ? 'Yes' : 'No';
      const text = String(value ?? '–').slice(0, LONGEST_VALUE);
      if (/^\d{4}-\d\d-\d\d$/.test(text) && /date/i.test(field)) return formatDate(text, dateFormat);
      return IN_WORDS.test(field) ? inWords(text.toLowerCase()) : text;
    });
    const text = new Set(values).size === 1 ? String(values[0]) : values.join('; ');
    return text === '–' || UNSHOWN.test(field) ? [] : [[inWords(field).replace(/ id$/, ' ID'), text]];
  });
}

/** What a waiting message says. */
export async function describeWaiting(sql: Sql, id: string): Promise<Facts> {
  const waiting = await stored(sql, id);
  const { parts = [] } = waiting ? await readParts(sql, waiting.message, waiting.facilityId) : {};
  const rows = parts.flatMap((part) => part.rows);
  return factsOf(rows, (await settingsIn(sql)).dateFormat);
}

/** Resolves to why the message still waits, if it does. */
export async function retryWaiting(
  database: Database,
  { id, review, ...arrival }: Arrival & { id: string; review: Review },
): Promise<string | undefined> {
  const waiting = await database.read((sql) => stored(sql, id));
  const receipt = waiting && (await receive(database, waiting.message, arrival, { id, review }));
  return receipt?.state === 'waiting' ? receipt.reason : undefined;
}

/**
 * Reads again the lab messages that release 0.1.0 left waiting, which are those with no subject. Each is applied, or
 * waits afresh. It follows the migration, because a feed's process does the reading.
 */
export async function readWaitingResults(database: Database, runTask: RunTask, now: () => string): Promise<void> {
  const waiting = await database.read((sql) =>
    sql
      .selectFrom('hl7_messages')
      .select('id')
      .where('state', '=', 'waiting')
      .where('subject', 'is', null)
      .where('type', 'in', RESULT_MESSAGES)
      .orderBy('number')
      .execute(),
  );
  for (const { id } of waiting) {
    const user = await database.read((sql) => systemUser(sql, 'hl7-feed'));
    await runTask(retryWaiting, { id, review: {}, user, now: now() });
  }
}
