import { expect, test } from 'vitest';
import { createCase } from '../../src/domain/cases/create-case';
import { resolveCase } from '../../src/domain/cases/resolve-case';
import { searchCases } from '../../src/domain/cases/search-cases';
import { residentDays } from '../../src/domain/census/resident-days';
import { recordStay } from '../../src/domain/census/stay-commands';
import { recordImmunization, recordImmunizations } from '../../src/domain/immunizations/immunization-commands';
import { addPersonNote } from '../../src/domain/notes/person-notes';
import { createPerson } from '../../src/domain/people/create-person';
import { personRecord } from '../../src/domain/people/person';
import { personTimeline } from '../../src/domain/views/timeline';
import { deviceOf, offline } from '../support/test-device';
import { startServer } from '../support/test-server';
import { giCase, resident } from './scenes';

test("brings a transferred resident's history to the new facility, and leaves it counted where it began", async () => {
  const server = await startServer();
  const { id } = (await server.as('admin').post('/api/clients', resident('1'))).body;
  const [nurse, outsider] = [await deviceOf(server, 'nurse'), await deviceOf(server, 'outsider')];
  const infection = await nurse.save(
    createCase,
    giCase(id, { precautions: [{ precautionId: 1, startDate: '2026-03-09T12:00:00Z' }] }),
  );
  await nurse.sync();
  await server.as('admin').put(`/api/clients/${id}`, { facId: 2 });
  for (const device of [nurse, outsider]) await device.pull();

  const listed = async (device, filter) => (await device.query(searchCases, filter)).content;
  expect(await listed(outsider, { facilityIds: [2], withArrivals: true })).toMatchObject([
    { id: infection.id, facility: 'Another facility', person: { id }, precautions: [{ displayText: 'Contact' }] },
  ]);
  expect(await listed(outsider, { facilityIds: [2] })).toEqual([]);
  expect(await listed(nurse, { facilityIds: [1] })).toMatchObject([{ id: infection.id, person: null }]);

  await outsider.save(resolveCase, { id: infection.id, resolutionDate: '2026-03-10', outcome: 'Resolved' });
  await outsider.sync();
  await nurse.pull();
  expect(await listed(nurse, {})).toMatchObject([{ outcome: 'Resolved', updatedBy: 'outsider' }]);
});

test("shows the new home's tablet the whole timeline, and takes the resident off the old home's", async () => {
  const server = await startServer();
  const [admin, nurse, outsider] = [
    await deviceOf(server, 'admin'),
    await deviceOf(server, 'nurse'),
    await deviceOf(server, 'outsider'),
  ];
  const { id } = await nurse.save(createPerson, resident('1', { admissionDate: '2026-02-01', unitId: 1, bedId: 1 }));
  await nurse.save(recordImmunization, {
    personId: id,
    description: 'RSV',
    vaccineType: 'RSV',
    declined: false,
    date: '2026-02-02',
  });
  await nurse.save(addPersonNote, { refId: id, content: 'Likes tea' });
  await nurse.sync();
  await admin.pull();
  await admin.save(recordStay, { id, kind: 'transfer', date: '2026-03-01', facilityId: 2, unitId: 3, bedId: 5 });
  for (const device of [admin, nurse, outsider]) await device.sync();

  outsider.network = offline;
  expect(
    (await outsider.query(personTimeline, { id })).events.map(({ title, detail }) => `${title}: ${detail}`),
  ).toEqual([
    'Note by nurse: Likes tea',
    'Transferred: Test Harbour, East 1-A',
    'RSV immunization: RSV',
    'Admitted: Another facility',
  ]);
  expect(await nurse.records(personRecord)).toEqual([]);
  expect(await nurse.query(residentDays, { start: '2026-01-01', end: '2026-12-31' })).toMatchObject([
    { month: 2, total: 28 },
  ]);
});

test('queues a batch of 200 immunizations as one entry', async () => {
  const server = await startServer();
  const [admin, personIds] = [server.as('admin'), []];
  for (let number = 1; number <= 200; number++)
    personIds.push((await admin.post('/api/clients', resident(String(number)))).body.id);
  const nurse = await deviceOf(server, 'nurse');
  await nurse.save(recordImmunizations, {
    personIds,
    description: 'RSV',
    vaccineType: 'RSV',
    declined: false,
    date: '2026-03-10',
  });
  expect(await nurse.outbox()).toHaveLength(1);
  await nurse.sync();
  expect([await nurse.outbox(), (await admin.get('/api/immunization')).body.totalElements]).toEqual([[], 200]);
});
