import { expect, test } from 'vitest';
import { createCase } from '../../src/domain/cases/create-case';
import { searchCases } from '../../src/domain/cases/search-cases';
import { complianceReport } from '../../src/domain/hand-hygiene/compliance-report';
import { listObservations } from '../../src/domain/hand-hygiene/list-observations';
import { observationRecord } from '../../src/domain/hand-hygiene/observation';
import { recordObservations } from '../../src/domain/hand-hygiene/observation-commands';
import { createPerson } from '../../src/domain/people/create-person';
import { personRecord } from '../../src/domain/people/person';
import { updatePerson } from '../../src/domain/people/update-person';
import { appendCommit } from '../../src/server/commits/feed';
import { SqlStore } from '../../src/server/database/sql-store';
import { deviceOf, offline, TestDevice } from '../support/test-device';
import { startServer } from '../support/test-server';
import { giCase, observed, resident, statesOf } from './scenes';

const post = (server, count) =>
  server.as('admin').post('/api/handhygiene/observations', observed('Rub', count).observations);

test("shows one device's work on another, and both agree with the API", async () => {
  const server = await startServer();
  const [nurse, colleague] = [await deviceOf(server, 'nurse'), await deviceOf(server, 'colleague')];
  await nurse.save(createCase, giCase((await nurse.save(createPerson, resident('1'))).id));
  await nurse.save(recordObservations, observed('Wash', 2));
  await nurse.save(recordObservations, observed('Missed'));
  await nurse.sync();
  await colleague.pull();

  expect((await colleague.query(searchCases)).content).toMatchObject([
    { person: { lastName: 'Test 1' }, infectionSite: 'GI' },
  ]);
  const report = (await server.as('nurse').get('/api/hh/compliance')).body;
  expect(report.overall).toMatchObject({ total: 3, compliance: 66.7 });
  expect([await nurse.query(complianceReport), await colleague.query(complianceReport)]).toEqual([report, report]);
});

test('gives a device only what its user may see', async () => {
  const server = await startServer();
  await server.as('admin').post('/api/clients', resident('1'));
  await server
    .as('admin')
    .post(
      '/api/clients',
      resident(null, { clientType: 'Staff', staffId: 'S1', providerType: 'No', employeeType: 'Dietary' }),
    );
  await server
    .as('admin')
    .post('/api/handhygiene/observations', [{ ...observed().observations[0], comments: 'Private' }]);
  const held = async (username) => {
    const device = await deviceOf(server, username);
    return [
      (await device.records(personRecord)).length,
      (await device.records(observationRecord)).map((each) => each.comments),
    ];
  };
  expect(await held('admin')).toEqual([2, ['Private']]);
  expect(await held('nurse')).toEqual([1, [null]]);
  expect(await held('observer')).toEqual([0, [null]]);
  expect(await held('outsider')).toEqual([0, []]);
});

test('removes a record that has left the facility, and brings it to the new one', async () => {
  const server = await startServer();
  const { id } = (await server.as('admin').post('/api/clients', resident('1'))).body;
  const devices = [await deviceOf(server, 'nurse'), await deviceOf(server, 'outsider')];
  const counts = () => Promise.all(devices.map(async (device) => (await device.records(personRecord)).length));
  expect(await counts()).toEqual([1, 0]);
  await server.as('admin').put(`/api/clients/${id}`, { facId: 2 });
  for (const device of devices) await device.pull();
  expect(await counts()).toEqual([0, 1]);
});

test('gets all 5,000 rows of one commit in pages while others write', async () => {
  const server = await startServer();
  const nurse = await deviceOf(server, 'nurse');
  for (let batch = 0; batch < 5; batch++) await post(server, 1000);
  // No request holds so many, so the five commits are made into one.
  await server.database.write(async (sql) => {
    const records = await new SqlStore(sql).all(observationRecord);
    await appendCommit(
      sql,
      records.map((after) => ({ type: observationRecord, after })),
    );
  });
  let written = 5000;
  while ((await nurse.pullPage(700)) === 'more') written += (await post(server, 3)).body.length;
  expect(written).toBeGreaterThan(5000);
  expect((await nurse.query(listObservations)).totalElements).toBe(written);
});

test('never shows part of a download as the whole', async () => {
  const server = await startServer();
  await post(server, 200);
  const nurse = new TestDevice(server, 'nurse');
  await nurse.signIn();
  expect(await nurse.pullPage(150)).toBe('more');
  expect((await nurse.query(listObservations)).totalElements).toBe(200);
  nurse.network = offline;
  await expect(nurse.query(listObservations)).rejects.toThrow('has not finished downloading');
});

test("keeps unsent work on top of a colleague's change to the same record", async () => {
  const server = await startServer();
  const { id } = (await server.as('admin').post('/api/clients', resident('1'))).body;
  const nurse = await deviceOf(server, 'nurse');
  await nurse.save(updatePerson, { id, city: 'Mine', from: { city: null } });
  await server.as('colleague').put(`/api/clients/${id}`, { middleName: 'Theirs' });
  await nurse.pull();
  expect(await nurse.records(personRecord)).toMatchObject([{ city: 'Mine', middleName: 'Theirs' }]);
});

test('applies only the answer to the latest pull', async () => {
  const server = await startServer();
  const { id } = (await server.as('admin').post('/api/clients', resident('1'))).body;
  const nurse = await deviceOf(server, 'nurse');
  await server.as('admin').put(`/api/clients/${id}`, { city: 'Old' });
  nurse.network = async (_request, deliver) => {
    const late = await deliver();
    nurse.network = (_next, deliverNext) => deliverNext();
    await server.as('admin').put(`/api/clients/${id}`, { city: 'New' });
    await nurse.pull();
    return late;
  };
  expect(await nurse.pullPage()).toBe('superseded');
  expect(await nurse.records(personRecord)).toMatchObject([{ city: 'New' }]);
});

test('settles an entry that was saved and sent while the pull was on its way', async () => {
  const server = await startServer();
  const nurse = await deviceOf(server, 'nurse');
  nurse.network = async (_request, deliver) => {
    nurse.network = (_next, deliverNext) => deliverNext();
    await nurse.save(recordObservations, observed());
    await nurse.send();
    return deliver();
  };
  await nurse.pullPage();
  expect(await statesOf(nurse)).toEqual([]);
  expect(await nurse.records(observationRecord)).toMatchObject([{ received: server.clock.now }]);
});

test('renews an expired access token by itself', async () => {
  const server = await startServer();
  const nurse = await deviceOf(server, 'nurse');
  server.clock.now = '2026-03-11T15:00:00.000Z';
  await post(server, 1);
  await nurse.pull();
  expect(await nurse.records(observationRecord)).toHaveLength(1);
});
