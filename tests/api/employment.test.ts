import { describe, expect, test } from 'vitest';
import { describeOutbox } from '../../src/device/describe-outbox';
import { employmentRecord } from '../../src/domain/employment/employment';
import { correctEmployment, recordEmployment } from '../../src/domain/employment/employment-commands';
import { users } from '../support/clinic';
import { deviceOf } from '../support/test-device';
import { accepted, errorsOf, keyed, NOT_IN_LIST, openWard, signedInAs, staffMember, verdict } from './ward';

// Today is 10 March 2026. Units 1 and 2 are facility 1's, and unit 3 is facility 2's.
const TODAY = '2026-03-10';

async function withStaff(fields = {}) {
  const ward = await openWard();
  const { id } = await ward.hire(fields);
  const rows = async () => (await accepted(ward.admin.get(`/api/clients/${id}/employment`))).toReversed();
  const dated = (date, assumed) => (date ?? '') + (assumed ? '?' : '');
  return {
    ...ward,
    id,
    rows,
    person: () => accepted(ward.admin.get(`/api/clients/${id}`)),
    edit: (changes) => ward.admin.put(`/api/clients/${id}`, changes),
    add: (spell) => ward.admin.post('/api/employment', { clientId: id, facId: 1, ...spell }),
    /** Such as "1 [2] 2026-01-05..2026-03-10?", where "?" marks an assumed date. */
    spells: async () =>
      (await rows())
        .map(
          (row) =>
            `${row.facId} [${row.unitIds}] ${dated(row.startDate, row.startAssumed)}..${dated(row.endDate, row.endAssumed)}`,
        )
        .toSorted(),
  };
}

describe('adding staff', () => {
  test('leaves a start that nobody gave unknown', async () => {
    expect(await (await withStaff({ unitId: 2 })).spells()).toEqual(['1 [2] ..']);
  });

  test('gives each facility a spell with its own units', async () => {
    const job = { facilities: [1, 2], unitIds: [3, 2, 1], hireDate: '2026-01-05', staffCategory: 'contractor' };
    const { spells, person, rows, count } = await withStaff(job);
    expect(await spells()).toEqual(['1 [2,1] 2026-01-05..', '2 [3] 2026-01-05..']);
    expect((await rows()).map(({ category }) => category)).toEqual(['contractor', 'contractor']);
    expect(await person()).toMatchObject({ unitId: 2, unitIds: [3, 2, 1], staffCategory: 'contractor' });
    expect(await count('/api/clients?unitIds=1&staffCategory=contractor')).toBe(1);
    expect(await count('/api/clients?staffCategory=employee')).toBe(0);
  });

  test.each([
    [{ hireDate: '2026-01-05', endDate: '2026-02-01' }, ['1 [] 2026-01-05..2026-02-01']],
    [{ status: 'D', hireDate: '2026-01-05' }, [`1 [] 2026-01-05..${TODAY}?`]],
    [{ status: 'D' }, []],
  ])('records someone who has left: %j', async (fields, expected) => {
    const { spells, person } = await withStaff(fields);
    expect([(await person()).status, await spells()]).toEqual(['D', expected]);
  });

  test.each([
    [{ hireDate: '2026-03-11' }, { hireDate: 'Date cannot be in the future' }],
    [{ hireDate: '1980-01-01', dateOfBirth: '1990-01-01' }, { hireDate: 'Date cannot be before the date of birth' }],
    [{ hireDate: '2026-02-02', endDate: '2026-02-01' }, { endDate: 'The last day cannot be before the first' }],
    [{ unitIds: [3] }, { unitIds: 'Choose units of the facilities where they work' }],
  ])('refuses %j', async (fields, errors) => {
    const { admin } = await openWard();
    expect(await errorsOf(admin.post('/api/clients', { ...staffMember, ...fields }))).toEqual(errors);
  });
});

