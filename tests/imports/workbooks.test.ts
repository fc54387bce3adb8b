import { zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dateCell, read, valuesOf, withPart, workbook } from './sample-files';

const header = ['ID', 'Name', 'DOB'];
const roster = [header, ['007', 'Fable, Zoé', dateCell(13_964)]];
const birthDates = async (bytes) => (await valuesOf(bytes)).map((values) => values.dateOfBirth);

test('reads the sheet that has the list, with its own row numbers', async () => {
  const { rows, notes } = await read(workbook({ Cover: [['Read me']], List: [['Roster'], [], ...roster] }));
  expect(rows).toMatchObject([{ line: 4, values: { externalId: '007', dateOfBirth: '1938-03-25' } }]);
  expect(notes).toMatchObject([{ option: 'sheet' }]);
});

test('reads dates, bare serials and text in one column', async () => {
  const rows = [header, [1, 'A, B', dateCell(13_964.99)], [2, 'A, B', 13_964], [3, 'A, B', '25 March 1938']];
  expect(await birthDates(workbook({ rows }))).toEqual(['1938-03-25', '1938-03-25', '1938-03-25']);
});

test.each(['1', 'true'])('reads a workbook with date1904="%s"', async (flag) => {
  const bytes = workbook({ rows: [header, [1, 'A, B', dateCell(12_502)], [2, 'A, B', 12_502]] });
  const old = withPart(bytes, 'xl/workbook.xml', (xml) => xml.replace('<workbookPr', `<workbookPr date1904="${flag}"`));
  expect(await birthDates(old)).toEqual(['1938-03-25', '1938-03-25']);
});

test.each(['Pacific/Kiritimati', 'America/Toronto', 'Pacific/Pago_Pago'])('reads the same day in %s', async (zone) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(new Date(2020, 0).getTimezoneOffset()).not.toBe(0);
  const rows = [header, [1, 'A, B', dateCell(13_964)], [2, 'A, B', dateCell(13_964.99)]];
  expect(await birthDates(workbook({ rows }))).toEqual(['1938-03-25', '1938-03-25']);
});

test('asks which sheet when two could be the list', async () => {
  const bytes = workbook({ East: roster, West: [header, [9, 'Mock, Abel']] });
  await expect(read(bytes)).rejects.toThrow('"East", "West"');
  expect(await valuesOf(bytes, { sheet: 'west' })).toEqual([{ externalId: '9', name: 'Mock, Abel' }]);
});

test('says what is wrong with a file that it cannot open', async () => {
  const compoundFile = Buffer.from('d0cf11e0a1b11ae1', 'hex');
  await expect(read(compoundFile)).rejects.toThrow('.xls');
  await expect(read(Buffer.concat([compoundFile, Buffer.from('EncryptedPackage', 'utf16le')]))).rejects.toThrow(
    'password',
  );
  await expect(read(workbook({ roster }).subarray(0, 900))).rejects.toThrow('damaged');
  await expect(read(zipSync({ 'list.csv': new Uint8Array(1) }))).rejects.toThrow('zip file');
});

test('refuses a workbook that declares a huge unzipped size', async () => {
  const bytes = Buffer.from(workbook({ roster }));
  bytes.writeUInt32LE(2_000_000_000, bytes.indexOf('PK\x01\x02') + 24);
  await expect(read(bytes)).rejects.toThrow('unzips to more than');
});

test('refuses too many rows before parsing them', async () => {
  const rows = '<row><c><v>1</v></c></row>'.repeat(510_000);
  const bytes = withPart(workbook({ roster }), 'xl/worksheets/sheet1.xml', () => rows);
  await expect(read(bytes)).rejects.toThrow('500,000 rows');
});
