import { describe, expect, test } from 'vitest';
import { createCase } from '../../src/domain/cases/create-case';
import { recordImmunization } from '../../src/domain/immunizations/immunization-commands';
import { personRecord } from '../../src/domain/people/person';
import { SqlStore } from '../../src/server/database/sql-store';
import { deviceOf } from '../support/test-device';
import { accepted, culture, errorsOf, giCase, observation, openWard, prescription, verdict } from './ward';

/** It is 11:00 on 2026-03-10 in the first facility. */

const dose = { description: 'Influenza', declined: false, vaccineType: 'High dose', location: 'Left arm' };

async function withResident(fields) {
  const ward = await openWard();
  const { admin } = ward;
  const person = await ward.admit(fields);
  const [clientId, path] = [person.id, `/api/clients/${person.id}`];
  const enter = {
    dose: (date) => admin.post('/api/immunization', { ...dose, clientId, date }),
    case: (onsetDate) => admin.post('/api/infection', { ...giCase(clientId), onsetDate }),
    lab: (date) => admin.post('/api/labs', { ...culture, clientId, collectionDate: date, cultureDate: '2026-03-10' }),
    flag: (startDate) => admin.post(`${path}/flags`, { kind: 'catheter', startDate }),
    course: (startDate) => admin.post('/api/treatment/prescriptions', { ...prescription, clientId, startDate }),
    precaution: (date) => admin.post('/api/precautions', { clientId, precautionId: 1, startDate: `${date}T15:00:00Z` }),
    birth: (dateOfBirth) => admin.put(path, { dateOfBirth }),
    death: (date) => admin.post(`${path}/stays`, { kind: 'death', date }),
  };
  return { ...ward, person, path, enter };
}

const reasonFor = async (call) =>
  Object.entries(await errorsOf(call))
    .map((error) => error.join(': '))
    .join();

describe.each(['dose', 'case', 'lab', 'flag', 'course', 'precaution'])('a %s', (kind) => {
  test('cannot come before birth, whichever is entered first', async () => {
    const { enter } = await withResident({ dateOfBirth: '2026-03-02' });
    expect(await reasonFor(enter[kind]('2026-03-01'))).toMatch(/Ada Lovell was born on 02-03-2026/);
    await accepted(enter[kind]('2026-03-02'));
    expect(await reasonFor(enter.birth('2026-03-03'))).toMatch(/^dateOfBirth: .* after their .* on 02-03-2026/);
  });

  test('cannot be entered after a death', async () => {
    const { enter } = await withResident();
    await accepted(enter.death('2026-03-04'));
    expect(await reasonFor(enter[kind]('2026-03-06'))).toMatch(/Ada Lovell died on 04-03-2026/);
    await accepted(enter[kind](kind === 'lab' ? '2026-03-05' : '2026-03-04'));
  });
});

test.each(['dose', 'case', 'lab', 'flag'])('a death cannot be put before a %s, by any route', async (kind) => {
  const { admin, path, enter } = await withResident();
  await accepted(enter[kind]('2026-03-06'));
  expect(await reasonFor(enter.death('2026-03-04'))).toMatch(/^date: Date of death .* on 06-03-2026/);
  expect(await reasonFor(admin.put(path, { dateOfDeath: '2026-03-04' }))).toMatch(/^dateOfDeath: /);
  await accepted(enter.death('2026-03-06'));
  expect(await reasonFor(admin.put(path, { dateOfDeath: '2026-03-04' }))).toMatch(/on 06-03-2026/);
});

test('a death may come before a planned course or precaution, a resolution, a result or a deleted dose', async () => {
  const { admin, enter } = await withResident();
  const infection = await accepted(enter.case('2026-03-01'));
  await accepted(
    admin.post(`/api/infection/${infection.id}/resolve`, { resolutionDate: '2026-03-09', outcome: 'Resolved' }),
  );
  await accepted(admin.delete(`/api/immunization/${(await accepted(enter.dose('2026-03-08'))).id}`));
  await accepted(enter.lab('2026-03-02'));
  await accepted(enter.course('2026-03-08'));
  await accepted(enter.precaution('2026-03-08'));
  expect(await verdict(enter.death('2026-03-04'))).toBe('200');
});