describe('editing staff', () => {
  test('ends employment today, and takes that back if they are activated at once', async () => {
    const { edit, spells } = await withStaff({ hireDate: '2026-01-05' });
    await accepted(edit({ status: 'D' }));
    expect(await spells()).toEqual([`1 [] 2026-01-05..${TODAY}?`]);
    await accepted(edit({ status: 'C' }));
    expect(await spells()).toEqual(['1 [] 2026-01-05..']);
  });

  test('keeps the gap before someone is hired again', async () => {
    const { edit, spells } = await withStaff({ unitId: 1 });
    await accepted(edit({ status: 'D', effectiveDate: '2026-01-31' }));
    await accepted(edit({ status: 'C' }));
    expect(await spells()).toEqual(['1 [1] ..2026-01-31', `1 [1] ${TODAY}?..`]);
  });

  test('keeps the unit that they worked on before', async () => {
    const { edit, spells, person } = await withStaff({ unitId: 1 });
    await accepted(edit({ unitIds: [1, 2], effectiveDate: '2026-03-01' }));
    // The whole record is sent back, with only its `unitId` changed.
    await accepted(edit({ ...(await person()), unitId: 2 }));
    expect(await spells()).toEqual([`1 [1,2] 2026-03-01..${TODAY}?`, '1 [1] ..2026-02-28', `1 [2] ${TODAY}?..`]);
    expect(await person()).toMatchObject({ unitId: 2, unitIds: [2] });
  });

  test('keeps the facility that they worked at before', async () => {
    const { edit, spells } = await withStaff({ unitId: 1 });
    await accepted(edit({ facId: 2, unitId: 3 }));
    expect(await spells()).toEqual([`1 [1] ..${TODAY}?`, `2 [3] ${TODAY}?..`]);
  });

  test('fills in a first category, and dates a change of it', async () => {
    const { edit, rows } = await withStaff();
    await accepted(edit({ staffCategory: 'studentOrVolunteer' }));
    await accepted(edit({ staffCategory: 'employee', effectiveDate: '2026-02-01' }));
    await accepted(edit({ city: 'Elora' }));
    expect(await rows()).toMatchObject([
      { category: 'studentOrVolunteer', startDate: null, endDate: '2026-01-31' },
      { category: 'employee', startDate: '2026-02-01', endDate: null },
    ]);
  });

  test('leaves no gap when a death is taken back', async () => {
    const { edit, spells } = await withStaff({ hireDate: '2026-01-05' });
    await accepted(edit({ dateOfDeath: '2026-02-01' }));
    await accepted(edit({ dateOfDeath: null, status: 'C' }));
    expect(await spells()).toEqual(['1 [] 2026-01-05..']);
  });

  test('ends employment with a death, and follows its correction', async () => {
    const { edit, spells, add } = await withStaff({ hireDate: '2026-01-05' });
    expect(await errorsOf(edit({ dateOfDeath: '2026-01-04' }))).toHaveProperty('dateOfDeath');
    await accepted(edit({ dateOfDeath: '2026-02-01' }));
    await accepted(edit({ dateOfDeath: '2026-02-03' }));
    expect(await spells()).toEqual(['1 [] 2026-01-05..2026-02-03?']);
    expect(await errorsOf(add({}))).toEqual({ endDate: 'Give the last day, because they have died' });
  });

  test('refuses a change from before they began, and a birth after it', async () => {
    const { edit } = await withStaff({ hireDate: '2026-01-05' });
    expect(await errorsOf(edit({ status: 'D', effectiveDate: '2026-01-04' }))).toHaveProperty('effectiveDate');
    expect(await errorsOf(edit({ dateOfBirth: '2026-02-01' }))).toHaveProperty('dateOfBirth');
  });
});

