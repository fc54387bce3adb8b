import { expect, test } from 'vitest';
import { keepFacilities } from '../../src/device/sync/pull';
import { presets } from '../../src/domain/accounts/presets';
import { caseRecord } from '../../src/domain/case-record/case';
import { observationRecord } from '../../src/domain/hand-hygiene/observation';
import { recordObservations } from '../../src/domain/hand-hygiene/observation-commands';
import { createPerson } from '../../src/domain/people/create-person';
import { personRecord } from '../../src/domain/people/person';
import { searchPeople } from '../../src/domain/people/search-people';
import { updatePerson } from '../../src/domain/people/update-person';
import { saveUser, users } from '../support/clinic';
import { deviceOf, offline } from '../support/test-device';
import { giCase, observed, resident, sharedResident, statesOf } from './scenes';

const assign = (server, facilityIds) => server.database.write((sql) => saveUser(sql, { ...users.nurse, facilityIds }));
const patientsOn = async (device) => (await device.records(personRecord)).map(({ patientId }) => patientId);

test('takes a withdrawn facility off the device, and gives its pending edits a visible outcome', async () => {
  const { server, id, nurse } = await sharedResident();
  await nurse.save(updatePerson, { id, city: 'Mine', from: { city: null } });
  await nurse.save(recordObservations, observed());
  await assign(server, [2]);
  await nurse.pull();
  for (const type of [personRecord, caseRecord, observationRecord]) expect(await nurse.records(type)).toEqual([]);
  expect(await statesOf(nurse)).toEqual(['waiting', 'waiting']);

  await nurse.sync();
  const entries = await nurse.outbox();
  expect(entries.map((entry) => nurse.problemOf(entry).code)).toEqual(['not-found', 'facility-forbidden']);
  expect(nurse.inputOf(entries[0]).city).toBe('Mine');
});

test('takes residents off the device of a nurse who becomes an observer', async () => {
  const { server, nurse } = await sharedResident();
  await nurse.save(createPerson, resident('2'));
  await server.database.write((sql) => saveUser(sql, { ...users.nurse, roles: presets.observer }));
  await nurse.pull();
  expect([await patientsOn(nurse), await nurse.records(caseRecord)]).toEqual([[], []]);
});

/** Resident 1 lives in facility 1, and resident 2, who also has a case, in facility 2. */
async function twoHomes() {
  const scene = await sharedResident();
  const { id } = (await scene.admin.post('/api/clients', resident('2', { facilityId: 2 }))).body;
  await scene.admin.post('/api/infection', giCase(id));
  return scene;
}

test('brings the whole history of a granted facility, though it lies behind the cursor', async () => {
  const { server, nurse } = await twoHomes();
  await nurse.pull();
  await assign(server, [1, 2]);
  await nurse.pull(2);
  expect([await patientsOn(nurse), (await nurse.records(caseRecord)).length]).toEqual([['1', '2'], 2]);
});

async function keepingFacilityOne() {
  const { server } = await twoHomes();
  const device = await deviceOf(server, 'admin');
  await keepFacilities(device.account, [1]);
  await device.pull();
  return device;
}

test('holds only the kept facilities, and answers about them with no network', async () => {
  const device = await keepingFacilityOne();
  device.network = offline;
  expect(await patientsOn(device)).toEqual(['1']);
  expect((await device.query(searchPeople, { facilityIds: [1] })).totalElements).toBe(1);
});

test('asks the server about a facility that it does not keep', async () => {
  const device = await keepingFacilityOne();
  expect((await device.query(searchPeople, { facilityIds: [2] })).content).toMatchObject([{ patientId: '2' }]);
  expect((await device.query(searchPeople)).totalElements).toBe(2);
});

test('says offline which facility is missing, instead of showing part as the whole', async () => {
  const device = await keepingFacilityOne();
  device.network = offline;
  await expect(device.query(searchPeople)).rejects.toThrow(/does not keep Test Harbour.*connect to the network/);
});

test("does not show the server's answer while it would lack unsent work", async () => {
  const device = await keepingFacilityOne();
  await device.save(createPerson, resident('3'));
  await expect(device.query(searchPeople)).rejects.toThrow('wait until what you saved has been sent');
  await device.send();
  expect((await device.query(searchPeople)).totalElements).toBe(3);
});
