import { expect, onTestFinished, test } from 'vitest';
import { importKind as residents } from '../../src/domain/census/import-residents';
import { recordStay } from '../../src/domain/census/stay-commands';
import { personRecord } from '../../src/domain/people/person';
import { updatePerson } from '../../src/domain/people/update-person';
import { perform } from '../../src/server/commits/executor';
import { headCommit } from '../../src/server/commits/feed';
import { SqlStore } from '../../src/server/database/sql-store';
import { importFile } from '../../src/server/imports/import-file';
import { openDatabase } from '../../src/server/upgrades/open-database';
import { setUpClinic, users } from '../support/clinic';

async function openClinic(settings = {}) {
  const database = await openDatabase(':memory:');
  await setUpClinic(database, settings);
  onTestFinished(() => database.close());
  const people = () => database.read((sql) => new SqlStore(sql).all(personRecord));
  const person = async (firstName) => (await people()).find((each) => each.firstName === firstName);
  return {
    people,
    person,
    head: () => database.read(headCommit),
    load: (text, options = { facility: 'test lodge' }) =>
      importFile(residents, Buffer.from(text), options, {
        database,
        nature: 'folder',
        isDemo: false,
        user: { ...users.admin, username: 'command-line' },
      }),
    async edit(firstName, changes, command = updatePerson) {
      const [{ id }, now] = [await person(firstName), new Date().toISOString()];
      const occasion = { user: users.admin, enteredAt: now, receivedAt: now, queued: false };
      await database.write((sql) => perform(sql, command, { id, ...changes }, occasion));
    },
  };
}

const roster = `Id,Name,Sex,DOB,Death date,Zip
007,"Fable, Zoé",F,1938-03-25,,02155
a-1,"Mockford, Abel",male,1941-11-02,2024-01-15,
9,"Sample, Ines",U,,,`;

test('keeps ids, and a death date ends the stay', async () => {
  const clinic = await openClinic();
  const report = await clinic.load(roster);
  expect(report).toMatchObject({ created: 3, updated: 0, unchanged: 0, rejected: 0, problems: [] });
  const expected = [
    { externalId: '007', patientId: '007', lastName: 'Fable', gender: 'FEMALE', postalCode: '02155', status: 'C' },
    { externalId: 'a-1', patientId: null, firstName: 'Abel', gender: 'MALE', dateOfDeath: '2024-01-15', status: 'D' },
    { externalId: '9', gender: 'UNKNOWN', dateOfBirth: null, bedId: null },
  ];
  expect(report.rows).toMatchObject(expected.map((row) => ({ ...row, facId: 1 })));
  expect(await clinic.people()).toMatchObject(expected.map((row) => ({ ...row, createdBy: 'command-line' })));
});

test('uses a text id as the Patient ID where those are allowed', async () => {
  const clinic = await openClinic({ patientIdType: 'text' });
  await clinic.load(roster);
  expect(await clinic.person('Abel')).toMatchObject({ patientId: 'a-1' });
});

test('a second import commits nothing, and keeps what was entered since', async () => {
  const clinic = await openClinic();
  await clinic.load(roster);
  await clinic.edit('Zoé', { unitId: 1, bedId: 2, patientId: '555', city: 'Nowhere' });
  await clinic.edit('Ines', { status: 'D', gender: 'FEMALE', dateOfBirth: '1930-01-01' });
  const head = await clinic.head();
  expect(await clinic.load(roster)).toMatchObject({ created: 0, updated: 0, unchanged: 3, rejected: 0 });
  expect(await clinic.head()).toEqual(head);
});

test('an old file neither revives someone nor takes their new bed', async () => {
  const clinic = await openClinic();
  const file = 'Id,First,Last,Status,Unit,Room\n1,Zoé,Fable,Active,East,102\n2,Abel,Mock,Active,East,';
  await clinic.load(file);
  await clinic.edit('Zoé', { dateOfDeath: '2025-01-01' });
  await clinic.edit('Abel', { unitId: 2, bedId: 4 });
  expect(await clinic.load(file)).toMatchObject({
    skipped: 2,
    notes: [{ field: 'status' }, { line: 3, message: expect.stringContaining('were kept') }],
  });
});

test('an old file does not undo a move', async () => {
  const clinic = await openClinic();
  const file = 'Id,First,Last,Unit,Room\n1,Zoé,Fable,East,102';
  await clinic.load(file);
  await clinic.edit('Zoé', { kind: 'move', unitId: 2, bedId: 4 }, recordStay);
  expect(await clinic.load(file)).toMatchObject({
    skipped: 1,
    notes: [{ message: expect.stringContaining('were kept') }],
  });
  expect((await clinic.person('Zoé')).bedId).toBe(4);
});

test('corrects a person, but never overwrites a different one', async () => {
  const clinic = await openClinic();
  await clinic.load(roster);
  const report = await clinic.load('Id,First,Last,DOB\n007,Zoé,Story,1938-03-25\na-1,Bea,Mockford,1944-01-01');
  expect(report).toMatchObject({
    updated: 1,
    notes: [{ line: 2, message: expect.stringContaining('Zoé Fable') }],
    problems: [{ line: 3, message: expect.stringContaining('Abel Mockford') }],
  });
  expect(await clinic.person('Bea')).toBeUndefined();
});

