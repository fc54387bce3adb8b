import { pageAround } from '../../domain/core/paging';
import { Problem } from '../../domain/core/problem';
import { viewOf } from '../../domain/core/record';
import { found } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import {
  listSetAside,
  listWaiting,
  reviewMessage,
  type WaitingMessage,
} from '../../domain/integration/waiting-messages';
import { confirmReport } from '../../domain/lab-reports/confirm-report';
import { readWaiting } from '../../domain/lab-reports/list-reports';
import { personRecord } from '../../domain/people/person';
import { occasionAt, perform } from '../commits/executor';
import { auditCall } from '../database/audit';
import { messagesFor, type Messages } from '../database/feed-messages';
import { seenIn } from '../database/query-context';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { serveCall, type ServedCall } from '../http/call-routes';
import { describeWaiting, retryWaiting } from './review';

const SHOWN = ['id', 'type', 'received', 'reason'] as const;

async function count(messages: Messages): Promise<number> {
  return Number((await messages.select((row) => row.fn.countAll().as('all')).executeTakeFirst())?.all);
}

const cut = (messages: Messages, { page, size }: { page: number; size: number }): Messages =>
  messages.limit(size).offset((Math.max(page, 1) - 1) * size);

async function requireWaiting(sql: Sql, user: User, id: string): Promise<{ type: string }> {
  const { messages } = await messagesFor(sql, user);
  return found(await messages.select('type').where('state', '=', 'waiting').where('id', '=', id).executeTakeFirst());
}

async function reportsAsMessages(sql: Sql, user: User): Promise<WaitingMessage[]> {
  return (await readWaiting(seenIn(sql, user))).map(({ id, created, doubt, labId, lines }) => {
    const report = lines.map(({ text }) => text).join('; ');
    const facts = Object.entries({ 'Lab ID': labId, Report: report.slice(0, 2000) });
    return { id, received: created, type: 'ORU^R01', reason: doubt ?? '', needs: null, isReport: true, facts };
  });
}

export const reviewCalls: ServedCall[] = [
  serveCall(listWaiting, ({ only, ...paging }, { database, user }) =>
    database.read(async (sql) => {
      const waiting = (await messagesFor(sql, user, only)).messages.where('state', '=', 'waiting');
      const page = cut(waiting.orderBy('number'), paging).select([...SHOWN, 'needs']);
      const content: WaitingMessage[] = [];
      for (const row of await page.execute())
        content.push({ ...row, reason: row.reason ?? '', facts: await describeWaiting(sql, row.id) });
      const [total, reports] = [await count(waiting), only ? [] : await reportsAsMessages(sql, user)];
      const skipped = Math.max(0, (Math.max(paging.page, 1) - 1) * paging.size - total);
      content.push(...reports.slice(skipped, skipped + paging.size - content.length));
      return pageAround(content, total + reports.length, paging);
    }),
  ),

  serveCall(listSetAside, (paging, { database, user }) =>
    database.read(async (sql) => {
      const aside = (await messagesFor(sql, user)).messages.where('state', 'in', ['set-aside', 'refused']);
      const page = cut(aside.orderBy('number', 'desc'), paging).select([...SHOWN, 'state', 'subject']);
      const content = (await page.execute()).map(({ state, subject, reason, ...row }) => ({
        ...row,
        reason: reason ?? '',
        patientId: subject,
        refused: state === 'refused',
      }));
      return pageAround(content, await count(aside), paging);
    }),
  ),

  serveCall(reviewMessage, async ({ id, dismiss, facilityId, ...review }, { database, user, now, runTask }) => {
    const report = (await database.read((sql) => reportsAsMessages(sql, user))).find((each) => each.id === id);
    if (report && !dismiss) throw new Problem('invalid', { detail: report.reason });
    if (report) {
      await database.write((sql) => perform(sql, confirmReport, { id, results: [] }, occasionAt(user, now())));
      return { id };
    }
    if (dismiss) {
      await database.write(async (sql) => {
        const { type } = await requireWaiting(sql, user, id);
        const erased = { state: 'dismissed' as const, body: null, reason: null };
        await sql.updateTable('hl7_messages').set(erased).where('id', '=', id).execute();
        await auditCall(sql, { user, now }, 'hl7.dismiss', type);
      });
      return { id };
    }
    await database.read(async (sql) => {
      await requireWaiting(sql, user, id);
      if (facilityId && !user.facilityIds.includes(facilityId)) throw new Problem('forbidden');
      if (review.personId)
        found(viewOf(personRecord, found(await new SqlStore(sql).get(personRecord, review.personId)), user));
    });
    const reason = await runTask(retryWaiting, { id, review, user, now: now(), facilityId });
    if (reason) throw new Problem('invalid', { detail: reason });
    return { id };
  }),
];
