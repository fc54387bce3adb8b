import { describe, expect, test } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { readListeners } from '../../src/server/alerts/listeners';
import { queuePass } from '../../src/server/alerts/schedule';
import { PASSWORD } from '../support/clinic';
import { obx, oru } from '../support/hl7';
import { alertingServer, alertingWard, MAIL_SERVER, usual } from './alerting';
import { CPE } from './inbox-ward';
import { accepted, observation, staffMember } from './ward';

const EVERYTHING = { about: 'everything' };
const HARBOUR = { facId: 2, unitId: 3 };
const ONE_URGENT = 'Urgent in the inbox. Test Lodge: 1 waiting, 1 urgent';
const UNREAD = 'Urgent and still unread. Test Lodge: 1 waiting, 1 urgent';

describe('who is told', () => {
  test('each by their own choice, once, and only of their own facilities', async () => {
    const { pushing, positive, look, after } = await alertingWard();
    const all = await pushing('nurse', EVERYTHING);
    const urgent = await pushing('colleague');
    const none = await pushing('viewer', { about: 'nothing' });
    const far = await pushing('outsider', EVERYTHING);
    const shown = () => [all, urgent, none, far].map((each) => each.shown());
    await positive();
    await look();
    expect(shown()).toEqual([['New in the inbox. Test Lodge: 1 waiting'], [], [], []]);
    await positive(CPE);
    await look();
    const second = 'Urgent in the inbox. Test Lodge: 2 waiting, 1 urgent';
    expect(shown()).toEqual([[second], [second], [], []]);
    await after(61);
    expect(shown()).toEqual([[], [], [], []]);
  });

  test("nobody of a staff member's result who may not see staff", async () => {
    const { pushing, positive, look, hire } = await alertingWard();
    const [nurse, lead] = [await pushing('nurse'), await pushing('lead')];
    await positive(CPE, { person: await hire(staffMember) });
    await look();
    expect([nurse.shown(), lead.shown()]).toEqual([[], [ONE_URGENT]]);
  });

  test('of a lab message that matches nobody, which is in no record', async () => {
    const { pushing, look, send, after } = await alertingWard();
    const lead = await pushing('lead', EVERYTHING);
    await look();
    await send(oru('F', '20260308', [obx('Bacteria identified', 'Escherichia coli')]));
    await after(1);
    expect(lead.shown()).toEqual(['New in the inbox. Test Lodge: 1 waiting']);
  });

  test('again of a result that is corrected', async () => {
    const { pushing, positive, look, after, admin } = await alertingWard();
    const nurse = await pushing('nurse', EVERYTHING);
    const lab = await positive();
    await look();
    await after(10);
    await accepted(admin.put(`/api/labs/${lab.id}`, { organism: CPE }));
    await look();
    expect(nurse.shown()).toEqual(['New in the inbox. Test Lodge: 1 waiting', ONE_URGENT]);
  });

  test('not of what waited before they turned alerts on', async () => {
    const { pushing, positive, look, after, withMail } = await alertingWard();
    await positive(CPE);
    const [nurse, mail] = [await pushing('nurse', EVERYTHING), await withMail()];
    await look();
    await after(30);
    expect([nurse.shown(), mail.received()]).toEqual([[], []]);
    await positive();
    await look();
    expect(nurse.shown()).toEqual(['New in the inbox. Test Lodge: 2 waiting, 1 urgent']);
  });

  test('of a run of results in one alert, unless one is urgent', async () => {
    const { pushing, positive, look, after } = await alertingWard();
    const nurse = await pushing('nurse', EVERYTHING);
    for (let count = 0; count < 3; count++) await positive().then(look);
    expect(nurse.shown()).toEqual(['New in the inbox. Test Lodge: 1 waiting']);
    await after(6);
    expect(nurse.shown()).toEqual(['New in the inbox. Test Lodge: 3 waiting']);
    await positive(CPE).then(look);
    expect(nurse.shown()).toEqual(['Urgent in the inbox. Test Lodge: 4 waiting, 1 urgent']);
  });

  test('a lead by email with no choice made, but no nurse or system administrator', async () => {
    const { withMail, positive, look } = await alertingWard();
    const mail = await withMail();
    await positive(CPE).then(look);
    expect(mail.received().map(({ to }) => to)).toEqual(['lead@homes.example']);
  });
});