test('matches by Patient ID when the other id is new', async () => {
  const clinic = await openClinic();
  await clinic.load('MRN,First,Last\n12,Zoé,Fable');
  expect(await clinic.load('Id,MRN,First,Last\nabc,12,Zoé,Fable')).toMatchObject({ updated: 1 });
  expect(await clinic.load('MRN,First,Last\n12,Zoé,Fable')).toMatchObject({ unchanged: 1 });
  expect(await clinic.people()).toMatchObject([{ externalId: 'abc', patientId: '12' }]);
});

test('does not add someone again after a spreadsheet dropped their zeros', async () => {
  const clinic = await openClinic();
  await clinic.load(roster);
  expect(await clinic.load(roster.replace('007', '7'))).toMatchObject({ created: 0, rejected: 1 });
});

test('lists bad rows by line and imports the rest', async () => {
  const clinic = await openClinic();
  const report = await clinic.load(`Id,First,Last,DOB,Status
1,Zoé,Fable,,
1,Zoé,Fable,,

,Abel,Mock,,
3,Ines,,,
4,Otto,Later,2150-01-01,
1.2E+11,Rita,Round,,
6,Sam,Single,,Married
7,Una,Last,,`);
  expect(report).toMatchObject({ created: 2, rejected: 6 });
  expect(report.rows).toHaveLength(8);
  expect(report.problems.map(({ line, field }) => `${line} ${field}`)).toEqual([
    '3 externalId',
    '5 externalId',
    '6 lastName',
    '7 dateOfBirth',
    '8 externalId',
    '9 status',
  ]);
});

test('leaves out a gender that it does not know, and says so', async () => {
  const report = await (await openClinic()).load('Id,First,Last,Sex\n1,Zoé,Fable,2');
  expect(report).toMatchObject({ created: 1, rows: [{ gender: null }], notes: [{ field: 'gender' }] });
});

test.each([
  ['Name', '"de la Fable, Mary Ann"', 'Mary Ann', 'de la Fable', 0],
  ['Name', '"Mock, Jr., Abel"', 'Abel', 'Mock, Jr.', 0],
  ['Name', 'Mary Ann Fable', 'Mary Ann', 'Fable', 1],
  ['Name,Surname', 'Mary Ann,Fable', 'Mary Ann', 'Fable', 0],
  ['Nom,Prénom', 'Fable,Zoé', 'Zoé', 'Fable', 0],
])('reads the name under %s from %s', async (header, cells, firstName, lastName, notes) => {
  const report = await (await openClinic()).load(`Id,${header}\n1,${cells}`);
  expect(report.rows).toMatchObject([{ firstName, lastName }]);
  expect(report.notes).toHaveLength(notes);
});

test.each([
  ['east,101,b', 1, 2],
  ['E,Room 101-B,', 1, 2],
  [',,101b', 1, 2],
  ['East 101-B,,', 1, 2],
  [',201,', 2, 4],
  ['East,101,', 1, null],
  ['West,,', 2, null],
])('matches the place %s', async (cells, unitId, bedId) => {
  const clinic = await openClinic();
  await clinic.load(`Id,First,Last,Unit,Room,Bed\n1,Zoé,Fable,${cells}`);
  expect(await clinic.people()).toMatchObject([{ unitId, bedId }]);
});

test('rejects a place that is unknown or taken, but waits for a bed that a later row frees', async () => {
  const clinic = await openClinic();
  await clinic.load('Id,First,Last,Bed\n1,Zoé,Fable,101-A\n2,Abel,Mock,101-B');
  const report = await clinic.load(`Id,First,Last,Bed
3,Ines,Sample,101-A
1,Zoé,Fable,101-B
2,Abel,Mock,102-A
4,Otto,Late,102-A
5,Rita,Lost,999-A`);
  expect(report).toMatchObject({ created: 1, updated: 2, problems: [{ line: 5 }, { line: 6 }] });
  expect((await clinic.people()).map((person) => person.bedId)).toEqual([2, 3, 1]);
});

test('takes the facility from the column, then from the user, and otherwise asks', async () => {
  const clinic = await openClinic();
  await expect(clinic.load(roster, {})).rejects.toThrow(/"Test Lodge".*"Test Harbour"/);
  await expect(clinic.load(roster, { facility: 'Elsewhere' })).rejects.toThrow('"Elsewhere"');
  const file = 'Id,First,Last,Facility\n1,Zoé,Fable,TEST LODGE\n2,Abel,Mock,\n3,Ines,Sample,Elsewhere';
  const report = await clinic.load(file, { facility: '2' });
  expect(report).toMatchObject({ rejected: 1, rows: [{ facId: 1 }, { facId: 2 }, { facId: null }] });
});

test('moves nobody between facilities', async () => {
  const clinic = await openClinic();
  await clinic.load(roster);
  expect(await clinic.load(roster, { facility: '2' })).toMatchObject({ updated: 0, rejected: 3 });
});
