import { describe, expect, test } from 'vitest';
import { isPushService } from '../../src/domain/alerts/push-services';
import { asNotification } from '../../src/server/alerts/message';
import { MAIL_PASSWORD, startMailServer } from '../support/mail-server';
import { alertingWard, MAIL_SERVER, usual } from './alerting';
import { accepted, errorsOf, REQUIRED, verdict } from './ward';

const PUSH = '/api/alerts/push';
const recipient = 'someone@homes.example';

const ELSEWHERE = [
  'http://fcm.googleapis.com/fcm/send/a',
  'https://fcm.googleapis.com:8443/fcm/send/a',
  'https://fcm.googleapis.com.homes.example/a',
  'https://fcm.googleapis.com@homes.example/a',
  'https://someone:word@fcm.googleapis.com/a',
  'https://homes.example\\@fcm.googleapis.com/a',
  'https://homes.example/fcm.googleapis.com',
  'https://homes.example#.notify.windows.com',
  'https://notfcm.googleapis.com/a',
  'https://fcmxgoogleapis.com/a',
  'https://anotify.windows.com/a',
  'https://a.b.notify.windows.com/a',
  'https://127.0.0.1/a',
  'https://localhost/a',
  '/fcm/send/a',
];

describe('push', () => {
  test("takes the addresses of the four browsers' services", () => {
    const hosts = ['fcm.googleapis.com', 'updates.push.services.mozilla.com', 'web.push.apple.com'];
    for (const host of [...hosts, 'jmt17.google.com', 'wns2-par02p.notify.windows.com'])
      expect([host, isPushService(`https://${host}/w/?token=a`)]).toEqual([host, true]);
  });

  test('refuses any other address, keys that are none, and a caller with no device', async () => {
    const { signIn, service, nurse, rowsOf } = await alertingWard();
    const [{ client }, { subscription }] = [await signIn('nurse'), service.newBrowser()];
    const refused = async (changes) => Object.keys(await errorsOf(client.put(PUSH, { ...subscription, ...changes })));
    for (const endpoint of ELSEWHERE) expect([endpoint, await refused({ endpoint })]).toEqual([endpoint, ['endpoint']]);
    expect(await refused({ keys: { ...subscription.keys, auth: 'short' } })).toEqual(['keys.auth']);
    expect(await refused({ keys: { ...subscription.keys, p256dh: `B${'A'.repeat(86)}` } })).toEqual(['keys.p256dh']);
    expect(await verdict(nurse.put(PUSH, subscription))).toBe('409 conflict');
    expect([await rowsOf('push_subscriptions'), service.requests]).toEqual([[], 0]);
  });

  test('checks a stored address again before it sends, and follows no redirect', async () => {
    const { pushing, service, database } = await alertingWard();
    const { client, subscription } = await pushing('nurse');
    service.answer = [307, { location: subscription.endpoint }];
    expect((await client.post(`${PUSH}/test`, {})).body.detail).toContain('status 307');
    const stored = JSON.stringify({ ...subscription, endpoint: 'https://homes.example/a' });
    await database.write((sql) => sql.updateTable('push_subscriptions').set({ subscription: stored }).execute());
    expect((await client.post(`${PUSH}/test`, {})).body.detail).toBe("The address is no browser's push service.");
    expect(service.requests).toBe(1);
  });

  test('has one key for everyone, and sends five tests in ten minutes', async () => {
    const { pushing, after, as } = await alertingWard();
    const keys = await Promise.all(['nurse', 'admin'].map((name) => accepted(as(name).get('/api/alerts'))));
    const { client, shown, pushKey } = await pushing('nurse');
    expect(keys.map((each) => each.pushKey)).toEqual([pushKey, pushKey]);
    const answers = [];
    for (let count = 0; count < 6; count++) answers.push(await verdict(client.post(`${PUSH}/test`, {})));
    expect(answers).toEqual([...Array(5).fill('200'), '429 too-many-requests']);
    await after(10);
    await accepted(client.post(`${PUSH}/test`, {}));
    expect(shown()).toEqual(Array(6).fill('Test alert. Alerts from Wardlight reach you here.'));
  });

  test('fits a chain with the longest names into one push', () => {
    const lines = Array(100).fill(`${'楓'.repeat(250)}: 1,000 waiting, 1,000 urgent`);
    const notification = asNotification({ title: 'Urgent and still unread', lines, topic: 'facilities' });
    // RFC 8291 leaves 3,993 bytes for the text.
    expect(Buffer.byteLength(JSON.stringify(notification))).toBeLessThanOrEqual(3993);
    expect(notification.body).toMatch(/\nand 96 more$/);
  });
});

