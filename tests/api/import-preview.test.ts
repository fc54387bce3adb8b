import { expect, test } from 'vitest';
import { withHint } from '../../src/server/imports/print-report';
import { openImports } from './importing';

const optionsOf = ({ refusals }) => refusals.map(({ option }) => option);

test('asks at once for columns, the year, the order of dates and the facility', async () => {
  const { load } = await openImports();
  const text = 'Code,Name,Sex,Sex,DOB,Admitted\n1,"Low, Al",M,M,01/02/1940,3 Jan\n2,"High, Bo",F,F,03/04/1941,4 Jan';
  const first = await load('residents', text, { facility: undefined }, true);
  expect(optionsOf(first)).toEqual(['map', 'map', 'year', 'dateOrder', 'facility']);
  expect(first.refusal).toEqual(first.refusals[0]);
  expect(first.fields.find(({ name }) => name === 'dateOfBirth').column).toBe(4);

  const answers = { map: { patientId: 'Code', gender: '#3' }, year: 2026, dateOrder: 'dmy' };
  expect(await load('residents', text, answers, true)).toMatchObject({ refusals: [], tally: '2 created' });
});

test('asks the order of dates that have no year, unless one of them settles it', async () => {
  const { load } = await openImports();
  const open = await load('cases', 'ID,Onset\n7,4/5\n8,4/6', {}, true);
  expect(optionsOf(open)).toEqual(['year', 'dateOrder']);
  expect(open.refusals[1].message).toContain('"4/5"');
  expect(optionsOf(await load('cases', 'ID,Onset\n7,4/5\n8,4/18', {}, true))).toEqual(['year']);
});

test('gives the command line a flag for each question', () => {
  const others = [{ message: 'Which order?', option: 'dateOrder' }];
  expect(withHint({ message: 'Which year?', option: 'year', others })).toMatch(/^Which year.*--year.*\n.*--date-order/);
});

const changesOf = ({ changes }) =>
  changes.map(({ line, subject, fields }) => [
    line,
    subject,
    ...fields.map(({ field, before, after }) => `${field}: ${before} > ${after}`),
  ]);

test.each([
  [
    'residents',
    'MRN,Name,Unit,City\n1,"Low, Al",East,\n2,"High, Bo",East,Ayr',
    'MRN,Name,Unit,City\n1,"Low, Al",East,\n2,"Hyde, Bo",West,Ayr\n3,"New, Cy",East,',
    [3, 'Bo Hyde', 'lastName: High > Hyde', 'unitId: East > West'],
  ],
  [
    'staff',
    'Staff ID,Name,Position\nE1,"Stone, Sam",',
    'Staff ID,Name,Position\nE1,"Stone, Sam",Dietary',
    [2, 'Sam Stone', 'employeeType:  > Dietary'],
  ],
  [
    'cases',
    'MRN,Onset,Site\n007,2026-03-01,GI',
    'MRN,Onset,Site,Organism,Date resolved\n007,2026-03-01,GI,noro,2026-03-04',
    [2, '007', 'outcome:  > Resolved', 'resolutionDate:  > 2026-03-04', 'primaryOrganism:  > Norovirus'],
  ],
  [
    'labs',
    'MRN,Collected,Organism,Sensitivities\n007,2026-03-06,E. coli,Cipro S',
    'MRN,Collected,Organism,Sensitivities\n007,2026-03-06,E. coli,Cipro R',
    [2, '007', 'susceptibilities: Ciprofloxacin S > Ciprofloxacin R'],
  ],
  [
    'treatments',
    'MRN,Medication,Start,Days\n007,Cephalexin,2026-03-01,3',
    'MRN,Medication,Start,Days\n007,Cephalexin,2026-03-01,5',
    [2, '007', 'endDate: 2026-03-03 > 2026-03-05'],
  ],
])('says which fields of %s would change, and then that they did', async (kind, earlier, later, expected) => {
  const { load, admit } = await openImports();
  await admit();
  expect((await load(kind, earlier)).changes).toEqual([]);
  expect(changesOf(await load(kind, later, {}, true))).toEqual([expected]);
  expect(changesOf(await load(kind, later))).toEqual([expected]);
});

test('shows a case that only joins an outbreak', async () => {
  const { load, admit } = await openImports();
  await admit();
  await load('outbreaks', 'caseNumber,declaredDate,Site\nPH-1,2026-03-01,GI');
  await load('cases', 'MRN,Onset,Site\n007,2026-03-02,GI');
  const joined = await load('cases', 'MRN,Onset,Site,Outbreak\n007,2026-03-02,GI,PH-1');
  expect(changesOf(joined)).toEqual([[2, '007', 'outbreak:  > PH-1']]);
  expect(joined.dates).toEqual({ from: '2026-03-02', to: '2026-03-02' });
});

test('keeps the changes of only the first 200 rows', async () => {
  const { load } = await openImports();
  const roster = (city) =>
    ['MRN,Name,City', ...Array.from({ length: 201 }, (_, at) => `${at + 1},"Low, Al",${city}`)].join('\n');
  await load('residents', roster('Ayr'));
  const { counts, changes } = await load('residents', roster('Ely'), {}, true);
  expect([counts.updated, changes.length, changes.at(-1).line]).toEqual([201, 200, 201]);
});

test.each([
  ['cases', 'MRN,Onset,Site\n007,2026-03-05,GI\n007,2025-11-02,UTI\n404,2020-01-01,GI', '2025-11-02', '2026-03-05'],
  // Results are listed by the day they came.
  ['labs', 'MRN,Collected,cultureDate,Organism\n007,2026-03-01,2026-03-04,E. coli', '2026-03-04', '2026-03-04'],
  // The facility's clock is five hours behind UTC.
  ['observations', 'Date,Action\n2026-03-02T02:00:00Z,Rub\n2026-03-03T12:00:00Z,Rub', '2026-03-01', '2026-03-03'],
])('gives the days under which imported %s are listed', async (kind, text, from, to) => {
  const { load, admit } = await openImports();
  await admit();
  expect((await load(kind, text)).dates).toEqual({ from, to });
  expect((await load(kind, text)).dates).toBeNull();
});
