import { setTimeout } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { alertsJob, queuePass } from '../../src/server/alerts/schedule';
import { JobRunner } from '../../src/server/jobs/job-runner';
import { inThisThread } from '../../src/server/task-processes/tasks';
import { saveUser, users } from '../support/clinic';
import { startMailServer } from '../support/mail-server';
import { startPushService } from '../support/push-service';
import { openFeed } from './feed';
import { ACKNOWLEDGEMENTS } from './inbox-ward';
import { accepted } from './ward';

export const MAIL_SERVER = '/api/organization/alerts/mail-server';
export const usual = { about: 'urgent', timing: 'atOnce', digestHour: 7, byEmail: false };

const lead = (username, facilityIds) => ({ username, name: `Test ${username}`, roles: presets.lead, facilityIds });
const accounts = { ...users, lead: lead('lead', [1]), farLead: lead('far-lead', [2]) };

/** What a server does every few seconds, with a runner of its own. Resolves to whether there was anything to do. */
export function alertingServer(database, now) {
  const faults = [];
  const handlers = { alerts: alertsJob(inThisThread(database), now) };
  const runner = new JobRunner(database, handlers, (error) => faults.push(error));
  onTestFinished(() => runner.stop());
  const job = () => database.read((sql) => sql.selectFrom('jobs').selectAll().executeTakeFirst());
  return async function look() {
    // The rest after a pass goes by the machine's clock.
    while (JSON.parse((await job())?.result ?? '{}')?.until >= new Date().toISOString()) await setTimeout(5);
    const isQueued = await queuePass(database, now());
    runner.nudge();
    while ((await job())?.status === 'IN_PROGRESS') await setTimeout(5);
    if ((await job())?.status === 'FAILED') throw new Error('The pass failed', { cause: faults[0] });
    return isQueued;
  };
}

/** The clinic at 11:00 in Toronto, with a lead at each facility, and an email address for everyone. */
export async function alertingWard() {
  const [ward, service] = [await openFeed(), await startPushService()];
  const { database, clock, tokens, admin } = ward;
  await database.write(async (sql) => {
    for (const user of [accounts.lead, accounts.farLead]) await saveUser(sql, user);
    for (const { username } of Object.values(accounts))
      await sql
        .updateTable('accounts')
        .set({ email: `${username}@homes.example` })
        .where('username', '=', username)
        .execute();
  });
  const look = alertingServer(database, () => clock.now);
  let count = 0;

  async function signIn(name, deviceId = crypto.randomUUID()) {
    const { refreshToken, device } = await tokens.startSession(accounts[name], deviceId);
    const client = ward.clientWith(async () => (await tokens.refresh(refreshToken)).accessToken);
    return { client, deviceId, refreshToken, sender: ward.clientWith(() => device.sendToken) };
  }

  return {
    ...ward,
    service,
    look,
    signIn,
    /** Moves the clock on, and then looks. */
    after: (minutes) => {
      clock.now = new Date(Date.parse(clock.now) + minutes * 60_000).toISOString();
      return look();
    },
    /** Turns push on, on a device of their own or on the one that they are `sharing`. */
    pushing: async (name, choices, sharing) => {
      const session = await signIn(name, sharing?.deviceId);
      const { pushKey } = await accepted(session.client.get('/api/alerts'));
      const browser = sharing ?? service.newBrowser(pushKey);
      await accepted(session.client.put('/api/alerts/push', browser.subscription));
      if (choices) await accepted(session.client.put('/api/alerts', { ...usual, ...choices }));
      return { ...browser, ...session };
    },
    withMail: async () => {
      const mail = await startMailServer();
      await accepted(admin.put(MAIL_SERVER, mail.fields));
      return mail;
    },
    /** A positive result for a new resident, or for `person`. It is urgent with `CPE`. */
    positive: async (organism = 'Escherichia coli', { person, ...place } = {}) => {
      clock.now = new Date(Date.parse(clock.now) + 1000).toISOString();
      const whose = person ?? (await ward.admit({ patientId: String(++count), ...place }));
      return ward.addLab(whose, { organism, labId: `L${++count}` });
    },
    acknowledge: (lab) => accepted(admin.post(ACKNOWLEDGEMENTS, { resultId: lab.id, reason: 'Known' })),
    changeAccount: async (name, fields, part = '') => {
      const { id } = (await ward.rowsOf('accounts')).find(({ username }) => username === accounts[name].username);
      await accepted(admin.put(`/api/users/${id}${part}`, fields));
    },
    setup: () => accepted(admin.get('/api/organization/alerts')),
  };
}
