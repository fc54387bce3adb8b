import { formatDate } from '../../domain/core/calendar';
import { inWords } from '../../domain/core/matching';
import { pageOf } from '../../domain/core/paging';
import { can, type User } from '../../domain/core/permissions';
import { Problem } from '../../domain/core/problem';
import { found } from '../../domain/core/store';
import { readSettings } from '../../domain/organization/settings';
import { listWaiting, reviewMessage, type WaitingMessage } from '../../domain/integration/waiting-messages';
import { systemUser } from '../accounts/accounts';
import { audit } from '../audit';
import { SqlStore } from '../database/sql-store';
import type { Sql, Tables } from '../database/tables';
import { serveCall, type ServedCall } from '../http/call-routes';
import { Message } from './message';
import { readParts, receive } from './receive';
import { RESULT_MESSAGES } from './results';

type Waiting = Pick<Tables['hl7_messages'], 'id' | 'type' | 'received' | 'reason' | 'needs' | 'facility_id'>;

/** A message that names no facility could be about anyone, so it is for those who have them all. */
async function waitingFor(sql: Sql, user: User, only?: 'results'): Promise<Waiting[]> {
  const hasAll = (await systemUser(sql, 'hl7-feed')).facilityIds.every((id) => user.facilityIds.includes(id));
  const rows = await sql
    .selectFrom('hl7_messages')
    .select(['id', 'type', 'received', 'reason', 'needs', 'facility_id'])
    .where('state', '=', 'waiting')
    .$if(only === 'results' || !can(user, 'feed.send'), (all) => all.where('type', 'in', RESULT_MESSAGES))
    .orderBy('number')
    .execute();
  return rows.filter(({ facility_id: id }) =>
    id === null ? hasAll || can(user, 'setup.manage') : user.facilityIds.includes(id),
  );
}

async function storedMessage(sql: Sql, id: string): Promise<Message> {
  const { body } = await sql.selectFrom('hl7_messages').select('body').where('id', '=', id).executeTakeFirstOrThrow();
  return new Message(body ?? '');
}

const UNSHOWN = /^(event|middleName|address\d|city|state|postalCode|colonyUnit)$/;

export const reviewCalls: ServedCall[] = [
  serveCall(listWaiting, ({ only, ...paging }, { database, user }) =>
    database.read(async (sql) => {
      const page = pageOf(await waitingFor(sql, user, only), paging, (row) => row);
      const [content, { dateFormat }] = [[] as WaitingMessage[], await readSettings(new SqlStore(sql))];
      for (const { facility_id: facilityId, reason, ...row } of page.content) {
        const { parts } = await readParts(sql, await storedMessage(sql, row.id), facilityId ?? undefined);
        const rows = parts.flatMap((part) => part.rows);
        const facts = Object.keys(rows[0] ?? {}).flatMap((field): [string, string][] => {
          const values = rows.map((each) => {
            const value = String(each[field] ?? '–');
            if (/^\d{4}-\d\d-\d\d$/.test(value) && /date/i.test(field)) return formatDate(value, dateFormat);
            return field === 'gender' ? inWords(value.toLowerCase()) : value;
          });
          const text = new Set(values).size === 1 ? String(values[0]) : values.join('; ');
          return text === '–' || UNSHOWN.test(field) ? [] : [[inWords(field).replace(/ id$/, ' ID'), text]];
        });
        content.push({ ...row, reason: reason ?? '', facts });
      }
      return { ...page, content };
    }),
  ),

  serveCall(reviewMessage, async ({ id, dismiss, facilityId, ...review }, { database, user, now }) => {
    const reason = await database.write(async (sql) => {
      const { type } = found((await waitingFor(sql, user)).find((row) => row.id === id));
      if (facilityId && !user.facilityIds.includes(facilityId)) throw new Problem('forbidden');
      if (!dismiss)
        return (await receive(sql, await storedMessage(sql, id), { user, now: now(), facilityId }, review)).reason;
      await sql
        .updateTable('hl7_messages')
        .set({ state: 'dismissed', body: null, reason: null })
        .where('id', '=', id)
        .execute();
      await audit(sql, { username: user.username, action: 'hl7.dismiss', at: now(), detail: type });
      return undefined;
    });
    if (reason) throw new Problem('invalid', { detail: reason });
    return { id };
  }),
];