describe('spells', () => {
  test("decide the person's status, places and standing as a provider", async () => {
    const { admin, add, rows, person } = await withStaff({ unitId: 1, providerType: 'Yes' });
    const [first] = await rows();
    await accepted(admin.patch(`/api/employment/${first.id}`, { endDate: '2026-01-31' }));
    expect(await person()).toMatchObject({ status: 'D', facilities: [1], unitId: 1 });
    expect(await accepted(admin.get('/api/providers'))).toEqual([]);
    const second = await accepted(add({ facId: 2, unitIds: [3], startDate: '2026-03-01', category: 'contractor' }));
    expect(await person()).toMatchObject({ status: 'C', facId: 2, facilities: [2], staffCategory: 'contractor' });
    await accepted(admin.delete(`/api/employment/${second.id}`));
    expect(await person()).toMatchObject({ status: 'D', facId: 1, unitIds: [1] });
  });

  test('refuse what cannot be', async () => {
    const { admin, add, admit, rows } = await withStaff({ hireDate: '2026-01-05' });
    const path = `/api/employment/${(await rows())[0].id}`;
    expect(await errorsOf(admin.patch(path, { endDate: '2026-01-04' }))).toHaveProperty('endDate');
    expect(await errorsOf(admin.patch(path, { endDate: '2026-03-11' }))).toHaveProperty('endDate');
    expect(await errorsOf(add({ unitIds: [3] }))).toEqual({ unitIds: NOT_IN_LIST });
    expect(await errorsOf(add({ clientId: (await admit()).id }))).toEqual({ clientId: 'Only staff have employment' });
  });

  test('are on the timeline', async () => {
    const { admin, id } = await withStaff({ hireDate: '2026-01-05', endDate: '2026-02-01' });
    expect((await accepted(admin.get(`/api/clients/${id}/timeline`))).events).toMatchObject([
      { date: '2026-02-01', title: 'Ended work' },
      { date: '2026-01-05', title: 'Began work' },
    ]);
  });

  test('of two merged records are all kept, and someone hired again is active', async () => {
    const { admin, id, hire, spells, person } = await withStaff({ hireDate: '2025-01-06', endDate: '2025-06-30' });
    const again = await hire({ staffId: 'S2', unitId: 2, hireDate: '2026-02-01' });
    await accepted(admin.post(`/api/clients/${id}/merge`, { otherId: again.id }));
    expect(await spells()).toEqual(['1 [2] 2026-02-01..', '1 [] 2025-01-06..2025-06-30']);
    expect(await person()).toMatchObject({ status: 'C', unitId: 2 });
  });

  test('are changed only by those who see staff, at their own facilities', async () => {
    const ward = await withStaff({ facilities: [1, 2], unitIds: [3], staffCategory: 'employee' });
    const [here, there] = (await ward.rows()).toSorted((a, b) => a.facId - b.facId);
    const ending = { endDate: TODAY };
    expect(await verdict(ward.nurse.patch(`/api/employment/${here.id}`, ending))).toBe('404 not-found');
    expect(await verdict(ward.nurse.get(`/api/clients/${ward.id}/employment`))).toBe('403 forbidden');
    const manager = await signedInAs(ward, [...users.nurse.roles, 'ROLE_ADMIN_STAFF']);
    expect(await verdict(manager.patch(`/api/employment/${there.id}`, ending))).toBe('403 facility-forbidden');
    expect(await verdict(manager.put(`/api/clients/${ward.id}`, { unitIds: [] }))).toBe('403 facility-forbidden');
    await accepted(manager.put(`/api/clients/${ward.id}`, { unitIds: [3, 1] }));
    const held = await (await deviceOf(ward, 'nurse')).records(employmentRecord);
    expect(new Set(held.map(({ category }) => category))).toEqual(new Set([null]));
  });

  test('are entered offline', async () => {
    const ward = await withStaff();
    const [[first], device] = [await ward.rows(), await deviceOf(ward, 'admin')];
    await device.save(correctEmployment, { id: first.id, endDate: '2026-01-31', from: { endDate: null } });
    await device.save(recordEmployment, { personId: ward.id, facilityId: 1, unitIds: [2], startDate: '2026-03-01' });
    expect(JSON.stringify(await describeOutbox(device.account))).toContain('Employment of Sam Stone');
    await device.sync();
    expect(await ward.spells()).toEqual(['1 [2] 2026-03-01..', '1 [] ..2026-01-31']);
  });
});

