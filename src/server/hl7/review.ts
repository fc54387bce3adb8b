import type { ShownRow } from '../../domain/imports/report';
import type { WaitingMessage } from '../../domain/integration/waiting-messages';
import { readSettings, type Settings } from '../../domain/settings/settings';
import { inWords } from '../../domain/text/matching';
import { formatDate } from '../../domain/time/calendar';
import type { Database } from '../database/database';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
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

/** What each of these waiting messages says. */
export function describeWaiting(database: Database, ids: string[]): Promise<Facts[]> {
  return database.read(async (sql) => {
    const [described, { dateFormat }] = [[] as Facts[], await readSettings(new SqlStore(sql))];
    for (const id of ids) {
      const waiting = await stored(sql, id);
      const { parts = [] } = waiting ? await readParts(sql, waiting.message, waiting.facilityId) : {};
      described.push(
        factsOf(
          parts.flatMap(({ rows }) => rows),
          dateFormat,
        ),
      );
    }
    return described;
  });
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
