import { expect, test } from 'vitest';
import { dateCell, read, readAs, valuesOf, workbook } from './sample-files';

test.each([
  [417, '00000', '00417'],
  [1_234_567, '00000', '1234567'],
  [4017, '000\\-000', '004-017'],
  [417, '"R&"0000', 'R&0417'],
  [41_700, '#,##0', '41700'],
  [417, '0.00', '417'],
  [417, '0" days"', '417'],
])('reads the ID %d in the format %s as %s', async (v, z, externalId) => {
  const rows = [
    ['ID', 'Name'],
    [{ t: 'n', v, z }, 'A, B'],
    [{ t: 'n', v, z, f: 'A2' }, 'A, B'],
    [{ t: 's', v: '9', z }, 'A, B'],
  ];
  expect((await valuesOf(workbook({ rows }))).map((row) => row.externalId)).toEqual([externalId, externalId, '9']);
});

test('gives each row the value of a cell that is merged down it', async () => {
  const rows = [
    ['Unit', 'ID', 'Name'],
    ['Birch', 1, 'A, B'],
    [null, 2, 'A, B'],
    [null, 3, 'A, B'],
  ];
  const bytes = workbook({ Cover: [['Read me']], 'East & West': rows }, ['A2:A3']);
  expect((await valuesOf(bytes)).map((row) => row.unit)).toEqual(['Birch', 'Birch', undefined]);
});

test('reads a time to the minute that Excel shows', async () => {
  const rows = [
    ['ID', 'Onset', 'Onset time'],
    [1, dateCell(46_056), { t: 'n', v: 0.354166666666666, z: 'h:mm' }],
  ];
  expect((await readAs('cases', workbook({ rows }))).rows[0].values.onsetTime).toContain('08:30');
});

test.each([
  'Total,2,',
  'Total,,142003',
  ',Grand total:,2',
  'Total residents: 2,,',
  'Birch subtotal,,2 residents',
  'Totaux,,100%',
  'Count,2,',
])('leaves out the row "%s", and says so', async (total) => {
  const { rows, notes } = await read(`ID,Last,First\n1,Fable,Zoé\n${total}\n2,Mock,Abel`);
  expect([rows.map((row) => row.line), notes]).toMatchObject([[2, 4], [{ line: 3 }]]);
});

test('keeps a resident called Total', async () => {
  expect(await valuesOf('Last,First,ID\nTotal,Abel,1\nCount,Zoé,2')).toHaveLength(2);
  expect(await valuesOf('Name;ID\nTotal, Abel;1\nCount Mock;2')).toHaveLength(2);
});

test.each([
  ['Birth day,Birth month,Birth year', '3,4,1938'],
  ['DOB_YYYY,DOB_MM,DOB_DD', '1938.0,04,03'],
  ['Month of birth,Day of birth,Year of birth', 'April,3,38'],
  ['Jour de naissance,Mois de naissance,Année de naissance', '3,avril,1938'],
  ['Date of birth,,\n,,Day,Month,Year', '3,4,1938'],
])('reads a birth date under %j', async (headers, parts) => {
  expect(await valuesOf(`ID,Name,${headers}\n1,Mock,${parts}\n2,Fable,,,`)).toEqual([
    { externalId: '1', name: 'Mock', dateOfBirth: '1938-04-03' },
    { externalId: '2', name: 'Fable' },
  ]);
});

test.each([',,1938', '4,25,1938', '31,4,1938'])('rejects the day, month and year %s', async (parts) => {
  const { rows } = await read(`ID,Name,Birth day,Birth month,Birth year\n1,Mock,${parts}`);
  expect(rows[0].problems).toMatchObject([{ field: 'dateOfBirth' }]);
});

test('reads any other date from three columns', async () => {
  const { rows } = await readAs('observations', 'Year,Month,Day,Action\n2026,2,3,Rub');
  expect(rows[0].values.collectionDate).toBe('2026-02-03');
});

test.each([
  ['residents', 'ID,Name,Most recent adm.\n1,Mock', 'admissionDate'],
  ['residents', 'ID,Name,D/C date\n1,Mock', 'dischargeDate'],
  ['staff', 'ID,Name,Joined\n1,Mock', 'hireDate'],
  ['cases', 'ID,Onset,Well again on\n1,2026-02-01', 'resolutionDate'],
  ['treatments', 'ID,Drug,Start,CourseCompleted\n1,Amoxicillin,2026-02-01', 'endDate'],
  ['outbreaks', 'Site,Declared,Closed out\nGI,2026-02-01', 'resolvedDate'],
])('asks about a column of dates that it would ignore, in %s: %j', async (kind, start, field) => {
  const list = `${start},2026-02-03`;
  const last = `#${start.split('\n')[0].split(',').length}`;
  await expect(readAs(kind, list)).rejects.toMatchObject({ option: 'map', message: expect.stringContaining(field) });
  expect((await readAs(kind, list, { map: { [field]: last } })).rows[0].values[field]).toBe('2026-02-03');
  expect((await readAs(kind, list, { map: { [field]: '' } })).rows[0].values[field]).toBeUndefined();
});

test('asks nothing about other columns', async () => {
  const { ignoredColumns } = await read(
    'ID,Name,Admitted from,Last review,Hospital admission\n1,Mock,Home,2026-02-03,2026-02-03',
  );
  expect(ignoredColumns).toHaveLength(3);
});

test('reads a whole number that was exported as a decimal', async () => {
  expect(await valuesOf('ID,Name,Room\n7.0,Mock,101.0')).toEqual([{ externalId: '7', name: 'Mock', room: '101' }]);
});

test.each([
  ['00000_ ', '00417'],
  ['[$-409]00000', '00417'],
  ['"00"#', '00417'],
  ['\\0#', '0417'],
  ['0_ ', '417'],
  ['[$$-409]0', '417'],
])('reads an ID in the format %s as Excel shows it', async (z, shown) => {
  const rows = [
    ['MRN', 'Name'],
    [{ t: 'n', v: 417, z }, 'Zoé Fable'],
  ];
  expect(await valuesOf(workbook({ rows }))).toMatchObject([{ patientId: shown }]);
});

test('reads a date in three columns with short names', async () => {
  const values = await valuesOf('ID,Name,Birth Yr,Birth Mo,Birth Day\n1,Zoé Fable,1938,3,5');
  expect(values).toMatchObject([{ dateOfBirth: '1938-03-05' }]);
});

test.each([
  ['residents', 'Date In', 'admissionDate'],
  ['residents', 'Placement date', 'admissionDate'],
  ['residents', 'Date Out', 'dischargeDate'],
  ['residents', 'Exit date', 'dischargeDate'],
  ['residents', 'End date', 'dischargeDate'],
  ['residents', 'Expired', 'dateOfDeath'],
  ['treatments', 'Last day', 'endDate'],
  ['treatments', 'To', 'endDate'],
])('asks about a column of %s called "%s"', async (kind, header, field) => {
  const [headers, cells] = kind === 'residents' ? ['Name', 'Zoé Fable'] : ['Drug,Start', 'Cephalexin,2026-02-01'];
  await expect(readAs(kind, `ID,${headers},${header}\n1,${cells},2026-02-05`)).rejects.toThrow(`may hold ${field}`);
});

test.each(['# of days', 'Length of therapy', 'Days of therapy', 'Duration of treatment (days)'])(
  'takes the length of a course from "%s"',
  async (header) => {
    const { rows } = await readAs('treatments', `ID,Drug,Start,${header}\n1,Cephalexin,2026-02-01,7`);
    expect(rows[0].values.days).toBe('7');
  },
);
