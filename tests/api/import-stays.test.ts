import { expect, test } from 'vitest';
import { openImports } from './importing';
import { accepted } from './ward';

const NAMES = ['Al', 'Bo', 'Cy'];
const roster = (...rows) =>
  ['MRN,First,Last,Bed,Status,Admitted', ...rows.map((row, at) => `${at + 1},${NAMES[at]},Low,${row}`)].join('\n');

async function openRoster(...rows) {
  const ward = await openImports();
  await ward.load('residents', roster(...rows));
  const people = async () => (await ward.records('person')).toSorted((a, b) => a.patientId - b.patientId);
  const [{ id }] = await people();
  return {
    ...ward,
    beds: async () => (await people()).map(({ bedId }) => bedId),
    record: (stay) => accepted(ward.nurse.post(`/api/clients/${id}/stays`, stay)),
    /** Of the first resident. */
    stays: async () =>
      (await ward.records('stay'))
        .filter(({ personId, active }) => personId === id && active)
        .toSorted((a, b) => a.position - b.position)
        .map(({ kind, date, dateAssumed }) => `${kind} ${dateAssumed ? 'today' : date}`),
  };
}

test.each(['2026-02-01', ''])('corrects an admission of "%s", and resident days follow', async (was) => {
  const { load, stays, admin } = await openRoster(`101-A,,${was}`);
  const corrected = await load('residents', roster('101-A,,2025-02-01'));
  expect(corrected).toMatchObject({ tally: '1 updated', changes: [{ fields: [{ field: 'admissionDate' }] }] });
  expect(await stays()).toEqual(['admit 2025-02-01']);
  const days = await accepted(admin.get('/api/census/resident-days?facId=1&start=2025-01-01&end=2025-02-28'));
  expect(days).toMatchObject([{ month: 2, total: 28 }]);
  expect((await load('residents', roster('101-A,,2025-02-01'))).tally).toBe('1 unchanged');
});

test.each([{ kind: 'move', unitId: 2, bedId: 4 }, { kind: 'discharge' }])(
  'corrects an admission, and keeps the $kind that was recorded since',
  async (stay) => {
    const { load, stays, record, beds } = await openRoster('101-A,Active,2026-02-01');
    await record({ ...stay, date: '2026-03-01' });
    const options = { takeFile: 'all' };
    expect((await load('residents', roster('101-A,Active,2026-02-01'), options)).tally).toBe('1 skipped');
    expect((await load('residents', roster('101-A,Active,2026-01-20'))).tally).toBe('1 updated');
    expect([await stays(), await beds()]).toEqual([
      ['admit 2026-01-20', `${stay.kind} 2026-03-01`],
      [stay.bedId ?? null],
    ]);
  },
);

test('reads an admission after a discharge as a readmission, and corrects that one next', async () => {
  const { load, stays, record } = await openRoster('101-A,Active,2025-02-01');
  await record({ kind: 'discharge', date: '2025-06-01' });
  for (const date of ['2026-01-05', '2026-01-06']) await load('residents', roster(`101-B,Active,${date}`));
  expect(await stays()).toEqual(['admit 2025-02-01', 'discharge 2025-06-01', 'admit 2026-01-06']);
});

test.each([
  ['', ['admit 2025-02-01']],
  ['2025-05-01', ['admit 2025-02-01', 'discharge 2025-05-01']],
])('saves a discharge date of "%s", and then its correction', async (was, expected) => {
  const { load, stays } = await openRoster(',,2025-02-01');
  const left = (date) =>
    `MRN,First,Last,Admitted,Date discharged\n1,Al,Low,2025-02-01,${date}\n2,Bo,Low,2025-02-01,${date}`;
  await load('residents', left(was));
  expect(await stays()).toEqual(expected);
  expect((await load('residents', left('2025-06-01'))).tally).toBe('2 updated');
  expect(await stays()).toEqual(['admit 2025-02-01', 'discharge 2025-06-01']);
  expect((await load('residents', left('2025-06-01'))).tally).toBe('2 unchanged');
});

test('dates the discharge of a new resident, and does not repeat it after a readmission', async () => {
  const { load, records, nurse } = await openImports();
  const file = 'MRN,Name,Admitted,Date discharged\n1,Al Low,2025-02-01,2025-06-01';
  await load('residents', file);
  expect((await records('stay')).map(({ date }) => date).toSorted()).toEqual(['2025-02-01', '2025-06-01']);
  await accepted(nurse.post(`/api/clients/${(await records('person'))[0].id}/stays`, { kind: 'admit' }));
  expect((await load('residents', file, { takeFile: 'all' })).tally).toBe('1 skipped');
});

test('admits someone whom a line list had added', async () => {
  const { load, records } = await openImports();
  await load('cases', 'MRN,First,Last,Onset,Site\n1,Al,Low,2026-03-01,GI', { createPeople: true });
  expect((await load('residents', roster('101-A,Active,2025-02-01'))).tally).toBe('1 updated');
  expect((await records('stay')).filter(({ active }) => active)).toMatchObject([{ date: '2025-02-01', until: null }]);
});

test('asks before it replaces an admission date that was typed', async () => {
  const { load, admit } = await openImports();
  await admit({ admissionDate: '2026-01-01' });
  expect((await load('residents', 'MRN,Name,Admitted\n007,Ada Lovell,2025-01-01')).questions).toMatchObject([
    { fields: [{ field: 'admissionDate', before: '2026-01-01', after: '2025-01-01' }] },
  ]);
});

test.each([
  ['a swap', ['101-B', '101-A', '102-A'], [2, 1, 3], '2 updated, 1 unchanged'],
  ['a ring', ['101-B', '102-A', '101-A'], [2, 3, 1], '3 updated'],
  ['a ring the other way', ['102-A', '101-A', '101-B'], [3, 1, 2], '3 updated'],
])('imports %s of beds as one move each, and undoes it', async (_, labels, bedIds, tally) => {
  const { load, stays, beds } = await openRoster('101-A,,2026-01-01', '101-B,,2026-01-01', '102-A,,2026-01-01');
  const moved = roster(...labels.map((label) => `${label},,`));
  expect((await load('residents', moved, {}, true)).tally).toBe(tally);
  const { undo, changes } = await load('residents', moved);
  expect(changes.map(({ fields }) => fields.map(({ field }) => field).join())).toEqual(changes.map(() => 'bedId'));
  expect([await beds(), await stays()]).toEqual([bedIds, ['admit 2026-01-01', 'move today']]);
  expect((await load('residents', moved)).tally).toBe('3 unchanged');
  expect([(await undo()).kept, await beds()]).toEqual([0, [1, 2, 3]]);
});

test('a swap waits whole for the answer about one of the two', async () => {
  const { load, beds, records, nurse } = await openRoster('101-A,,', '101-B,,');
  await accepted(nurse.put(`/api/clients/${(await records('person'))[0].id}`, { city: 'Ayr' }));
  expect((await load('residents', roster('101-B,,', '101-A,,'))).tally).toBe('2 rejected, 1 held');
  expect(await beds()).toEqual([1, 2]);
  await load('residents', roster('101-B,,', '101-A,,'), { takeFile: 'all' });
  expect(await beds()).toEqual([2, 1]);
});
