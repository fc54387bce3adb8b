import { expect, test } from 'vitest';
import { organismIn } from '../../src/domain/lab-reading/organism-named';
import { readWaitingResults } from '../../src/server/hl7/review';
import { inThisThread } from '../../src/server/task-processes/tasks';
import { earlierResults } from '../../src/server/upgrades/earlier-results';
import { runUpgrade } from '../../src/server/upgrades/upgrade';
import { lists } from '../labs/reading';
import { obx, oru } from '../support/hl7';
import { openFeed } from './feed';
import { openImports } from './importing';
import { accepted } from './ward';

async function imported(header, cells, separator = ',') {
  const ward = await openImports();
  await ward.admit({ admissionDate: '2026-02-01' });
  const rows = [
    ['Resident ID', 'Collected', header],
    ['007', '2026-03-05', cells],
  ];
  const run = await ward.load('labs', rows.map((row) => row.join(separator)).join('\n'));
  return { ...ward, run, lab: (await ward.records('lab'))[0] };
}

const COLUMNS = 'Result,Organism,Colony count';
const COLI = { result: 'Positive', organism: 'Escherichia coli' };

test.each([
  ['None detected,MRSA,', { result: 'Negative', organism: 'MRSA', originalText: 'None detected; MRSA' }],
  ['Non détecté,SARM,', { result: 'Negative', organism: 'MRSA' }],
  [',No growth,', { result: 'Negative', organism: null }],
  ['No growth,,', { result: 'Negative', organism: null }],
  ['Positive,E. coli,10^5', { ...COLI, colonyCount: 100_000 }],
  ['Positive,E. coli,">100,000"', { ...COLI, colonyCount: 100_000, colonyComparator: '>' }],
  ['Positive,E. coli,10000-50000', { ...COLI, colonyCount: 10_000, colonyCountTo: 50_000 }],
  ['Positive,E. coli,>100 x 10^6 CFU/L', { ...COLI, colonyCount: 1e8, colonyUnit: 'cfu/L' }],
  ['Detected,E. coli ESBL,', { ...COLI, resistance: ['esbl'] }],
  ['">100,000 CFU/mL E. coli",,', { ...COLI, colonyCount: 100_000 }],
  ['Heavy growth,E. coli,', COLI],
  ['Positive,Zyxomorpha,', { result: 'Positive', organism: 'Zyxomorpha' }],
])('a row of %s is read as a feed would be', async (cells, expected) => {
  expect((await imported(COLUMNS, cells)).lab).toMatchObject(expected);
});

test.each([
  [COLUMNS, 'Presumptive,MRSA,', 'result'],
  [COLUMNS, 'Positive,No growth,', 'result'],
  [COLUMNS, 'Influenza B detected,Influenza A,', 'result'],
  [COLUMNS, 'Positive,Not MRSA or so,', 'organism'],
  [COLUMNS, 'Positive,E. coli and Proteus,', 'organism'],
  [COLUMNS, 'Positive,E. coli,100.000', 'colonyCount'],
  [COLUMNS, 'Positive,E. coli,>100', 'colonyCount'],
  [COLUMNS, 'Positive,?C. diff,', 'organism'],
  [COLUMNS, 'COVID swab,,', 'result'],
  ['Test,Result', 'Measles IgG,Reactive', 'result'],
  ['Organism,Notes', 'E. coli,ESBL confirmed by disk diffusion', 'notes'],
  ['Organism', 'Contaminated', 'organism'],
])('under %s, the row %s is not guessed at', async (header, cells, field) => {
  const { run, lab } = await imported(header, cells);
  expect([run.tally, lab, JSON.stringify(run)]).toEqual([
    '1 rejected',
    undefined,
    expect.stringContaining(`"field":"${field}"`),
  ]);
});

test('a list of isolates needs no results, and resistance is read from its column or a note', async () => {
  expect((await imported('Organism,Resistance', 'Klebsiella pneumoniae,ESBL')).lab).toMatchObject({
    result: 'Positive',
    resistance: ['esbl'],
  });
  expect((await imported('Organism,Notes', 'Staph aureus,Methicillin resistant')).lab).toMatchObject({
    organism: 'MRSA',
  });
  expect((await imported('Test,Result,Organism', 'ESBL screen,Positive,E. coli')).lab).toMatchObject({
    resistance: ['esbl'],
  });
  expect((await imported('Organism', 'No Salmonella isolated')).lab).toMatchObject({ result: 'Negative' });
});