test('entries that a tablet queued in the shape of 0.1.0 take effect on the days that they were made', async () => {
  const { queuedBy, admin } = await openWard();
  const [tablet, id] = [queuedBy('admin'), crypto.randomUUID()];
  const on = (day) => keyed(undefined, { 'x-entered-at': `${day}T15:00:00.000Z` });
  await accepted(tablet.post('/api/clients', { ...staffMember, id, facilities: [1], unitId: 1 }, on('2026-03-02')));
  await accepted(tablet.put(`/api/clients/${id}`, { unitId: 2, from: { unitId: 1 } }, on('2026-03-04')));
  await accepted(tablet.put(`/api/clients/${id}`, { status: 'D', from: { status: 'C' } }, on('2026-03-06')));
  expect(await accepted(admin.get(`/api/clients/${id}/employment`))).toMatchObject([
    { unitIds: [2], startDate: '2026-03-04', endDate: '2026-03-06' },
    { unitIds: [1], startDate: null, endDate: '2026-03-04' },
  ]);
});

test("a staff member's records count on the unit of their day, and for the days of their employment", async () => {
  const { id, edit, openCase, prescribe } = await withStaff({ unitId: 1 });
  await accepted(edit({ unitId: 2, effectiveDate: '2026-03-06' }));
  await accepted(edit({ status: 'D', effectiveDate: '2026-03-08' }));
  expect(await openCase({ id }, { onsetDate: '2026-03-05' })).toMatchObject({ unitId: 1 });
  expect(await prescribe({ id }, { startDate: '2026-03-06' })).toMatchObject({ unitId: 2, days: 3 });
});

test.each([
  ['is still employed', { hireDate: '2026-01-05' }, ['1 [] 2026-01-05..']],
  ['left on the day that it was added', { hireDate: '2026-01-05', endDate: TODAY }, [`1 [] 2026-01-05..${TODAY}`]],
  [
    'had left before it was added',
    { hireDate: '2026-01-05', endDate: '2026-02-01' },
    ['1 [] 2026-01-05..2026-02-01', `1 [] ${TODAY}?..`],
  ],
])('an undated duplicate takes its dates from a kept record that %s', async (_, dates, expected) => {
  const { id, hire, admin, spells } = await withStaff(dates);
  const duplicate = await hire({ staffId: 'S2' });
  const { result } = await accepted(admin.get(`/api/clients/${id}/merge?otherId=${duplicate.id}`));
  expect(result.employment.map(({ startDate }) => startDate)).toEqual(expected.map((each) => each.slice(5, 15)));
  await accepted(admin.post(`/api/clients/${id}/merge`, { otherId: duplicate.id }));
  expect(await spells()).toEqual(expected);
  await accepted(admin.post(`/api/clients/${id}/unmerge`, { otherId: duplicate.id }));
  expect(await accepted(admin.get(`/api/clients/${duplicate.id}/employment`))).toMatchObject([
    { startDate: null, endDate: null },
  ]);
});

test('a lab result follows a corrected date to the unit of that day', async () => {
  const { id, edit, addLab, admin } = await withStaff({ hireDate: '2026-01-05', unitIds: [1] });
  await accepted(edit({ unitIds: [2], effectiveDate: '2026-03-01' }));
  const lab = await addLab({ id });
  const corrected = await accepted(admin.put(`/api/labs/${lab.id}`, { collectionDate: '2026-02-20' }));
  expect([lab.unitId, corrected.unitId]).toEqual([2, 1]);
});

test('someone whose last employment is deleted has no unit', async () => {
  const { rows, admin, person } = await withStaff({ unitIds: [1] });
  await accepted(admin.delete(`/api/employment/${(await rows())[0].id}`));
  expect(await person()).toMatchObject({ unitId: null, unitIds: [] });
});

test('a merge and its undo leave the unit of a case from before an undated change', async () => {
  const { id, edit, hire, openCase, readCase, admin } = await withStaff({ hireDate: '2026-01-05', unitIds: [1] });
  const infection = await openCase({ id }, { onsetDate: TODAY });
  await accepted(edit({ unitIds: [2] }));
  const duplicate = await hire({ staffId: 'S2', facId: 2 });
  for (const action of ['merge', 'unmerge']) {
    await accepted(admin.post(`/api/clients/${id}/${action}`, { otherId: duplicate.id }));
    expect((await readCase(infection.id)).unitId).toBe(1);
  }
});