describe('the daily digest', () => {
  test("comes once, at the facility's own hour, through a change of the clocks, and not when nothing waits", async () => {
    const { pushing, positive, look, clock, acknowledge } = await alertingWard();
    const daily = { ...EVERYTHING, timing: 'daily' };
    const [toronto, vancouver] = [
      await pushing('nurse', daily),
      await pushing('outsider', { ...daily, digestHour: 6 }),
    ];
    const urgentOnly = await pushing('colleague', { timing: 'daily' });
    const lab = await positive();
    await positive(CPE, HARBOUR);
    async function at(instant) {
      clock.now = `2026-${instant}:00.000Z`;
      await look();
      return [toronto, vancouver, urgentOnly].flatMap((each) => each.shown());
    }
    const [lodge, harbour] = ['Daily digest. Test Lodge: 1 waiting', 'Daily digest. Test Harbour: 1 waiting, 1 urgent'];
    expect(await at('03-10T15:05')).toEqual([]);
    expect(await at('03-11T10:59')).toEqual([]);
    expect(await at('03-11T11:00')).toEqual([lodge]);
    expect(await at('03-11T12:30')).toEqual([]);
    expect(await at('03-11T13:00')).toEqual([harbour]);
    // The server was off for months, and each gets one.
    expect(await at('10-31T20:00')).toEqual([lodge, harbour]);
    expect(await at('11-01T11:30')).toEqual([]);
    expect(await at('11-01T12:00')).toEqual([lodge]);
    await acknowledge(lab);
    expect(await at('11-02T15:00')).toEqual([harbour]);
  });
});

describe('an urgent item that stays unread', () => {
  test('goes once to the leads of its facility, after two hours, whenever they asked to be told', async () => {
    const { pushing, positive, look, after } = await alertingWard();
    const daily = { timing: 'daily' };
    const told = [];
    for (const name of ['lead', 'farLead', 'nurse', 'admin']) told.push(await pushing(name, daily));
    const shown = () => told.map((each) => each.shown());
    await positive(CPE).then(look);
    await after(119);
    expect(shown()).toEqual([[], [], [], []]);
    await after(1);
    expect(shown()).toEqual([[UNREAD], [], [], []]);
    await after(240);
    expect(shown()).toEqual([[], [], [], []]);
  });

  test('goes by the setting, and not if it was read in time or is not urgent', async () => {
    const { pushing, positive, look, after, admin, acknowledge } = await alertingWard();
    const lead = await pushing('lead', { ...EVERYTHING, timing: 'daily' });
    const lab = await positive(CPE);
    await positive().then(look);
    await accepted(admin.put('/api/organization/settings', { escalationMinutes: 15 }));
    await after(14);
    await acknowledge(lab);
    await positive(CPE).then(look);
    await after(14);
    expect(lead.shown()).toEqual([]);
    await after(1);
    expect(lead.shown()).toEqual(['Urgent and still unread. Test Lodge: 2 waiting, 1 urgent']);
  });

  test('goes to a system administrator where no lead listens, and Setup names where nobody does', async () => {
    const { pushing, positive, look, after, setup } = await alertingWard();
    await pushing('farLead');
    await pushing('nurse');
    expect(await setup()).toMatchObject({ withoutLead: ['Test Lodge'], reached: { byPush: 2, byEmail: 0 } });
    await positive(CPE).then(look);
    await after(180);
    const admin = await pushing('admin');
    await look();
    expect([admin.shown(), (await setup()).withoutLead]).toEqual([[UNREAD], []]);
  });

  test('does not go again to a lead who logs out and in', async () => {
    const { pushing, positive, look, after, anonymous } = await alertingWard();
    const lead = await pushing('lead');
    await positive(CPE).then(look);
    await after(120);
    await accepted(anonymous.post('/api/auth/logout', { refreshToken: lead.refreshToken }));
    await after(61);
    await pushing('lead', undefined, lead);
    await look();
    await after(240);
    expect(lead.shown()).toEqual([ONE_URGENT, UNREAD]);
  });
});

