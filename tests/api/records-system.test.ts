import { expect, onTestFinished, test } from 'vitest';
import { buildApp } from '../../src/server/app/app';
import { addJob } from '../../src/server/jobs/job-store';
import { dose, patient, startRecordsSystem } from '../support/records-system';
import { API, connected } from './records-system-ward';
import { accepted, errorsOf, verdict } from './ward';

const TOMORROW = '2026-03-11T15:00:00.000Z';

test("pulls every page of a resident's doses once a day, through a busy server, and repeats nothing", async () => {
  const { nurse, system, path, standing, clock } = await connected();
  for (const year of [2022, 2023, 2024]) await system.put(dose(`d${year}`, 'p1', `${year}-10-01T23:30:00-04:00`));
  await system.put(dose('no', 'p1', '2025-10-01', { status: 'not-done', statusReason: { text: 'Objects' } }));
  await system.put(dose('other', 'p2', '2025-11-01'));
  expect(await accepted(nurse.get(`${path('immunizations')}/sync-status`))).toEqual({
    lastSync: null,
    syncEnabled: true,
  });
  system.failures.push(429, 503);
  expect(await accepted(nurse.post(path('immunizations')))).toMatchObject({
    created: 4,
    lastSync: clock.now,
    syncEnabled: false,
  });
  expect(
    (await standing('immunization'))
      .map(({ description, date, declined }) => `${date} ${description} ${declined}`)
      .toSorted(),
  ).toEqual([
    '2022-10-01 Influenza false',
    '2023-10-01 Influenza false',
    '2024-10-01 Influenza false',
    '2025-10-01 Influenza true',
  ]);
  expect(await verdict(nurse.post(path('immunizations')))).toBe('429 too-many-requests');
  clock.now = TOMORROW;
  await system.put(dose('d2022', 'p1', '2022-10-01', { status: 'entered-in-error' }));
  expect(await accepted(nurse.post(path('immunizations')))).toMatchObject({ created: 0, updated: 1, unchanged: 3 });
  expect(await standing('immunization')).toHaveLength(3);
});

test('takes coded, contained and referenced antimicrobials, and no other drug, twice a day', async () => {
  const { nurse, system, path, standing } = await connected();
  const order = (id, more) =>
    system.put({
      resourceType: 'MedicationRequest',
      id,
      status: 'active',
      intent: 'order',
      subject: { reference: 'Patient/p1' },
      authoredOn: '2026-03-05',
      ...more,
    });
  const repeat = { frequency: 2, period: 1, periodUnit: 'd', boundsDuration: { value: 5, code: 'd' } };
  await order('a', {
    medicationCodeableConcept: { text: 'Cephalexin 500 MG Oral Capsule' },
    dosageInstruction: [{ timing: { repeat } }],
  });
  await order('b', {
    contained: [{ resourceType: 'Medication', id: 'm', code: { text: 'Cefdinir' } }],
    medicationReference: { reference: '#m' },
  });
  await system.put({ resourceType: 'Medication', id: 'm2', code: { coding: [{ display: 'Oseltamivir 75 MG' }] } });
  await order('c', { medicationReference: { reference: 'Medication/m2' } });
  await order('d', { medicationCodeableConcept: { text: 'Nizatidine' } });
  expect(await accepted(nurse.post(path('medications')))).toMatchObject({ created: 3, syncEnabled: true });
  expect(await standing('treatment')).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ endDate: '2026-03-09', frequency: 'Twice daily', route: 'Oral' }),
      expect.objectContaining({ customMedication: 'Cefdinir' }),
    ]),
  );
  expect(await accepted(nurse.post(path('medications')))).toMatchObject({ unchanged: 3 });
  expect((await accepted(nurse.get(`${path('medications')}/sync-status`))).syncEnabled).toBe(false);
});

