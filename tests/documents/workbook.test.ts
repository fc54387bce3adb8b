import readWorkbook from 'read-excel-file/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { read } from 'xlsx';
import { buildWorkbook } from '../../src/documents/workbook';
import { report, table } from './sample-report';

const sheetsOf = (changes) => readWorkbook(Buffer.from(buildWorkbook(report(changes))));
const oneRow = (cells) => ({
  tables: [
    table(
      'Cells',
      cells.map((_, at) => `Column ${at}`),
      [cells],
    ),
  ],
});
const valuesOf = async (cells) => (await sheetsOf(oneRow(cells)))[0].data[2];
/** The independent reader gives only values. Formats, formulas and widths need the writer's own. */
const styledSheet = (changes) => read(buildWorkbook(report(changes)), { cellStyles: true }).Sheets['Hand hygiene'];

test('puts one details row, the header, the rows and the totals on the first sheet', async () => {
  const rows = [
    ['East', 3],
    ['West', null],
  ];
  expect(await sheetsOf({ tables: [table('By unit', ['Unit', 'Missed'], rows, ['Total', 3])] })).toEqual([
    {
      sheet: 'Hand hygiene',
      data: [['Hand hygiene · Résidence Sainte-Thérèse · All units', null], ['Unit', 'Missed'], ...rows, ['Total', 3]],
    },
  ]);
});

test('gives each further table a sheet, and keeps the notes apart on the last', async () => {
  const tables = [table('By unit', ['Unit'], [['East']]), table('By week', ['Week'], [['W1-2026']])];
  const sheets = await sheetsOf({ tables, notes: ['First note', 'Second note'] });
  expect(sheets.map(({ sheet }) => sheet)).toEqual(['Hand hygiene', 'By week', 'Notes']);
  expect(sheets[1].data.slice(1)).toEqual([['Week'], ['W1-2026']]);
  expect(sheets[2].data).toEqual([['First note'], ['Second note']]);
});

test('makes sheet names that Excel accepts from any titles', async () => {
  const long = 'Compliance by health care worker type';
  const titles = [
    'First',
    'In/out: [all]?',
    long,
    long,
    'notes',
    'HAND HYGIENE',
    'History',
    '***',
    "'Quoted'",
    'A & <B>',
  ];
  const sheets = await sheetsOf({ tables: titles.map((title) => table(title, ['A'], [])), notes: ['A note'] });
  expect(sheets.map(({ sheet }) => sheet)).toEqual([
    'Hand hygiene',
    'In out all',
    'Compliance by health care worke',
    'Compliance by health care w (2)',
    'notes (2)',
    'HAND HYGIENE (2)',
    'History (2)',
    'Table',
    'Quoted',
    'A & <B>',
    'Notes',
  ]);
});

test.each([
  ['Staff', 'Cedar Lodge', 'Dec 2026', 'Staff Cedar Lodge Dec 2026'],
  ['Infection Rates', 'Résidence de l’Étang', 'Oct-Dec 2026', 'Infection RDL Oct-Dec 2026'],
  ['Infection Rates', 'Cedar Lodge', 'Oct-Dec 2026', 'Infection Rates CL Oct-Dec 2026'],
  ['Lab Results', '12 facilities', 'Oct26-Jan27', 'Lab Results 12 fac Oct26-Jan27'],
  ['Staff', 'A/B [North]', 'Dec 2026', 'Staff A B North Dec 2026'],
])('names the first sheet of %s at %s by report, facility and period', async (title, facility, months, name) => {
  expect((await sheetsOf({ title, covers: { facility, months } }))[0].sheet).toBe(name);
});

test('still writes a sheet for a report with no table', async () => {
  expect(await sheetsOf({ details: [] })).toEqual([{ sheet: 'Hand hygiene', data: [['Hand hygiene']] }]);
});

test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago', 'America/Toronto'])(
  'writes the same dates and times on a machine in %s',
  async (zone) => {
    vi.stubEnv('TZ', zone);
    onTestFinished(() => void vi.unstubAllEnvs());
    // Toronto's clocks skipped 02:15 that night.
    const values = await valuesOf([{ date: '1931-07-04' }, { date: '2026-03-08', time: '02:15' }]);
    expect(values).toEqual([new Date('1931-07-04T00:00Z'), new Date('2026-03-08T02:15Z')]);
  },
);

test.each([
  ['DD-MM-YYYY', '04-03-2026'],
  ['MM/DD/YYYY', '03/04/2026'],
  ['YYYY-MM-DD', '2026-03-04'],
])('shows real dates as %s', async (dateFormat, shown) => {
  const changes = { ...oneRow([{ date: '2026-03-04' }, { date: '2026-03-04', time: '23:59' }]), dateFormat };
  const sheet = styledSheet(changes);
  expect([sheet.A3.w, sheet.B3.w]).toEqual([shown, `${shown} 23:59`]);
  expect((await sheetsOf(changes))[0].data[2][0]).toEqual(new Date('2026-03-04T00:00Z'));
});

test('writes a date from before Excel’s calendar as text', async () => {
  expect(await valuesOf([{ date: '1900-01-01' }])).toEqual(['01-01-1900']);
});

test('writes a percentage as a fraction that shows as a percentage', () => {
  expect(styledSheet(oneRow([{ percent: 87.5 }])).A3).toMatchObject({ t: 'n', v: 0.875, w: '87.5%' });
});

test('keeps text as text, whatever it looks like', async () => {
  const texts = ['=1+1', '+1', '@SUM(A1)', '00123', '2026-03-04', 'Nguyễn <Łukasz> & Zoë'];
  expect(await valuesOf(texts)).toEqual(texts);
  expect(styledSheet(oneRow(texts)).A3).not.toHaveProperty('f');
});

test('marks the cut in a text that is too long for one cell', async () => {
  expect(await valuesOf(['x'.repeat(40_000)])).toEqual([`${'x'.repeat(32_766)}…`]);
});

test('fits columns to their content, within a limit, and not to the details row', () => {
  const widths = styledSheet(oneRow([1, 'x'.repeat(30), 'x'.repeat(500)]))['!cols'].map(({ wch }) => Math.round(wch));
  expect(widths).toEqual([10, 32, 62]);
});

test('writes every row of a long table', async () => {
  const rows = Array.from({ length: 12_000 }, (_, at) => [at]);
  const [{ data }] = await sheetsOf({ tables: [table('Long', ['Number'], rows)] });
  expect(data.slice(2)).toEqual(rows);
});