describe('what an alert says', () => {
  test('only facilities, counts and a link, from a sender that the push service can verify', async () => {
    const { pushing, withMail, positive, look, admit } = await alertingWard();
    const [admin, mail] = [await pushing('admin', { byEmail: true }), await withMail()];
    await positive(CPE, { person: await admit({ bedId: 1 }) });
    for (let count = 0; count < 2; count++) await positive(CPE, HARBOUR);
    await look();
    const lines = 'Test Harbour: 2 waiting, 2 urgent\nTest Lodge: 1 waiting, 1 urgent';
    expect(admin.pushes.map(({ payload }) => payload)).toEqual([
      { title: 'Urgent in the inbox', body: lines, tag: 'facilities' },
    ]);
    expect(admin.pushes).toMatchObject([
      { claims: { sub: 'https://wardlight.example' }, headers: { urgency: 'high', ttl: '86400' } },
    ]);
    expect(mail.received().find(({ to }) => to === 'admin@homes.example')).toMatchObject({
      subject: 'Wardlight: Urgent in the inbox',
      body: `${lines}\n\nOpen the inbox: https://wardlight.example/inbox\n\nTo change what you get, choose Alerts in the account menu.\n`,
    });
  });

  test("a facility's name as plain text on one line, and in no header", async () => {
    const { withMail, positive, look, admin } = await alertingWard();
    const mail = await withMail();
    await accepted(
      admin.put('/api/organization/facilities/1', { displayText: 'Érable <b>&\r\nBcc: other@homes.example' }),
    );
    await positive(CPE).then(look);
    const [{ to, head, body }] = mail.received();
    expect([to, body.split('\n')[0]]).toEqual([
      'lead@homes.example',
      'Érable <b>& Bcc: other@homes.example: 1 waiting, 1 urgent',
    ]);
    expect(head).toMatch(/^Content-Type: text\/plain/m);
    expect(head).not.toMatch(/other@|rable/);
  });
});

describe('a shared tablet', () => {
  test('gets one alert for all its accounts, and goes on for those who stay signed in', async () => {
    const { pushing, positive, look, anonymous } = await alertingWard();
    const tablet = await pushing('nurse');
    for (const name of ['colleague', 'outsider']) await pushing(name, undefined, tablet);
    await positive(CPE);
    await positive(CPE, HARBOUR).then(look);
    expect(tablet.shown()).toEqual([
      'Urgent in the inbox. Test Harbour: 1 waiting, 1 urgent\nTest Lodge: 1 waiting, 1 urgent',
    ]);
    await accepted(anonymous.post('/api/auth/logout', { refreshToken: tablet.refreshToken }));
    await positive(CPE).then(look);
    expect(tablet.shown()).toEqual(['Urgent in the inbox. Test Lodge: 2 waiting, 2 urgent']);
  });

  const revocation = ({ deviceId }) => `/api/devices/${deviceId}/revocation`;
  const checkIn =
    (fields) =>
    (_, { sender }) =>
      accepted(sender.post('/api/sync/check-in', { pending: 0, ...fields }));
  const endings = {
    'turning it off': (_, { client }) => accepted(client.delete('/api/alerts/push')),
    'choosing nothing': (_, { client }) => accepted(client.put('/api/alerts', { ...usual, about: 'nothing' })),
    'a log-out': ({ anonymous }, { refreshToken }) => accepted(anonymous.post('/api/auth/logout', { refreshToken })),
    'a log-out with no network': checkIn({ signedOut: true }),
    'erasing the device': checkIn({ wiped: true }),
    'revoking the device, even if it is allowed again': async ({ admin }, device) => {
      await accepted(admin.post(revocation(device), {}));
      await accepted(admin.delete(revocation(device)));
    },
    'a reset password': (ward) => ward.changeAccount('nurse', { password: 'Another-password-1' }, '/password'),
    deactivation: (ward) => ward.changeAccount('nurse', { status: false }),
    'losing the right': (ward) => ward.changeAccount('nurse', { roles: presets.observer }),
    'losing the facility': (ward) => ward.changeAccount('nurse', { facilities: [2] }),
  };

  test.each(Object.keys(endings))('gets no more after %s, not even what was waiting to be retried', async (ending) => {
    const ward = await alertingWard();
    const [device, other] = [await ward.pushing('nurse'), await ward.pushing('colleague')];
    await checkIn({})(ward, other);
    ward.service.answer = [503];
    await ward.positive(CPE).then(ward.look);
    ward.service.answer = undefined;
    await endings[ending](ward, device);
    await ward.after(2);
    await ward.positive(CPE).then(ward.look);
    expect([device.shown().length, other.shown().length]).toEqual([0, 2]);
  });
});