test("a case's organism stays as typed where an entry's name would lose part of it", () => {
  const texts = ['E. coli ESBL', 'Not MRSA', 'RSV and COVID-19', 'Norovirus suspected', 'Influenza A (not subtyped)'];
  expect(texts.map((text) => organismIn(lists.organisms, text))).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
    'Influenza A',
  ]);
});

test("the upgrade lists what 0.1.0 read from outside, changes no result, and lets a feed's correction find its own", async () => {
  const { admit, addLab, database, clock, admin, send, standing } = await openFeed();
  const person = await admit({ admissionDate: '2026-02-01' });
  const typed = (labId, fields) => addLab(person, { labId, ...fields });
  const [fed, misread, resistant] = [
    await typed('L-1', {}),
    await typed('L-2', { organism: 'Salmonella not present' }),
    await typed('L-3', { notes: 'Escherichia coli (ESBL)' }),
    await typed('L-4', {}),
  ];
  const results = async () =>
    (await standing('lab'))
      .map(({ labId, result, resistance }) => [labId, result, resistance].join(' ').trim())
      .toSorted();
  await database.write(async (sql) => {
    const slots = [{ id: fed.id, code: '7', isolate: '', rank: 1, issued: '20260307' }];
    await sql
      .insertInto('meta')
      .values({ key: 'order:digest', value: JSON.stringify(slots) })
      .execute();
    const written = ({ id }) => ({ import_id: 'i', kind: 'lab', record_id: id, subject: person.id, content: '' });
    await sql.insertInto('import_writes').values([misread, resistant].map(written)).execute();
    await runUpgrade(sql, earlierResults, clock.now);
  });
  const checks = async () => (await accepted(admin.get('/api/lab-checks'))).content;
  expect(await results()).toEqual(['L-1 Positive', 'L-2 Positive', 'L-3 Positive', 'L-4 Positive']);
  expect((await checks()).toSorted((a, b) => a.labId.localeCompare(b.labId))).toMatchObject([
    { origin: 'feed', reread: null },
    { origin: 'import', reread: { result: 'negative', organism: 'Salmonella' } },
    { origin: 'import', reread: { result: 'positive', resistance: ['esbl'] } },
  ]);

  await accepted(admin.post('/api/lab-checks', { ids: [misread.id, resistant.id], correct: true }));
  await send(oru('C', '20260308', [obx('Culture', 'No growth')]));
  expect([await results(), await checks()]).toEqual([
    ['L-1 Negative', 'L-2 Negative', 'L-3 Positive esbl', 'L-4 Positive'],
    [],
  ]);
});

test('being listed for checking does not keep an import from being undone', async () => {
  const { load, records, database, clock } = await openImports();
  const run = await load('labs', 'Name,Collected,Organism\nBo Reed,2026-03-05,MRSA', { createPeople: true });
  await database.write((sql) => runUpgrade(sql, earlierResults, clock.now));
  expect(await records('labCheck')).toHaveLength(1);
  await run.undo();
  expect([await records('lab'), await records('person')]).toEqual([[], []]);
});

test('a message that 0.1.0 could not read is read again', async () => {
  const { admit, database, clock, standing, waiting } = await openFeed();
  await admit({ admissionDate: '2026-02-01' });
  const body = oru('F', '20260308', [obx('Culture', 'E. coli and Proteus mirabilis')]);
  const left = {
    id: 'a',
    type: 'ORU^R01',
    received: clock.now,
    state: 'waiting',
    facility_id: 1,
    reason: 'Unclear',
    body,
  };
  await database.write((sql) => sql.insertInto('hl7_messages').values(left).execute());
  await readWaitingResults(database, inThisThread(database), () => clock.now);
  expect([(await standing('lab')).length, await waiting()]).toEqual([2, []]);
});
