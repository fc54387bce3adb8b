import {
  getAlertSetup,
  mailServerFields,
  removeMailServer,
  saveMailServer,
  testMailServer,
  type AlertFailure,
  type MailServerFields,
} from '../../domain/alerts/alert-setup';
import { check, Problem, REQUIRED } from '../../domain/core/problem';
import { facilityRecord } from '../../domain/places/places';
import { addMs, DAY_MS } from '../../domain/time/instants';
import { nameIn } from '../accounts/accounts';
import { auditCall, auditChange } from '../database/audit';
import { replaceJsonMeta } from '../database/meta';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { serveCall, type ServedCall } from '../http/call-routes';
import { askForAlerts } from '../jobs/ask-for-alerts';
import { readMailServer, sendEmail } from './email';
import { EMAIL, leadsAmong, readListeners } from './listeners';
import { TEST_MESSAGE } from './message';
import { REST_AFTER_FAULT_MS } from './schedule';
import { countTest } from './test-sends';

const FAILURES_SHOWN_DAYS = 7;

async function readFailures(sql: Sql, now: string): Promise<AlertFailure[]> {
  const rows = await sql
    .selectFrom('alert_deliveries as delivery')
    .innerJoin('accounts', 'accounts.username', 'delivery.username')
    .leftJoin('devices', (join) =>
      join.onRef('devices.username', '=', 'delivery.username').onRef('device_id', '=', 'destination'),
    )
    .select(['accounts.username', 'first_name', 'last_name', 'destination', 'label', 'failed', 'failure', 'next_try'])
    .where('failed', '>', addMs(now, -FAILURES_SHOWN_DAYS * DAY_MS))
    .orderBy('failed', 'desc')
    .execute();
  return rows.map((row) => ({
    id: `${row.username} ${row.destination}`,
    name: nameIn(row),
    destination: row.destination === EMAIL ? 'Email' : `Push to ${row.label ?? 'a device'}`,
    failed: row.failed ?? now,
    reason: row.failure ?? '',
    nextTry: row.next_try,
  }));
}

/** A pass that broke off has told nobody anything. */
async function readBrokenPass(sql: Sql): Promise<AlertFailure[]> {
  const jobs = sql.selectFrom('jobs').select(['id', 'created']).where('type', '=', 'alerts');
  return (await jobs.where('status', '=', 'FAILED').execute()).map(({ id, created }) => ({
    id,
    name: 'Everyone',
    destination: 'Push and email',
    failed: created,
    reason: 'The server could not work out its alerts. Its log says why.',
    nextTry: addMs(created, REST_AFTER_FAULT_MS),
  }));
}

/** Pointing at another server, or turning its encryption off, must not be a way to have the stored password sent there. */
const isSameAccount = (a: MailServerFields, b: MailServerFields): boolean =>
  (['host', 'port', 'security', 'username'] as const).every((field) => a[field] === b[field]);

const isThisMachine = (host: string): boolean => ['localhost', '127.0.0.1', '::1'].includes(host);

/** Each reply and audit entry goes through `mailServerFields`, which leaves the password out. */
export const alertSetupCalls: ServedCall[] = [
  serveCall(getAlertSetup, (_, { database, now }) =>
    database.read(async (sql) => {
      const mailServer = await readMailServer(sql);
      const listeners = await readListeners(sql, mailServer);
      const reachedBy = (way: 'subscription' | 'address'): number =>
        listeners.filter(({ destinations }) => destinations.some((destination) => way in destination)).length;
      const hasLead = (id: number): boolean =>
        leadsAmong(listeners.filter(({ access }) => access.facilityIds.includes(id))).length > 0;
      const facilities = await new SqlStore(sql).all(facilityRecord);
      return {
        mailServer: mailServer ? mailServerFields.parse(mailServer) : null,
        reached: { byPush: reachedBy('subscription'), byEmail: reachedBy('address') },
        withoutLead: facilities.flatMap(({ id, archived, displayText }) =>
          archived || hasLead(id) ? [] : displayText,
        ),
        failures: [...(await readBrokenPass(sql)), ...(await readFailures(sql, now()))],
      };
    }),
  ),

  serveCall(saveMailServer, ({ password: typed, ...fields }, { database, user, now }) =>
    database.write(async (sql) => {
      const stored = await readMailServer(sql);
      const kept = stored && isSameAccount(stored, fields) ? stored.password : '';
      const password = fields.username && (typed || kept);
      const mayBeOverheard = fields.security === 'none' && !isThisMachine(fields.host);
      check({
        username: typed && !fields.username && REQUIRED,
        password: fields.username && !password && (stored?.password ? 'Type it again for this server' : REQUIRED),
        security: password && mayBeOverheard && 'A password is sent only over an encrypted connection',
      });
      await replaceJsonMeta(sql, 'mail-server', { ...fields, password, since: stored?.since ?? now() });
      // What failed is tried again at once, since this may be the cure.
      const waiting = sql.updateTable('alert_deliveries').where('destination', '=', EMAIL);
      await waiting.where('next_try', 'is not', null).set({ next_try: now() }).execute();
      await askForAlerts(sql);
      const event = { username: user.username, action: saveMailServer.name, at: now() };
      await auditChange(sql, event, stored && mailServerFields.parse(stored), fields);
      return fields;
    }),
  ),

  serveCall(removeMailServer, (_, context) =>
    context.database.write(async (sql) => {
      await replaceJsonMeta(sql, 'mail-server', undefined);
      await sql.deleteFrom('alert_deliveries').where('destination', '=', EMAIL).execute();
      await askForAlerts(sql);
      await auditCall(sql, context, removeMailServer.name);
      return {};
    }),
  ),

  serveCall(testMailServer, async ({ recipient }, context) => {
    const mailServer = await context.database.read(readMailServer);
    if (!mailServer) throw new Problem('conflict', { detail: 'Set up the mail server first.' });
    await countTest(context, testMailServer.name, recipient);
    await sendEmail(mailServer, recipient, TEST_MESSAGE);
    return {};
  }),
];