test('changing a password keeps push on that device, and ends it on the others', async () => {
  const { pushing, positive, look } = await alertingWard();
  const [here, there] = [await pushing('nurse'), await pushing('nurse')];
  const password = 'Another-password-1';
  await accepted(
    here.client.post('/api/auth/password', { currentPassword: PASSWORD, password, confirmPassword: password }),
  );
  await positive(CPE).then(look);
  expect([here.shown(), there.shown()]).toEqual([[ONE_URGENT], []]);
});

test('email ends with the account too', async () => {
  const { withMail, changeAccount, positive, look } = await alertingWard();
  const mail = await withMail();
  await changeAccount('lead', { status: false });
  await positive(CPE);
  await positive(CPE, HARBOUR).then(look);
  expect(mail.received().map(({ to }) => to)).toEqual(['far-lead@homes.example']);
});

describe('a failure', () => {
  test('is shown in Setup, and tried again after 1, 2 and 4 minutes, by a server that has restarted', async () => {
    const { pushing, positive, look, service, setup, clock, database } = await alertingWard();
    const nurse = await pushing('nurse');
    service.answer = [500];
    await positive(CPE).then(look);
    expect((await setup()).failures).toMatchObject([
      { name: 'Test nurse', destination: 'Push to Unknown device', reason: expect.stringContaining('status 500') },
    ]);
    const restarted = alertingServer(database, () => clock.now);
    for (const minutes of [1, 2, 4]) {
      const [{ failed, nextTry }] = (await setup()).failures;
      expect(Math.round((Date.parse(nextTry) - Date.parse(failed)) / 60_000)).toBe(minutes);
      clock.now = new Date(Date.parse(nextTry) - 1).toISOString();
      expect(await restarted()).toBe(false);
      if (minutes === 4) service.answer = undefined;
      clock.now = nextTry;
      await restarted();
    }
    expect([service.requests, nurse.shown(), (await setup()).failures]).toEqual([4, [ONE_URGENT], []]);
  });

  test('is not tried again once the item is read, nor sooner than the service asks, nor for ever', async () => {
    const { pushing, positive, look, after, service, acknowledge, setup } = await alertingWard();
    await pushing('nurse');
    service.answer = [429, { 'retry-after': '600' }];
    const lab = await positive(CPE);
    await look();
    await after(9);
    await acknowledge(lab);
    await after(30);
    expect(service.requests).toBe(1);
    await positive(CPE).then(look);
    for (let tries = 0; tries < 55; tries++) await after(31);
    expect([service.requests, (await setup()).failures]).toMatchObject([51, [{ nextTry: null }]]);
  });

  test.each([404, 410])('with status %i drops the subscription, for every account of that browser', async (status) => {
    const { pushing, positive, look, after, service, setup } = await alertingWard();
    const tablet = await pushing('nurse');
    const sharer = await pushing('outsider', undefined, tablet);
    service.answer = [status];
    await positive(CPE).then(look);
    await after(5);
    expect([service.requests, (await accepted(sharer.client.get('/api/alerts'))).pushesHere]).toEqual([1, false]);
    expect((await setup()).failures).toMatchObject([{ reason: expect.stringContaining('no longer'), nextTry: null }]);
  });

  test('of the whole pass is shown too, and the server rests before the next', async () => {
    const { pushing, positive, look, setup, database, clock } = await alertingWard();
    await pushing('nurse');
    await positive(CPE);
    await database.write((sql) => sql.updateTable('push_subscriptions').set({ subscription: 'damaged' }).execute());
    await expect(look()).rejects.toThrow('The pass failed');
    await database.write((sql) => sql.deleteFrom('push_subscriptions').execute());
    await pushing('nurse');
    expect((await setup()).failures).toMatchObject([{ name: 'Everyone' }]);
    expect(await queuePass(database, clock.now)).toBe(false);
  });

  test('of one recipient holds up no other', async () => {
    const { withMail, positive, look, setup } = await alertingWard();
    const mail = await withMail();
    mail.unknown.push('far-lead@homes.example');
    await positive(CPE);
    await positive(CPE, HARBOUR).then(look);
    expect(mail.received().map(({ to }) => to)).toEqual(['lead@homes.example']);
    expect((await setup()).failures).toMatchObject([
      {
        name: 'Test far-lead',
        destination: 'Email',
        reason: 'The mail server refused the recipient: 550 No such user',
      },
    ]);
  });

  test('of the password is met once in a pass, and what waited goes as soon as it is put right', async () => {
    const { withMail, positive, look, setup, admin } = await alertingWard();
    const mail = await withMail();
    await accepted(admin.put(MAIL_SERVER, { ...mail.fields, password: 'mistyped' }));
    await positive(CPE);
    await positive(CPE, HARBOUR).then(look);
    const reason = 'The mail server refused the username or password (535).';
    expect([mail.passwords, (await setup()).failures]).toMatchObject([['mistyped'], [{ reason }, { reason }]]);
    await accepted(admin.put(MAIL_SERVER, mail.fields));
    await look();
    expect([mail.received().length, (await setup()).failures]).toEqual([2, []]);
  });
});