test("says that a patient was not found when the number is someone else's, and uses up nothing", async () => {
  const { nurse, as, system, path } = await connected();
  await system.put(patient('p1', '007', 'Stranger'));
  expect((await nurse.post(path('immunizations'))).body).toMatchObject({ status: 404, detail: 'Patient not found' });
  expect((await accepted(nurse.get(`${path('immunizations')}/sync-status`))).syncEnabled).toBe(true);
  expect(await verdict(as('outsider').get(`${path('immunizations')}/sync-status`))).toBe('404 not-found');
});

test("pulls a facility's residents by their present names, and then their doses, once a day", async () => {
  const { admin, as, system, run, standing, clock } = await connected();
  await system.put(patient('p2', '8', 'Newcomer'));
  await system.put(patient('p3', '9', 'Late', { deceasedDateTime: '2022-07-22' }));
  await system.put(patient('p4', '10', 'Elsewhere', { managingOrganization: { reference: 'Organization/other' } }));
  await system.put(dose('d', 'p2', '2025-10-01'));
  expect((await run({ entity: 'facilityResidents' })).result).toMatchObject({ created: 2, updated: 1 });
  expect((await standing('person')).map(({ lastName, status }) => lastName + status).toSorted()).toEqual([
    'LateD',
    'LovellC',
    'NewcomerC',
  ]);
  expect(await errorsOf(admin.post(`${API}/async-jobs/facility/1`, { createdDateTime: TOMORROW }))).toHaveProperty(
    'createdDateTime',
  );
  expect(await run({ entity: 'facilityImmunizations', createdDateTime: '2026-01-01' })).toMatchObject({
    status: 'COMPLETED',
    error: null,
    result: { created: 1 },
  });
  expect(await accepted(admin.get(`${API}/immunizations/facility/1/sync-status`))).toEqual({
    lastSync: clock.now,
    syncEnabled: false,
  });
  expect(await verdict(admin.post(`${API}/async-jobs/facility/1`, {}))).toBe('429 too-many-requests');
  expect(await verdict(as('outsider').post(`${API}/async-jobs/facility/1`, {}))).toBe('403 facility-forbidden');
});

test('fails a job with its reason, and never follows a page to another address', async () => {
  const { system, run } = await connected();
  system.failures.push(500, 500, 500, 500);
  expect(await run({})).toMatchObject({ status: 'FAILED', error: 'The records system answered with error 500.' });
  for (const id of ['a', 'b']) await system.put(dose(id, 'p1', '2025-10-01'));
  const other = await startRecordsSystem();
  onTestFinished(other.stop);
  system.nextPage = `${other.address}/Immunization`;
  expect((await run({})).error).toContain('another address');
});

test('takes up a job that a dead server left', async () => {
  const { database, system, ending } = await connected();
  await system.put(dose('d', 'p1', '2025-10-01'));
  const input = { facilityId: 1, entity: 'facilityImmunizations' };
  const jobId = await database.write(async (sql) => {
    const id = await addJob(sql, { type: 'sync', username: 'admin', created: TOMORROW, input });
    await sql.updateTable('jobs').set({ owner: 'dead', lease: new Date().toISOString(), attempts: 1 }).execute();
    return id;
  });
  const second = await buildApp({ database });
  onTestFinished(() => second.close());
  expect(await ending(jobId)).toMatchObject({ status: 'COMPLETED', result: { created: 1, unchanged: 0 } });
});

test('takes a bearer token, keeps the secret to itself, and names a wrong one', async () => {
  const { admin, system } = await connected();
  const bearer = { address: system.address, signIn: 'bearer' };
  expect(await errorsOf(admin.put(`${API}/records-system`, { ...bearer, secret: 'wrong' }))).toEqual({
    address: 'The records system refused the sign-in.',
  });
  await accepted(admin.put(`${API}/records-system`, { ...bearer, secret: system.token }));
  expect(JSON.stringify(await accepted(admin.get(`${API}/records-system`)))).not.toContain(system.token);
  await accepted(admin.delete(`${API}/records-system`));
  expect(await verdict(admin.post(`${API}/async-jobs/facility/1`, {}))).toBe('409 not-connected');
});
