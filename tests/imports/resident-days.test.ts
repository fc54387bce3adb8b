import { expect, test } from 'vitest';
import { buildWorkbook } from '../../src/documents/workbook';
import { readUpload } from '../../src/domain/resident-days/read-upload';
import { readWorkbook } from '../../src/domain/spreadsheets/tables/read-workbook';
import { accepted, openWard } from '../api/ward';

/** The template of the first facility, for December to February, changed by `fill` and read back. */
async function uploading(fill) {
  const { admin } = await openWard();
  const template = await accepted(admin.post('/api/treatment/resident-days/template/export', { facIds: [1] }));
  const reference = await accepted(admin.get('/api/organization/reference'));
  const units = reference.units.map((unit) => ({ ...unit, facilityId: unit.facId }));
  fill(template.tables[0].rows, template.tables[0].columns);
  return readUpload(await readWorkbook(buildWorkbook(template)), { ...reference, units, today: '2026-03-10' });
}

test('a blank keeps and 0 overwrites; a thousands comma, a retyped month and an added total do no harm', async () => {
  const entries = await uploading((rows, columns) => {
    rows[0].splice(4, 3, 0, null, '1,240');
    rows[1][5] = ' 31 ';
    rows.push(['Total', null, null, null, 0, 31, 1240]);
    columns[6] = { date: '2026-02-01' };
  });
  expect(entries).toEqual([
    { facilityId: 1, unitId: 1, year: 2025, month: 12, total: 0 },
    { facilityId: 1, unitId: 1, year: 2026, month: 2, total: 1240 },
    { facilityId: 1, unitId: 2, year: 2026, month: 1, total: 31 },
  ]);
});

test.each([
  ['Row 3: FacID 2 is Test Harbour, not Test Lodge', (rows) => (rows[0][1] = 2)],
  ['Row 3: FacID 9 is not a facility', (rows) => (rows[0][1] = 9)],
  ['Row 4: UnitID 1 is East, not West', (rows) => (rows[1][3] = 1)],
  ['Row 4: UnitID 3 is not a unit of Test Lodge', (rows) => (rows[1][3] = 3)],
  ['Row 3, 2025-12: "30.5" is not a whole number', (rows) => (rows[0][4] = 30.5)],
  ['Row 3, 2025-12: "-4" is not a whole number', (rows) => (rows[0][4] = -4)],
  ['Row 5, 2025-12: this unit and month are in the file twice', (rows) => rows.push(Object.assign(rows[0], { 4: 1 }))],
  ['The UnitID column is missing', (_, columns) => (columns[3] = 'Wing')],
  ['This is not the resident days template', (_, columns) => columns.fill('Name')],
  ['This file holds no resident days', () => {}],
])('says: %s', async (message, fill) => {
  await expect(uploading(fill)).rejects.toThrow(message);
});
