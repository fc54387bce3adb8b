import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { acceptGrant } from '../../src/device/accounts/sign-in';
import { DeviceDatabase } from '../../src/device/storage/device-database';
import { StoredDrafts } from '../../src/device/storage/stored-drafts';
import { commands } from '../../src/domain/all-handlers';
import { hasBody } from '../../src/domain/core/route';
import { deleteObservation, recordObservations } from '../../src/domain/hand-hygiene/observation-commands';
import { createPerson } from '../../src/domain/people/create-person';
import { updatePerson } from '../../src/domain/people/update-person';
import { hashOf, MAX_FILE_BYTES } from '../../src/domain/sync/files';
import { unseal, unsealBytes } from '../../src/domain/sync/seal';
import { sealRequest } from '../../src/domain/sync/sealed-request';
import { jsonSchemaOf } from '../../src/server/http/json-schema';
import { backUp, restore } from '../support/backups';
import { PASSWORD, users } from '../support/clinic';
import { photoOf } from '../support/photos';
import { offline, TestDevice } from '../support/test-device';
import { startServer } from '../support/test-server';
import { observationsOn, observed, resident, sharedResident, statesOf } from './scenes';

const bytesIn = (value) =>
  value instanceof Uint8Array ? [value] : Object.values(value instanceof Object ? value : {}).flatMap(bytesIn);

async function requestsOf(device) {
  const requests = [];
  const before = device.network;
  device.network = (request) => (requests.push(request), offline());
  await device.send();
  device.network = before;
  return requests.filter(({ path }) => path !== '/api/health');
}

const verdictOf = ({ status, json }) => `${status} ${json.code ?? 'ok'}`;

test('nothing in the outbox can be read with what lies beside it', async () => {
  const { id, nurse } = await sharedResident();
  const photo = photoOf('Ottoline');
  await nurse.save(updatePerson, { id, firstName: 'Ottoline', photo: photo.hash }, undefined, [photo]);
  const stored = [await nurse.outbox(), await nurse.account.database.watch('uploads').toArray()];
  expect(JSON.stringify(stored)).not.toContain('Ottoline');
  const readWith = (key) =>
    bytesIn(stored).filter((bytes) => {
      try {
        return Buffer.from(unsealBytes(key, bytes)).includes('Ottoline');
      } catch {
        return Buffer.from(bytes).includes('Ottoline');
      }
    });
  expect(readWith(nurse.account.deviceKey)).toEqual([]);
  // The photo, and the edit's payload, request and record.
  expect(readWith(nurse.account.dataKey)).toHaveLength(4);
});

test('a queued command with no body has no text to put in its address', () => {
  const bodiless = [...commands.values()].filter(({ onlineOnly, route }) => !onlineOnly && !hasBody(route));
  expect(bodiless.length).toBeGreaterThan(3);
  const fields = bodiless.flatMap(({ input }) => Object.keys(jsonSchemaOf(input).properties));
  expect(fields.filter((name) => !/^(id|\w+Ids?|date|seenRevision|allowDuplicate)$/.test(name))).toEqual([]);
});

test('whoever copies a tablet cannot make an entry of their own, or bend one', async () => {
  const { server, id, nurse } = await sharedResident();
  await nurse.save(updatePerson, { id, firstName: 'Ottoline' });
  const [{ headers, ...request }] = await requestsOf(nurse);
  const [{ shown }] = await nurse.outbox();
  const { 'x-seal': _seal, 'content-type': _type, ...unsealed } = headers;
  const ownKey = sealRequest(nurse.account.deviceKey, headers['idempotency-key'], { ...request, body: {} });
  const forgeries = [
    [{ ...request, body: { firstName: 'Forged' } }, unsealed],
    [
      { ...request, body: { firstName: 'Forged' } },
      { ...unsealed, 'x-seal': headers['x-seal'] },
    ],
    [
      { ...request, body: ownKey.body },
      { ...headers, 'x-seal': ownKey.seal },
    ],
    [{ ...request, body: shown }, headers],
    [
      { ...request, body: undefined },
      { ...unsealed, 'x-seal': headers['x-seal'] },
    ],
    [{ ...request, path: `/api/clients/${crypto.randomUUID()}` }, headers],
    [request, { ...headers, 'idempotency-key': crypto.randomUUID() }],
    [{ method: 'DELETE', path: `/api/handhygiene/observations/${id}?seenRevision=1` }, unsealed],
  ];
  for (const forgery of forgeries) expect(verdictOf(await nurse.transport(...forgery))).toBe('403 seal-broken');
  expect(verdictOf(await nurse.transport(request, headers))).toBe('200 ok');
  expect((await server.as('admin').get(`/api/clients/${id}`)).body.firstName).toBe('Ottoline');
});

