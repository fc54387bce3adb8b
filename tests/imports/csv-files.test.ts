import { expect, test } from 'vitest';
import { read, valuesOf } from './sample-files';

const clean = `ID,First Name,Last Name,DOB\n007,Zoé,O'Fable,1938-03-25\n8,Šimon,"Mock, Jr",1941-11-02\n`;
const people = [
  { externalId: '007', firstName: 'Zoé', lastName: "O'Fable", dateOfBirth: '1938-03-25' },
  { externalId: '8', firstName: 'Šimon', lastName: 'Mock, Jr', dateOfBirth: '1941-11-02' },
];
const separatedBy = (separator) => clean.replace(/,(?! )/g, separator);

test.each(
  Object.entries({
    'no quirks': clean,
    'a byte-order mark': `\ufeff${clean}`,
    'UTF-16': Buffer.from(`\ufeff${clean}`, 'utf16le'),
    'big-endian UTF-16 with no mark': Buffer.from(clean, 'utf16le').swap16(),
    'Windows-1252': Buffer.from(clean.replace('Š', '\x8a').replace("'", '\x92'), 'latin1'),
    'decomposed accents': clean.normalize('NFD'),
    'a code fence': `\`\`\`csv\n${clean}\`\`\`\n`,
    'terminal colours': clean.replace('Zoé', '\x1b[32mZoé\x1b[0m'),
    semicolons: separatedBy(';'),
    tabs: separatedBy('\t'),
    bars: separatedBy('|'),
    'a space after each comma': separatedBy(', '),
    'a sep= line': `sep=^\r\n${separatedBy('^')}`,
    'mixed line ends': clean.replace('\n', '\r\n').replace('25\n', '25\r'),
    'titles with commas above semicolons': `Roster, east, west, all\nName;Test Lodge\n\n${separatedBy(';')}`,
    'blank rows': clean.replaceAll('\n', '\n  \n,,,\n'),
    'the header repeated': clean.replace('8,Š', 'ID,First Name,Last Name,DOB\n8,Š'),
    'other spellings of the headers': clean.replace(/.*/, ' id ,GIVEN_NAME, Surname ,D.O.B. (yyyy-mm-dd)'),
    'an id guarded as a formula': clean.replace('007', '="007"'),
  }),
)('reads the same people from a file with %s', async (_, content) => {
  expect(await valuesOf(content)).toEqual(people);
});

test('counts lines as an editor does', async () => {
  const { rows } = await read('sep=,\nTitle\n\nID,Name,Address\n1,"A, B","1 Road\r\nTown"\n\n2,"C, D",\n');
  expect(rows.map((row) => row.line)).toEqual([5, 8]);
});

test('takes NA for no value, and Na for a name', async () => {
  expect(await valuesOf('ID,First,Last,DOB,City\n1,Na,Null,NA,#N/A')).toEqual([
    { externalId: '1', firstName: 'Na', lastName: 'Null' },
  ]);
});

test('marks a row whose values have slipped past the header', async () => {
  const { rows } = await read('ID,First,Last\n1,Abel,Mock, Jr\n2,Zoé,Fable,');
  expect(rows.map((row) => row.problems.length)).toEqual([1, 0]);
});

test('lets the user map, drop and set fields', async () => {
  const options = { map: { externalId: 'kode', lastName: '#3', city: '' }, set: { gender: 'F' } };
  expect(await valuesOf('Kode,First,Other,City\n1,Zoé,Fable,Nowhere', options)).toEqual([
    { externalId: '1', firstName: 'Zoé', lastName: 'Fable', gender: 'F' },
  ]);
});

test.each([
  ['', {}, 'empty'],
  ['First,Last\nZoé,Fable', {}, /No column was found for externalId.*"First", "Last"/],
  ['ID,Name,Name\n1,a,b', {}, 'Columns #2 and #3'],
  ['ID,First,Last\n1,"Zoé,Fable\n2,Abel,Mock', {}, 'Line 2 has a quotation mark'],
  [clean, { map: { city: 'Town' } }, 'no column "Town"'],
  [clean, { set: { shoe: '9' } }, 'no field "shoe"'],
  [clean, { encoding: 'morse' }, 'encoding "morse"'],
  ['<html><table>', {}, 'web page'],
  [Buffer.from(Array.from({ length: 999 }, (_, index) => index % 251)), {}, 'damaged'],
])('stops with a reason (%#)', async (content, options, reason) => {
  await expect(read(content, options)).rejects.toThrow(reason);
});

test('refuses more than 50 MB or 500,000 rows', async () => {
  await expect(read(new Uint8Array(50 * 1024 * 1024 + 1))).rejects.toThrow('50 MB');
  await expect(read(`ID,Name\n${'1,a\n'.repeat(500_001)}`)).rejects.toThrow('500,000 rows');
});