test('an edit is held to the same dates, unless it leaves them as they were stored', async () => {
  const ward = await withResident({ dateOfBirth: '1940-01-01' });
  const { admin, person, path, enter } = ward;
  const dosePath = `/api/immunization/${(await accepted(enter.dose('2026-03-06'))).id}`;
  expect(await reasonFor(admin.patch(dosePath, { date: '1926-03-06' }))).toMatch(/^date: .* born on 01-01-1940/);

  await ward.database.write(async (sql) => {
    const store = new SqlStore(sql);
    await store.put(personRecord, [{ ...(await store.get(personRecord, person.id)), dateOfBirth: '2026-03-08' }]);
  });
  await accepted(admin.patch(dosePath, { date: '2026-03-06', lotNumber: 'A1' }));
  await accepted(admin.put(path, { city: 'Elora' }));
  await accepted(enter.birth('1940-01-01'));
});

test('an onset may be up to a year before the first dated admission, whichever is entered first', async () => {
  const { admin, path, enter } = await withResident({ admissionDate: '2026-01-10' });
  expect(await reasonFor(enter.case('2024-12-01'))).toMatch(/^onsetDate: .* was admitted on 10-01-2026/);
  await accepted(enter.case('2025-01-10'));
  const [admission] = await accepted(admin.get(`${path}/stays`));
  expect(await reasonFor(admin.patch(`/api/stays/${admission.id}`, { date: '2026-02-01' }))).toMatch(
    /^date: The first admission .* onset on 10-01-2025/,
  );
  expect(await reasonFor(enter.birth('2026-01-11'))).toMatch(/"Admitted" on 10-01-2026/);
});

test('an admission that nobody dated, and a discharge, bound no onset', async () => {
  const undated = await withResident();
  expect(await verdict(undated.enter.case('2020-01-01'))).toBe('200');
  const { admin, path, enter } = await withResident({ admissionDate: '2026-01-10' });
  await accepted(admin.post(`${path}/stays`, { kind: 'discharge', date: '2026-02-01' }));
  expect(await verdict(enter.case('2026-02-03'))).toBe('200');
});

test("a merge cannot put one record's dose after the other's death", async () => {
  const { admin, admit, path, enter } = await withResident();
  await accepted(enter.dose('2026-03-06'));
  const other = await admit({ patientId: '008', admissionDate: '2026-01-01', dateOfDeath: '2026-03-01' });
  expect((await accepted(admin.get(`${path}/merge?otherId=${other.id}`))).refusal).toMatch(/dose on 06-03-2026/);
  expect(await reasonFor(admin.post(`${path}/merge`, { otherId: other.id }))).toMatch(
    /^otherId: .* dose on 06-03-2026/,
  );
});

test('an onset cannot be moved past the stay in hospital, nor isolation be years from it', async () => {
  const { admin, hire, openCase } = await openWard();
  const { id } = await openCase(await hire());
  const edit = (changes) => admin.put(`/api/symptomDetails/${id}`, changes);
  await accepted(edit({ hospitalizedDate: '2026-03-06' }));
  expect(await reasonFor(edit({ onsetDate: '2026-03-07' }))).toMatch(/^onsetDate: .*hospitalized, on 06-03-2026/);
  expect(await reasonFor(edit({ isolationStart: '2016-03-05' }))).toMatch(/^isolationStart: .*onset, on 05-03-2026/);
  expect(await reasonFor(edit({ isolationStart: '2026-03-05', isolationEnd: '2062-03-08' }))).toMatch(/^isolationEnd/);
});

test('a tick cannot be long before its outbreak, whichever is entered first', async () => {
  const { admin, declare } = await openWard();
  const path = `/api/outbreak/${(await declare({ declaredDate: '2025-03-06' })).id}`;
  const tick = (checkedDate) => admin.put(`${path}/checklist`, [{ id: 1, text: 'Call', checkedDate }]);
  expect(await reasonFor(tick('2023-03-06'))).toMatch(/^checklist.0.checkedDate: .* declared on 06-03-2025/);
  await accepted(tick('2025-03-01'));
  expect(await reasonFor(admin.patch(path, { declaredDate: '2026-03-06' }))).toMatch(
    /^declaredDate: .*"Call".*01-03-2025/,
  );
});