test('a sealed photo of the largest size arrives', async () => {
  const { id, nurse } = await sharedResident();
  const bytes = new Uint8Array(MAX_FILE_BYTES);
  bytes.set(photoOf('Ada').bytes);
  const photo = { ...photoOf('Ada'), bytes, hash: await hashOf(bytes) };
  await nurse.save(updatePerson, { id, photo: photo.hash }, undefined, [photo]);
  await nurse.send();
  expect(await statesOf(nurse)).toEqual(['delivered', 'delivered']);
});

/** A tablet that was first used after the server's backup, opened as the app opens it. */
async function usedSinceBackup({ password }) {
  const server = await startServer();
  const backup = await backUp(server);
  const tablet = new TestDevice(server, 'nurse');
  const device = new DeviceDatabase({ indexedDB: new IDBFactory(), IDBKeyRange });
  const doorway = { device, apiBase: '/api', transport: tablet.transport, now: () => Date.now() };
  async function enter(secret = password, to = server) {
    tablet.server = to;
    const json = await to.tokens.startSession(users.nurse, tablet.id);
    const account = await acceptGrant(doorway, { status: 200, json }, secret);
    tablet.use(account, unseal(account.deviceKey, (await device.accounts.get('nurse')).sendToken));
  }
  await enter();
  await tablet.pull();
  await tablet.save(recordObservations, observed());
  await tablet.sync();
  const { observations } = await tablet.save(recordObservations, observed('Wash', 3));
  await tablet.save(deleteObservation, { id: observations[0].id, seenRevision: 1 });
  return { server, tablet, enter, goBack: () => restore(server, backup) };
}

test('a locked tablet delivers to a server that was restored from before it knew the tablet', async () => {
  const { server, tablet, goBack } = await usedSinceBackup({ password: PASSWORD });
  await goBack();
  await tablet.send();
  expect([await statesOf(tablet), await observationsOn(server)]).toEqual([['delivered', 'delivered'], 2]);
  expect((await server.as('admin').get('/api/devices')).body.map(({ id }) => id)).toContain(tablet.id);
});

test.each([
  ['single sign-on', undefined, undefined],
  ['a password that was reset', PASSWORD, 'another password'],
])('after such a restore, %s still opens the unsent work and the log to resend', async (_, password, next) => {
  const { server, tablet, enter, goBack } = await usedSinceBackup({ password });
  await goBack();
  await enter(next);
  await tablet.pull();
  await tablet.sync();
  expect([await statesOf(tablet), await observationsOn(server)]).toEqual([[], 3]);
});

test('a server that was set up afresh gets the unsent work with the earlier password, and erases none without it', async () => {
  const { tablet, enter } = await usedSinceBackup({ password: PASSWORD });
  const fresh = await startServer();
  await expect(enter('another password', fresh)).rejects.toThrow('give your account its earlier password');
  await enter(PASSWORD, fresh);
  await tablet.pull();
  await tablet.sync();
  expect([await statesOf(tablet), await observationsOn(fresh)]).toEqual([[], 3]);
});

test('a draft outlives a sign-in with the same key, and one that another key sealed keeps nobody out', async () => {
  const { tablet, enter } = await usedSinceBackup({ password: PASSWORD });
  const drafted = async () => (await StoredDrafts.load(tablet.account)).get('form');
  (await StoredDrafts.load(tablet.account)).set('form', 'Ada');
  await tablet.sync();
  await enter();
  expect(await drafted()).toBe('Ada');
  await enter('another password', await startServer());
  expect(await drafted()).toBeUndefined();
});

test("a colleague's token recovers no key", async () => {
  const { nurse, colleague } = await sharedResident();
  await nurse.save(createPerson, resident('2'));
  const [{ headers }] = await requestsOf(nurse);
  const formerToken = headers.authorization.slice('Bearer '.length);
  const { dataKey } = await colleague.api.post('/api/sync/sealing-token', { formerToken });
  expect(dataKey).toBe(Buffer.from(colleague.account.dataKey).toString('hex'));
});
