import { expect, test } from 'vitest';
import { retry } from '../../src/device/outbox/decisions';
import { presets } from '../../src/domain/accounts/presets';
import { listObservations } from '../../src/domain/hand-hygiene/list-observations';
import { observationRecord } from '../../src/domain/hand-hygiene/observation';
import { recordObservations } from '../../src/domain/hand-hygiene/observation-commands';
import { createPerson } from '../../src/domain/people/create-person';
import { personRecord } from '../../src/domain/people/person';
import { updatePerson } from '../../src/domain/people/update-person';
import { saveUser, users } from '../support/clinic';
import { observationsOn, observed, resident, sharedResident, statesOf } from './scenes';

test('holds back only the refused entry among a hundred, and what depends on it', async () => {
  const { server, admin, id, nurse } = await sharedResident();
  for (let entry = 0; entry < 49; entry++) await nurse.save(recordObservations, observed());
  await nurse.save(updatePerson, { id, city: 'Mine', from: { city: null } });
  await nurse.save(updatePerson, { id, middleName: 'Later', from: { middleName: null } });
  for (let entry = 0; entry < 49; entry++) await nurse.save(recordObservations, observed());
  await admin.put(`/api/clients/${id}`, { city: 'Theirs' });
  await nurse.sync();

  expect(await observationsOn(server)).toBe(98);
  expect(await nurse.outbox()).toMatchObject([
    { sequence: 50, state: 'refused' },
    { sequence: 51, state: 'waiting', dependsOn: [50] },
  ]);
});

test('keeps a refused entry and its reason over a restart, out of the figures until it is put right', async () => {
  const { server, nurse } = await sharedResident();
  await nurse.save(recordObservations, observed('Wash', 3));
  await server.database.write((sql) => saveUser(sql, { ...users.nurse, roles: presets.viewer }));
  await nurse.sync();
  nurse.restart();

  const [entry] = await nurse.outbox();
  expect(nurse.problemOf(entry).code).toBe('forbidden');
  expect(nurse.inputOf(entry)).toMatchObject(observed('Wash', 3));
  expect((await nurse.query(listObservations)).tally.total).toBe(0);

  await server.database.write((sql) => saveUser(sql, users.nurse));
  await retry(nurse.account, entry.sequence);
  await nurse.sync();
  expect([await statesOf(nurse), (await nurse.query(listObservations)).tally.total]).toEqual([[], 3]);
});

test('keeps both a create and an edit that is saved while the create is on its way', async () => {
  const { admin, nurse } = await sharedResident();
  const { id } = await nurse.save(createPerson, resident('2'));
  nurse.delayNextAnswer(() => nurse.save(updatePerson, { id, city: 'Guelph', from: { city: null } }));
  await nurse.sync();
  expect((await admin.get(`/api/clients/${id}`)).body).toMatchObject({ lastName: 'Test 2', city: 'Guelph' });
  expect(await statesOf(nurse)).toEqual([]);
});

test('merges the queued edit of another field, and shows both values for the edit of the same field', async () => {
  const { admin, id, nurse, personOnServer } = await sharedResident();
  await nurse.save(updatePerson, { id, middleName: 'Mine', from: { middleName: null } });
  await nurse.save(updatePerson, { id, city: 'Mine', from: { city: null } });
  await admin.put(`/api/clients/${id}`, { city: 'Theirs' });
  await nurse.sync();

  expect(await personOnServer()).toMatchObject({ middleName: 'Mine', city: 'Theirs' });
  expect((await nurse.outbox()).map((entry) => nurse.problemOf(entry).conflicts)).toEqual([
    [{ field: 'city', mine: 'Mine', theirs: 'Theirs' }],
  ]);
});

test('keeps showing an entry that no longer replays until the server has answered', async () => {
  const { admin, id, nurse } = await sharedResident();
  await nurse.save(updatePerson, { id, city: 'Mine', from: { city: null } });
  await admin.put(`/api/clients/${id}`, { city: 'Theirs' });
  await nurse.pull();
  expect([await statesOf(nurse), await nurse.records(personRecord)]).toMatchObject([['waiting'], [{ city: 'Mine' }]]);
  await nurse.sync();
  expect([await statesOf(nurse), await nurse.records(personRecord)]).toMatchObject([['refused'], [{ city: 'Theirs' }]]);
});

test('keeps a delivered entry, and shows its work, until a page reaches the head', async () => {
  const { admin, nurse } = await sharedResident();
  for (const patientId of ['2', '3']) await admin.post('/api/clients', resident(patientId));
  await nurse.save(recordObservations, observed());
  await nurse.send();
  expect(await nurse.pullPage(1)).toBe('more');
  expect([await statesOf(nurse), (await nurse.records(observationRecord)).length]).toEqual([['delivered'], 1]);
  await nurse.pull(1);
  expect([await statesOf(nurse), (await nurse.records(observationRecord)).length]).toEqual([[], 1]);
});

test('accepts an edit made on top of one that a page had brought back before the head', async () => {
  const { id, nurse, personOnServer } = await sharedResident();
  await nurse.save(updatePerson, { id, city: 'First', from: { city: null } });
  await nurse.send();
  expect(await nurse.pullPage(1)).toBe('more');
  await nurse.save(updatePerson, { id, city: 'Second', from: { city: 'First' } });
  await nurse.sync();
  expect([await statesOf(nurse), (await personOnServer()).city]).toEqual([[], 'Second']);
});