test('a choice is kept and audited, and repeating it or a subscription is not', async () => {
  const { pushing, admin } = await alertingWard();
  const choices = { ...usual, about: 'everything', digestHour: 6 };
  const { client, subscription, deviceId } = await pushing('nurse', choices);
  await accepted(client.put('/api/alerts', choices));
  await accepted(client.put(PUSH, subscription));
  expect(await accepted(client.get('/api/alerts'))).toMatchObject({
    choices,
    timeZone: 'America/Toronto',
    emailAddress: 'nurse@homes.example',
    sendsEmail: false,
    pushesHere: true,
  });
  const { content } = await accepted(admin.post('/api/audit/search', {}));
  expect(content.filter(({ action }) => action.startsWith('alerts.'))).toMatchObject([
    {
      what: 'Chose their alerts',
      changes: [
        { field: 'About', before: 'urgent', after: 'everything' },
        { field: 'Digest hour', before: '7', after: '6' },
      ],
    },
    { what: `Turned alerts on, on the device: ${deviceId}` },
  ]);
});

describe('the mail server', () => {
  test('sends a test, with a link to the address that was set, whatever the request says', async () => {
    const { withMail, admin } = await alertingWard();
    const mail = await withMail();
    await accepted(admin.post(`${MAIL_SERVER}/test`, { recipient }, { host: 'other.example' }));
    expect(mail.received()).toMatchObject([
      {
        to: recipient,
        subject: 'Wardlight: Test alert',
        head: expect.stringMatching(/^From: Wardlight <alerts@homes.example>$/m),
        body: expect.stringContaining('https://wardlight.example/inbox'),
      },
    ]);
    const answers = [];
    for (let count = 0; count < 5; count++)
      answers.push(await verdict(admin.post(`${MAIL_SERVER}/test`, { recipient })));
    expect([answers.at(-1), mail.received().length]).toEqual(['429 too-many-requests', 4]);
  });

  test('never gives its password back, and keeps it only for the same account of the same server', async () => {
    const { withMail, admin, setup, rowsOf } = await alertingWard();
    const mail = await withMail();
    const { password: _, ...fields } = mail.fields;
    for (const change of [{ host: 'localhost' }, { port: 1 }, { security: 'tls' }, { username: 'other' }])
      expect(await errorsOf(admin.put(MAIL_SERVER, { ...fields, ...change }))).toEqual({
        password: 'Type it again for this server',
      });
    const reply = await accepted(admin.put(MAIL_SERVER, { ...fields, sender: 'news@homes.example' }));
    await accepted(admin.post(`${MAIL_SERVER}/test`, { recipient }));
    expect(mail.passwords).toEqual([MAIL_PASSWORD]);
    const told = JSON.stringify([reply, await setup(), await rowsOf('audit'), await admin.post('/api/sync/pull', {})]);
    expect([told.includes('news@homes.example'), told.includes(MAIL_PASSWORD)]).toEqual([true, false]);
    await accepted(admin.delete(MAIL_SERVER));
    expect(JSON.stringify(await rowsOf('meta'))).not.toContain(MAIL_PASSWORD);
    expect(await verdict(admin.post(`${MAIL_SERVER}/test`, { recipient }))).toBe('409 conflict');
  });

  test('names what is wrong with its settings', async () => {
    const { admin, setup } = await alertingWard();
    const { fields } = await startMailServer();
    const refusal = (changes) => errorsOf(admin.put(MAIL_SERVER, { ...fields, ...changes }));
    expect(await refusal({ host: 'smtp.homes.example' })).toEqual({
      security: 'A password is sent only over an encrypted connection',
    });
    expect(await refusal({ password: '' })).toEqual({ password: REQUIRED });
    expect(await refusal({ username: '' })).toEqual({ username: REQUIRED });
    const wrong = { host: 'smtp.homes.example:587', port: 0, sender: 'a@homes.example\r\nBcc: b@homes.example' };
    const errors = await refusal({ ...wrong, appAddress: 'http://wardlight.example' });
    expect(Object.keys(errors)).toEqual(['host', 'port', 'sender', 'appAddress']);
    const two = { recipient: `${recipient}, other@homes.example` };
    expect(Object.keys(await errorsOf(admin.post(`${MAIL_SERVER}/test`, two)))).toEqual(['recipient']);
    expect((await setup()).mailServer).toBeNull();
  });

  test.each([
    ['offers no encryption', { disabledCommands: ['STARTTLS'] }, undefined, 'did not start an encrypted connection'],
    ['has a certificate of its own making', {}, undefined, 'has a certificate that cannot be trusted'],
    ['has such a certificate from the start', { secure: true }, 'tls', 'has a certificate that cannot be trusted'],
    ['does not speak TLS from the start', {}, 'tls', 'did not start an encrypted connection'],
    ['is busy', { onConnect: (_, done) => done(new Error('Busy')) }, undefined, 'could not be reached'],
  ])('gets neither password nor message if it %s', async (_, options, security, words) => {
    const [{ admin }, mail] = [await alertingWard(), await startMailServer(options)];
    await accepted(admin.put(MAIL_SERVER, { ...mail.fields, security }));
    const { status, body } = await admin.post(`${MAIL_SERVER}/test`, { recipient });
    expect([status, body.detail, mail.passwords, mail.received()]).toEqual([
      502,
      expect.stringContaining(words),
      [],
      [],
    ]);
  });
});
