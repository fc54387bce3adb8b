import {
  auditKinds,
  exportAudit,
  searchAudit,
  type AuditFilter,
  type AuditRow,
} from '../../domain/audit-trail/audit-calls';
import { pageAround } from '../../domain/core/paging';
import { can, setupRights } from '../../domain/core/rights';
import { byId } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import { personRecord, shownId } from '../../domain/people/person';
import { readReference } from '../../domain/reference/reference';
import { reportHeading } from '../../domain/reference/report-heading';
import { containsWords } from '../../domain/text/matching';
import { addDays } from '../../domain/time/calendar';
import { describeRange } from '../../domain/time/date-range';
import { instantAt, wallClock } from '../../domain/time/wall-time';
import { queryContext, seenIn } from '../database/query-context';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { serveCall } from '../http/call-routes';
import { auditRow } from './audit-rows';
import { byOrTo, literals, ofColleagues } from './by-account';
import { readValueWords } from './value-words';

const actionsOf = {
  view: ['record.view', 'feed.download'],
  output: ['report.export', 'page.print'],
  signIn: ['account.signIn', 'account.signInFailed', 'account.unlock'],
};

async function search(
  sql: Sql,
  user: User,
  filter: AuditFilter,
  window?: { page: number; size: number },
): Promise<{ rows: AuditRow[]; total: number; timeZone: string }> {
  const store = seenIn(sql, user);
  const reference = await readReference(store);
  const timeZone = reference.facilities[0]?.timeZone ?? 'UTC';
  const people = await store.all(personRecord);

  let events = sql
    .selectFrom('audit')
    .where((row) => row.or([row('facility_id', 'is', null), row('facility_id', 'in', user.facilityIds)]));
  if (!can(user, setupRights.manage)) events = events.where(await ofColleagues(sql, user));
  if (filter.person) {
    const ids = people
      .filter((each) => containsWords(filter.person, each.firstName, each.middleName, each.lastName, shownId(each)))
      .map(({ id }) => id);
    events = events.where('person_id', 'in', literals(ids));
  }
  if (filter.username) events = events.where(await byOrTo(sql, filter.username));
  if (filter.kind === 'change') events = events.where('action', 'not in', Object.values(actionsOf).flat());
  else if (filter.kind) events = events.where('action', 'in', actionsOf[filter.kind]);
  if (filter.from || filter.to) {
    const from = filter.from ? instantAt(filter.from, '00:00', timeZone) : '0';
    const until = filter.to ? instantAt(addDays(filter.to, 1), '00:00', timeZone) : '9';
    // Either time counts, so that a device's wrong clock cannot hide an event.
    events = events.where((row) =>
      row.or((['entered_at', 'at'] as const).map((time) => row(time, '>=', from).and(time, '<', until))),
    );
  }

  const { count } = await events.select((row) => row.fn.countAll().as('count')).executeTakeFirstOrThrow();
  const newestFirst = events.selectAll().orderBy('entered_at', 'desc').orderBy('id', 'desc');
  const rows = await (
    window ? newestFirst.limit(window.size).offset((Math.max(window.page, 1) - 1) * window.size) : newestFirst
  ).execute();
  const inWordsOf = await readValueWords(store, reference, timeZone);
  const peopleById = byId(people);
  return { rows: rows.map((row) => auditRow(row, user, peopleById, inWordsOf)), total: Number(count), timeZone };
}

export const auditCalls = [
  serveCall(searchAudit, (input, { database, user }) =>
    database.read(async (sql) => {
      const { rows, total } = await search(sql, user, input, input);
      return pageAround(rows, total, input);
    }),
  ),

  serveCall(exportAudit, (filter, { database, user, now }) =>
    database.read(async (sql) => {
      const { rows, timeZone } = await search(sql, user, filter);
      const context = queryContext(new SqlStore(sql), user, now(), timeZone);
      const reference = await readReference(context.store);
      const filters = {
        Dates: [describeRange(filter.from, filter.to, reference.settings.dateFormat)],
        Person: filter.person ? [filter.person] : [],
        User: filter.username ? [filter.username] : [],
        Showing: filter.kind && [auditKinds[filter.kind]],
      };
      const heading = await reportHeading(reference, context, {}, filters, [filter.from, filter.to]);
      const cells = rows.map(({ enteredAt, at, username, what, about, changes }) => [
        wallClock(enteredAt, timeZone),
        wallClock(at, timeZone),
        username,
        what,
        about,
        ...(['before', 'after'] as const).map((side) =>
          changes.flatMap((change) => (change[side] ? `${change.field}: ${change[side]}` : [])).join('; '),
        ),
      ]);
      const columns = ['When', 'Received', 'User', 'What', 'About', 'Before', 'After'];
      const tables = [{ title: 'Events', columns, rows: cells }];
      return { title: 'Audit Trail', ...heading, charts: [], tables, notes: [] };
    }),
  ),
];
