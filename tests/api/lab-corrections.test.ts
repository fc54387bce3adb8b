import { expect, test } from 'vitest';
import { describeOutbox } from '../../src/device/describe-outbox';
import { updateCase } from '../../src/domain/cases/update-case';
import { organismRanks } from '../../src/server/upgrades/organism-ranks';
import { runUpgrade } from '../../src/server/upgrades/upgrade';
import { withdrawnGrowth } from '../../src/server/upgrades/withdrawn-growth';
import { deviceOf } from '../support/test-device';
import { openImports } from './importing';
import { accepted, culture, errorsOf, verdict } from './ward';

const susceptibilities = [{ medicationId: 1, result: 'R' }];
const NOTHING = { result: 'Negative', organism: null, colonyCount: null, susceptibilities: [] };

async function withCulture() {
  const ward = await openImports();
  const person = await ward.admit({ admissionDate: '2026-02-01' });
  const { id: caseId } = await ward.openUti(person);
  const lab = await ward.addLab(person, { caseId, susceptibilities });
  /** As the first release could leave a record. */
  const store = (kind, id, fields) =>
    ward.database.write(async (sql) => {
      const { body } = await sql.selectFrom(`record_${kind}`).selectAll().where('id', '=', id).executeTakeFirst();
      const changed = JSON.stringify({ ...JSON.parse(body), ...fields });
      await sql.updateTable(`record_${kind}`).set({ body: changed }).where('id', '=', id).execute();
    });
  return {
    ...ward,
    person,
    caseId,
    lab,
    store,
    edit: (changes) => ward.admin.put(`/api/labs/${lab.id}`, changes),
    upgrade: (upgrade) => ward.database.write((sql) => runUpgrade(sql, upgrade, ward.clock.now)),
  };
}

/** The culture was typed, so a file asks before it replaces it. */
const TAKE = { takeFile: 'all' };
const HEADER = 'Resident,Lab no,Collected,Reported,Result,Organism,Colony count';
const sheet = (reported, rest) => `${HEADER}\n"Lovell, Ada",L1,2026-03-06,${reported},${rest}`;

test.each([
  ['an edit', ({ edit }) => accepted(edit({ result: 'Negative' }))],
  ['the whole record sent back', ({ edit }) => accepted(edit({ ...culture, susceptibilities, result: 'Negative' }))],
  ['a batch edit', ({ admin }) => accepted(admin.post('/api/labs/batch', { labId: 'L1', to: { result: 'Negative' } }))],
  ['a file', (ward) => ward.load('labs', sheet('2026-03-09', 'No growth,,'), TAKE)],
  [
    'a file that keeps the old cells',
    (ward) => ward.load('labs', sheet('2026-03-09', 'Negative,E. coli,100000'), TAKE),
  ],
])('a culture that %s corrects to Negative keeps nothing of what grew', async (path, correct) => {
  const ward = await withCulture();
  // A file is often imported again.
  for (let times = path.includes('file') ? 2 : 1; times > 0; times--) await correct(ward);
  expect(await ward.readCase(ward.caseId)).toMatchObject({ labRecords: [NOTHING], primaryOrganism: null, ruleIds: [] });
  expect(await ward.count('/api/labs')).toBe(1);
});

test('an older file takes back neither a find nor its correction', async () => {
  const ward = await withCulture();
  await ward.load('labs', sheet('2026-03-07', 'No growth,,'), TAKE);
  expect((await ward.readCase(ward.caseId)).primaryOrganism).toBe('Escherichia coli');
  await ward.load('labs', sheet('2026-03-09', 'No growth,,'), TAKE);
  await ward.load('labs', sheet('2026-03-08', 'Positive,E. coli,100000'), TAKE);
  expect((await accepted(ward.admin.get('/api/labs'))).content).toMatchObject([NOTHING]);
});

