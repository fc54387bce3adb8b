import { expect, test, vi } from 'vitest';
import { buildWorkbook } from '../../src/documents/workbook';
import { openImports } from './importing';
import { accepted } from './ward';

// The reader's thread exists only in a build.
vi.mock('../../src/server/imports/read-workbook-in-worker', async () => ({
  readWorkbookInWorker: (await import('../../src/domain/spreadsheets/tables/read-workbook')).readWorkbook,
}));

const HEADER = 'Staff ID,Name,Facility,Units,Category,Hire date,Termination date';
const file = (...rows) => [HEADER, ...rows.map((row) => `S1,"Stone, Sam",${row}`)].join('\n');

const spellsIn = async ({ records }) =>
  (await records('employment'))
    .filter(({ active }) => active)
    .map((row) => `${row.facilityId} [${row.unitIds}] ${row.category} ${row.startDate}..${row.endDate}`)
    .toSorted();

test('reads a spell from each row, finds nothing new the second time, and can be undone', async () => {
  const ward = await openImports();
  const rows = file('1,East; West,Agency,2024-05-01,2025-06-30', '1,West,Employee,2026-01-05,', '2,,LIP,,');
  const first = await ward.load('staff', rows);
  const spells = [
    '1 [1,2] contractor 2024-05-01..2025-06-30',
    '1 [2] employee 2026-01-05..null',
    '2 [] licensedPractitioner null..null',
  ];
  expect([first.tally, await spellsIn(ward)]).toEqual(['1 created, 2 updated', spells]);
  expect(await ward.records('person')).toMatchObject([{ status: 'C', facilities: [1, 2], unitIds: [2] }]);
  expect((await ward.load('staff', rows)).tally).toBe('3 unchanged');
  await first.undo();
  expect(await spellsIn(ward)).toEqual([]);
});

test('dates someone who is here already, and keeps the units that they worked on between', async () => {
  const ward = await openImports();
  const { id } = await ward.hire({ unitId: 1 });
  await accepted(ward.admin.put(`/api/clients/${id}`, { unitId: 2, effectiveDate: '2026-02-01' }));
  expect((await ward.load('staff', file('1,West,,2020-09-01,'))).tally).toBe('1 updated');
  expect((await ward.load('staff', file('1,West,,2020-09-01,'))).tally).toBe('1 unchanged');
  await ward.load('staff', file('1,West,,2020-09-01,2026-03-02'));
  expect(await spellsIn(ward)).toEqual(['1 [1] null 2020-09-01..2026-01-31', '1 [2] null 2026-02-01..2026-03-02']);
  expect(await ward.records('person')).toMatchObject([{ status: 'D' }]);
});

test.each(['1,East; Attic,,,', '1,,,2150-03-11,', '1,,,2026-02-02,2026-02-01'])('rejects %s', async (row) => {
  const ward = await openImports();
  expect([(await ward.load('staff', file(row))).tally, await ward.records('person')]).toEqual(['1 rejected', []]);
});

test('reads the staff export, here or in another organisation', async () => {
  const [ward, other] = [await openImports(), await openImports()];
  const { id } = await ward.hire({ facilities: [1, 2], unitIds: [1, 2], staffCategory: 'studentOrVolunteer' });
  await accepted(ward.admin.put(`/api/clients/${id}`, { unitIds: [2], staffCategory: 'employee' }));
  await ward.hire({ staffId: 'S2', firstName: 'Lee', status: 'D' });
  const workbook = buildWorkbook(await accepted(ward.admin.get('/api/employment/table/export')));
  expect((await ward.load('staff', workbook)).tally).toBe('5 unchanged');
  await other.load('staff', workbook);
  expect(await spellsIn(other)).toEqual(await spellsIn(ward));
});