describe('the work', () => {
  test('is done once when servers look at the same moment', async () => {
    const { pushing, withMail, positive, database, clock } = await alertingWard();
    const [nurse, mail] = [await pushing('nurse'), await withMail()];
    const servers = [1, 2, 3].map(() => alertingServer(database, () => clock.now));
    for (let count = 0; count < 3; count++) {
      await positive(CPE);
      await Promise.all(servers.map((look) => look()));
    }
    expect([nurse.shown().length, mail.received().length]).toEqual([3, 3]);
  });

  test('is not begun while nobody listens, or while nothing that the inbox reads has changed', async () => {
    const { pushing, positive, look, after, admin } = await alertingWard();
    await positive(CPE);
    expect([await look(), await after(600)]).toEqual([false, false]);
    const { client } = await pushing('nurse');
    expect([await look(), await look()]).toEqual([true, false]);
    await accepted(admin.post('/api/handhygiene/observations', [observation]));
    expect(await after(30)).toBe(false);
    await accepted(client.delete('/api/alerts/push'));
    await after(31);
    await positive(CPE);
    expect(await after(600)).toBe(false);
  });

  test('is shared by those with the same roles and facilities', async () => {
    const { pushing, database, changeAccount } = await alertingWard();
    for (const name of ['nurse', 'colleague', 'outsider', 'lead']) await pushing(name);
    await changeAccount('colleague', { roles: presets.nurse.toReversed() });
    const listeners = await database.read((sql) => readListeners(sql, undefined));
    expect([listeners.length, new Set(listeners.map(({ access }) => access)).size]).toEqual([4, 3]);
  });
});