test('a Negative keeps a count that came with it, and refuses susceptibilities from someone who missed it', async () => {
  const { edit } = await withCulture();
  expect(await accepted(edit({ result: 'Negative', colonyCount: 1000 }))).toMatchObject({
    ...NOTHING,
    colonyCount: 1000,
  });
  const more = {
    susceptibilities: [...susceptibilities, { medicationId: 2, result: 'S' }],
    from: { susceptibilities },
  };
  expect(await errorsOf(edit(more))).toEqual({ susceptibilities: 'A result that is Negative has no susceptibilities' });
});

test.each([
  ['first', (a, b) => [a, b]],
  ['last', (a, b) => [b, a]],
])('a resistance that crosses a correction to Negative, which arrives %s, waits for a person', async (_, inOrder) => {
  const { edit } = await withCulture();
  const from = { result: 'Positive', resistance: null };
  const [first, second] = inOrder({ result: 'Negative', from }, { resistance: ['esbl'], from });
  await accepted(edit(first));
  expect(await verdict(edit(second))).toBe('409 conflict');
});

test('the upgrade clears what a correction left behind, but not what a Negative was given', async () => {
  const { lab, person, caseId, edit, addLab, store, upgrade, readCase } = await withCulture();
  await accepted(edit({ result: 'Negative' }));
  await store('lab', lab.id, { colonyCount: 100_000 });
  const given = { result: 'Negative', organism: 'Influenza A', colonyCount: 10 };
  await addLab(person, { caseId, labId: 'L2', ...given });
  await upgrade(withdrawnGrowth);
  expect((await readCase(caseId)).labRecords).toMatchObject([NOTHING, given]);
});

test('two results for one drug, from two tablets, are a conflict', async () => {
  const { edit } = await withCulture();
  const adding = (result) =>
    edit({ susceptibilities: [...susceptibilities, { medicationId: 2, result }], from: { susceptibilities } });
  await accepted(adding('S'));
  expect((await adding('R')).body.conflicts).toMatchObject([{ field: 'susceptibilities' }]);
});

test('a case has one organism to a rank, through two tablets, one request and the upgrade', async () => {
  const { admin, caseId, store, upgrade, readCase } = await withCulture();
  const name = (organismDetails) =>
    admin.put(`/api/symptomDetails/${caseId}`, { organismDetails, from: { organismDetails: [] } });
  const [first, rival] = ['Escherichia coli', 'Proteus mirabilis'].map((organism) => ({ type: 'Primary', organism }));
  expect(await errorsOf(name([first, rival]))).toEqual({ organismDetails: 'Give each rank one organism' });
  await accepted(name([first]));
  expect((await name([rival])).body.conflicts).toMatchObject([{ field: 'organismDetails', theirs: [first] }]);
  const both = [first, { ...rival, type: 'Secondary' }];
  expect((await accepted(name([both[1]]))).organismDetails).toEqual(both);

  await store('case', caseId, { organismDetails: [first, rival] });
  await upgrade(organismRanks);
  expect((await readCase(caseId)).organismDetails).toEqual(both);
});

test('a conflict over the primary result names both organisms', async () => {
  const ward = await withCulture();
  const { admin, caseId, addLab, readCase } = ward;
  const { clientId, primaryLabId } = await readCase(caseId);
  const [mine, theirs] = [
    await addLab({ id: clientId }, { caseId, labId: 'L2', organism: 'Proteus mirabilis' }),
    await addLab({ id: clientId }, { caseId, labId: 'L3', organism: 'Klebsiella pneumoniae' }),
  ];
  const device = await deviceOf(ward, 'nurse');
  await device.save(updateCase, { id: caseId, primaryLabId: mine.id, from: { primaryLabId } });
  await accepted(admin.put(`/api/symptomDetails/${caseId}`, { primaryLabId: theirs.id }));
  await device.sync();
  const [entry] = (await describeOutbox(device.account)).refused;
  expect(entry.both).toEqual([
    { label: 'Primary organism', mine: 'Proteus mirabilis, L2', theirs: 'Klebsiella pneumoniae, L3' },
  ]);
});