test('an observation or an audit cannot be later today, beyond a little skew', async () => {
  const { admin } = await openWard();
  const observe = (time) =>
    admin.post('/api/handhygiene/observations', [{ ...observation, collectionDate: `2026-03-10T${time}:00-04:00` }]);
  expect(await reasonFor(observe('14:00'))).toMatch(/collectionDate: 14:00 is later today/);
  await accepted(observe('11:04'));
  const audit = (recordedLocalTimestamp) =>
    admin.post('/api/ppe/audit', {
      facilityId: 1,
      unitId: 1,
      hcwId: 1,
      auditTypeId: 1,
      answers: { 2: 'Yes' },
      recordedLocalTimestamp,
    });
  expect(await reasonFor(audit('2026-03-10T14:00'))).toMatch(/^recordedLocalTimestamp: 14:00 is later today/);
  expect((await accepted(audit('2026-03-10'))).recordedLocalTimestamp).toBe('2026-03-10T11:00:00');
});

test("a deficiency's due date cannot have a mistyped year", async () => {
  const { admin } = await openWard();
  const { id } = await accepted(admin.post('/api/compliance', { name: 'Survey', facility: 1, assignedTo: 'A lead' }));
  const add = (dueDate) => admin.post(`/api/compliance/deficiencies/${id}`, { deficiencyType: 'F880', dueDate });
  for (const date of ['2062-04-01', '1926-04-01'])
    expect(await reasonFor(add(date))).toMatch(/^dueDate: Check the year/);
  await accepted(add('2025-04-01'));
});

test('dates that lie ahead of a slow clock block no edit that leaves them alone', async () => {
  const { admin, clock, path, enter } = await withResident();
  const [lab, course] = [await accepted(enter.lab('2026-03-09')), await accepted(enter.course('2026-03-06'))];
  const [flag] = (await accepted(enter.flag('2026-03-09'))).flags;
  const coursePath = `/api/treatment/prescriptions/${course.id}`;
  await accepted(admin.put(coursePath, { reviewed: '2026-03-09', reviewedBy: 'A nurse' }));
  clock.now = '2026-03-07T15:00:00.000Z';
  expect([
    await verdict(admin.put(`/api/labs/${lab.id}`, { notes: 'Phoned' })),
    await verdict(admin.put(coursePath, { notes: 'With food' })),
    await verdict(admin.post(`${path}/flags`, { flagId: flag.id, active: false })),
    await verdict(admin.put(`/api/labs/${lab.id}`, { collectionDate: '2026-03-08' })),
  ]).toEqual(['200', '200', '200', '422 invalid']);
});

describe('on a tablet', () => {
  const states = async (tablet) => (await tablet.outbox()).map((entry) => tablet.problemOf(entry));

  test('an impossible date is refused at once, with no network', async () => {
    const ward = await withResident({ dateOfBirth: '1940-01-01' });
    const tablet = await deviceOf(ward, 'nurse');
    await expect(
      tablet.save(recordImmunization, { ...dose, personId: ward.person.id, date: '1939-01-01' }),
    ).rejects.toMatchObject({
      details: { errors: { date: expect.stringContaining('born on 01-01-1940') } },
    });
  });

  test('a case dated by a clock in 1970 is kept', async () => {
    const ward = await withResident({ admissionDate: '2026-01-10' });
    const [tablet, now] = [await deviceOf(ward, 'nurse'), '1970-01-02T15:00:00.000Z'];
    await tablet.save(createCase, { ...giCase(), personId: ward.person.id, onsetDate: '1970-01-02' }, now);
    tablet.now = () => now;
    await tablet.sync();
    expect(await states(tablet)).toEqual([]);
  });

  test('a dose dated by a fast clock can be edited, and does not stand in the way of a death', async () => {
    const ward = await withResident();
    const [tablet, now, id] = [await deviceOf(ward, 'nurse'), '2026-03-13T15:00:00.000Z', crypto.randomUUID()];
    await tablet.save(recordImmunization, { ...dose, id, personId: ward.person.id, date: '2026-03-13' }, now);
    tablet.now = () => now;
    await tablet.sync();
    expect(await verdict(ward.admin.patch(`/api/immunization/${id}`, { lotNumber: 'A1' }))).toBe('200');
    expect(await verdict(ward.enter.death('2026-03-10'))).toBe('200');
  });
});
