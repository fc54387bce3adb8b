import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportAll } from '../../src/server/backups/export-all';
import { restore } from '../../src/server/backups/restore';
import { alertingServer, MAIL_SERVER, usual } from '../api/alerting';
import { CPE } from '../api/inbox-ward';
import { accepted, culture, resident } from '../api/ward';
import { loopbackCertificate } from '../support/certificate';
import { PASSWORD } from '../support/clinic';
import { MAIL_PASSWORD, startMailServer } from '../support/mail-server';
import { startPushService } from '../support/push-service';
import { clinicOnDisk } from '../support/served';
import { serving } from './install';

const realTime = () => new Date().toISOString();

async function askForEmail(admin, mail) {
  const { id } = (await admin('GET', '/api/users')).content.find(({ username }) => username === 'admin');
  await admin('PUT', `/api/users/${id}`, { email: 'admin@homes.example' });
  await admin('PUT', MAIL_SERVER, mail);
  await admin('PUT', '/api/alerts', { ...usual, byEmail: true });
}

async function addUrgentResult(admin, patientId) {
  const { id: clientId } = await admin('POST', '/api/clients', { ...resident, patientId });
  const day = new Date(Date.now() - 2 * 86_400_000).toISOString().slice(0, 10);
  const result = { ...culture, labId: patientId, organism: CPE, collectionDate: day, cultureDate: day };
  await admin('POST', '/api/labs', { ...result, clientId });
}

const firstLines = (mail) => mail.received().map(({ body }) => body.split('\n')[0]);

test('two real servers on one database send an alert once, over TLS that they verify', async () => {
  const [{ scratch, newServer }, mail] = [await clinicOnDisk(), await startMailServer()];
  const authority = join(scratch, 'authority.pem');
  writeFileSync(authority, loopbackCertificate().cert);
  const servers = [1, 2].map(() => newServer({ NODE_EXTRA_CA_CERTS: authority, WARDLIGHT_LOG_LEVEL: 'debug' }));
  for (const server of servers) await server.start([], 'pipe');
  const [first, second] = await Promise.all(servers.map((server) => server.api('admin', PASSWORD)));
  await askForEmail(first, { ...mail.fields, security: 'starttls' });

  // A copy of the first alert would arrive before the second.
  const received = [];
  for (const [at, admin] of [first, second].entries()) {
    await addUrgentResult(admin, String(at + 1));
    await expect.poll(() => received.push(...mail.received()), { timeout: 50_000 }).toBeGreaterThan(at);
  }
  expect(received.map(({ body, secure }) => [body.split('\n')[0], secure])).toEqual([
    ['Test Lodge: 1 waiting, 1 urgent', true],
    ['Test Lodge: 2 waiting, 2 urgent', true],
  ]);
  expect(servers.map(({ log }) => log).join()).toMatch(/mail-server/);
  expect(servers.map(({ log }) => log).join()).not.toContain(MAIL_PASSWORD);
}, 120_000);

test('a restore sends nothing again, ends push, and keeps the keys, the mail server and later choices', async () => {
  const [{ server, scratch }, mail, service] = [
    await clinicOnDisk(),
    await startMailServer(),
    await startPushService(),
  ];
  const calling =
    (client) =>
    (...asked) =>
      accepted(client(...asked));
  const [backup, pushKey] = await serving(server.folder, async (served) => {
    const look = alertingServer(served.database, realTime);
    const admin = calling(await served.as('admin'));
    const nurse = calling(
      served.client((await accepted(served.signIn('nurse', { deviceId: crypto.randomUUID() }))).accessToken),
    );
    const own = await nurse('GET', '/api/alerts');
    const { subscription } = service.newBrowser(own.pushKey);
    await nurse('PUT', '/api/alerts/push', subscription);
    await askForEmail(admin, { ...mail.fields, password: 'mistyped' });
    await addUrgentResult(admin, '1').then(look);
    await admin('PUT', MAIL_SERVER, mail.fields);
    // It holds an email that is still owed.
    const made = await served.newBackup();
    await look();
    expect(firstLines(mail)).toEqual(['Test Lodge: 1 waiting, 1 urgent']);
    await nurse('PUT', '/api/alerts', { ...usual, about: 'nothing' });

    const folder = join(scratch, 'export');
    await exportAll(served.database, folder);
    const files = readdirSync(folder).filter((name) => name.endsWith('.ndjson'));
    const exported = files.map((name) => readFileSync(join(folder, name), 'utf8')).join();
    const secrets = [MAIL_PASSWORD, subscription.endpoint, 'privateKey'];
    expect([...secrets, 'digestHour'].filter((text) => exported.includes(text))).toEqual(['digestHour']);
    return [made, own.pushKey];
  });

  await restore(backup, server.folder);
  await serving(server.folder, async (served) => {
    const look = alertingServer(served.database, realTime);
    expect([await look(), firstLines(mail), await served.rowsOf('push_subscriptions')]).toEqual([true, [], []]);
    const nurse = calling(await served.as('nurse'));
    expect(await nurse('GET', '/api/alerts')).toMatchObject({ pushKey, choices: { about: 'nothing' } });
    await addUrgentResult(calling(await served.as('admin')), '2').then(look);
    expect(firstLines(mail)).toEqual(['Test Lodge: 2 waiting, 2 urgent']);
  });
});
