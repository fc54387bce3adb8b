import { expect, test } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { queries } from '../../src/domain/all-handlers';
import { hashOf } from '../../src/domain/sync/files';
import { HEADERS } from '../../src/domain/sync/headers';
import { users } from '../support/clinic';
import { accepted, keyed, openWard, verdict } from './ward';

/** A sign-in that names a device need not be the app, which reports what it shows. */
async function withDevice(name) {
  const ward = await openWard();
  const [ada, deviceId] = [await ward.admit(), crypto.randomUUID()];
  const { device } = await ward.tokens.startSession(users[name], deviceId);
  const [{ id }] = (await accepted(ward.admin.get(`/api/users?username=${name}`))).content;
  return {
    ...ward,
    ada,
    account: `/api/users/${id}`,
    client: ward.clientWith(async () => (await ward.tokens.startSession(users[name], deviceId)).accessToken),
    sender: ward.clientWith(() => device.sendToken),
    revoke: () => accepted(ward.admin.post(`/api/devices/${deviceId}/revocation`, {})),
    trail: async (filter) =>
      (await accepted(ward.admin.post('/api/audit/search', { username: name, size: 500, ...filter }))).content,
  };
}

test("a device's query is audited by the server, once in half an hour", async () => {
  const { client, ada, trail, clock } = await withDevice('viewer');
  const ask = () => accepted(client.post('/api/sync/query', { name: 'people.get', input: { id: ada.id } }));
  await ask();
  await ask();
  expect(await trail({ kind: 'view' })).toMatchObject([{ username: 'viewer', about: 'Ada Lovell' }]);
  clock.now = '2026-03-10T15:31:00.000Z';
  await ask();
  expect(await trail({ kind: 'view' })).toHaveLength(2);
});

test('every query that names a resident leaves a view or an export, for a device and an API client alike', async () => {
  const ward = await withDevice('nurse');
  const { id } = await ward.openCase(ward.ada, {
    precautions: [{ precautionId: 1, startDate: '2026-03-05T12:00:00Z' }],
  });
  await ward.addLab(ward.ada, { caseId: id });
  await ward.prescribe(ward.ada, { symptomDetailId: id });
  const count = async () => (await ward.rowsOf('audit')).length;
  const [named, unaudited] = [[], []];
  for (const client of [ward.client, ward.nurse]) {
    for (const { name } of queries.values()) {
      const before = await count();
      const input = {
        id: name.startsWith('cases.') ? id : ward.ada.id,
        unitId: 1,
        description: 'Influenza',
        season: 2025,
      };
      const { body } = await client.post('/api/sync/query', { name, input });
      if (!JSON.stringify(body).includes('Lovell')) continue;
      named.push(name);
      if ((await count()) === before) unaudited.push(name);
    }
  }
  expect(named.length).toBeGreaterThan(20);
  expect(unaudited).toEqual([]);
}, 60_000);

test('an export by its route, and a download of the feed, are audited for a device too', async () => {
  const { client, as, trail } = await withDevice('admin');
  await accepted(client.get('/api/users/export'));
  expect(await trail({ kind: 'output' })).toMatchObject([{ what: 'Exported: User Accounts (from the server)' }]);
  const { cursor } = await accepted(client.post('/api/sync/pull', {}));
  await accepted(client.post('/api/sync/pull', { cursor }));
  await accepted(as('viewer').post('/api/sync/pull', {}));
  expect((await trail({ kind: 'view', username: '' })).map(({ username, what }) => `${username} ${what}`)).toEqual([
    'viewer Downloaded the records of: Test Lodge',
    'admin Downloaded the records of: Test Lodge, Test Harbour',
  ]);
});

const PDF = Buffer.from('%PDF-1.7 a test');
const upload = async (sender, more = {}) =>
  verdict(
    sender.put(
      `/api/files/${await hashOf(PDF)}`,
      PDF,
      keyed(undefined, { 'content-type': 'application/pdf', ...more }),
    ),
  );

test.each(['revoked', 'deactivated'])('a viewer who is %s still cannot upload', async (how) => {
  const { admin, account, sender, revoke, rowsOf } = await withDevice('viewer');
  await (how === 'revoked' ? revoke() : accepted(admin.put(account, { status: false })));
  expect(await upload(sender)).toBe('403 forbidden');
  expect(await upload(sender, { [HEADERS.enteredAt]: '2026-01-02T12:00:00.000Z' })).toBe('403 forbidden');
  expect(await rowsOf('files')).toEqual([]);
});

test("a leaver's file is taken only if it is from before they lost the right", async () => {
  const { admin, account, sender } = await withDevice('nurse');
  await accepted(admin.put(account, { roles: presets.viewer, status: false }));
  expect(await upload(sender)).toBe('403 forbidden');
  expect(await upload(sender, { [HEADERS.enteredAt]: '2026-03-10T14:00:00.000Z' })).toBe('200');
});

test('a search for a user finds what was done to their account, their device and their work', async () => {
  const { admin, account, sender, revoke, trail, ada } = await withDevice('nurse');
  await accepted(admin.put(account, { lastName: 'Nightingale' }));
  await accepted(admin.put(`${account}/password`, { password: 'another long one' }));
  await revoke();
  await accepted(sender.put(`/api/clients/${ada.id}`, { city: 'Elora' }, keyed()));
  const [held] = (await accepted(admin.get('/api/devices/held-entries'))).content;
  await accepted(admin.put(`/api/devices/held-entries/${held.id}`, { decision: 'rejected' }));
  const expected = ['heldEntry.rejected', 'device.revoke', 'account.resetPassword', 'account.update'];
  for (const username of ['NURS', 'nightingale'])
    expect((await trail({ username })).map(({ action }) => action)).toEqual(expected);
  expect(await trail({ username: 'colleague' })).toEqual([]);
});
