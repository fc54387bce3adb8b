import { expect, test } from 'vitest';
import { flagFacts } from '../../src/domain/people/describe-flag';
import { saveFlag } from '../../src/domain/people/save-flag';
import { deviceOf } from '../support/test-device';
import { accepted, errorsOf, openWard } from './ward';

const swab = (day, result = 'negative', site = 'Nares') => ({ date: `2026-03-${day}`, result, site });
const mrsa = { kind: 'organism', organism: 'MRSA', startDate: '2026-02-01' };

async function withResident() {
  const ward = await openWard();
  const ada = await ward.admit({ admissionDate: '2026-01-05' });
  const post = (flag, person = ada) => ward.nurse.post(`/api/clients/${person.id}/flags`, flag);
  return { ...ward, ada, post, save: async (...given) => (await accepted(post(...given))).flags.at(-1) };
}

test.each([
  [[], undefined],
  [[swab('01'), swab('01', 'negative', 'Perianal'), swab('08')], '2 negative sets of swabs in a row'],
  [[swab('08'), swab('02', 'positive'), swab('01')], '1 negative set of swabs in a row'],
  [[swab('01'), swab('08'), swab('08', 'positive', 'Perianal')], 'Last swab positive'],
])('a carrier counts the sets of negative swabs since the last positive: %#', async (swabs, clearance) => {
  const { save } = await withResident();
  const flag = await save({ ...mrsa, carriage: 'colonised', site: 'Nares', acquired: 'hospital', swabs });
  const facts = ['Colonised', 'Nares', 'First positive 01-02-2026', 'Acquired in hospital', clearance];
  expect([flagFacts(flag, 'DD-MM-YYYY'), flag.endDate]).toEqual([facts.filter(Boolean), null]);
});

test.each([
  [{ ...mrsa, swabs: [swab('11')] }, { swabs: 'A swab cannot be in the future' }],
  [{ ...mrsa, startDate: '2026-03-05', swabs: [swab('01')] }, { swabs: 'A swab cannot be before the first positive' }],
  [
    { ...mrsa, endDate: '2026-03-02', swabs: [swab('08', 'positive')] },
    { endDate: 'A swab was positive after this date, so they were not clear' },
  ],
  [{ ...mrsa, reason: 'Retention' }, { reason: 'This kind of flag does not have this field' }],
  [
    { kind: 'feedingTube', startDate: '2026-03-05', reviewDate: '2026-03-04' },
    { reviewDate: 'Review date cannot be before the start date' },
  ],
])('refuses %j', async (flag, errors) => {
  expect(await errorsOf((await withResident()).post(flag))).toEqual(errors);
});

test('a clearance that was entered offline waits for a person if a later swab has come back positive', async () => {
  const ward = await withResident();
  const { id: flagId } = await ward.save(mrsa);
  const tablet = await deviceOf(ward, 'colleague');
  await tablet.save(saveFlag, { id: ward.ada.id, flagId, endDate: '2026-03-02', from: { endDate: null } });
  await ward.save({ flagId, swabs: [swab('08', 'positive')] });
  await tablet.sync();
  expect(tablet.problemOf((await tablet.outbox())[0]).errors.endDate).toContain('A swab was positive');
  expect(await ward.save({ flagId, site: 'Nares' })).toMatchObject({ endDate: null });
});

test('a flag that is corrected to another kind loses the details of the first', async () => {
  const { save } = await withResident();
  const { id: flagId } = await save({ ...mrsa, site: 'Heel', swabs: [swab('01')] });
  expect(await save({ flagId, kind: 'wound' })).toMatchObject({ site: 'Heel', organism: null, swabs: null });
});

test('a device is a task on the round from its review date until it is reviewed or out', async () => {
  const { save, nurse } = await withResident();
  const tasks = async () =>
    (await accepted(nurse.get('/api/round'))).flatMap(({ stops }) => stops.flatMap((stop) => stop.tasks));
  const { id: flagId } = await save({ kind: 'catheter', startDate: '2026-03-01', reason: 'Retention' });
  const seen = [await tasks()];
  const due = { reviewDate: '2026-03-10' };
  for (const change of [due, { reviewDate: '2026-03-11' }, { ...due, endDate: '2026-03-10' }]) {
    await save({ flagId, ...change });
    seen.push(await tasks());
  }
  expect(seen).toMatchObject([[], [{ title: 'Review catheter', detail: 'Day 10, Retention, due 10-03-2026' }], [], []]);
});

test('a device that nobody ended at a discharge is a task from the readmission, until someone answers', async () => {
  const { save, nurse, ada } = await withResident();
  const tasks = async () =>
    (await accepted(nurse.get('/api/round'))).flatMap(({ stops }) => stops.flatMap((stop) => stop.tasks));
  const stay = (kind, date) => accepted(nurse.post(`/api/clients/${ada.id}/stays`, { kind, date, unitId: ada.unitId }));
  const { id: flagId } = await save({ kind: 'catheter', startDate: '2026-02-01' });
  await save(mrsa);
  await stay('discharge', '2026-02-10');
  await stay('admit', '2026-03-08');
  await save({ kind: 'centralLine', startDate: '2026-03-08' });
  const asked = await tasks();
  await save({ flagId, reviewDate: '2026-04-01' });
  expect([asked, await tasks()]).toMatchObject([
    [{ title: 'Review catheter', detail: 'Day 38, from before the readmission on 08-03-2026' }],
    [],
  ]);
});

test.each([[null], [[swab('01')]]])('two nurses who each add a swab offline keep both, after %j', async (swabs) => {
  const ward = await withResident();
  const { id: flagId } = await ward.save({ ...mrsa, swabs });
  const [tablets, had] = [[await deviceOf(ward, 'nurse'), await deviceOf(ward, 'colleague')], swabs ?? []];
  const added = [swab('08'), swab('08', 'negative', 'Perianal')];
  for (const [at, tablet] of tablets.entries())
    await tablet.save(saveFlag, { id: ward.ada.id, flagId, swabs: [...had, added[at]], from: { swabs } });
  for (const tablet of tablets) await tablet.sync();
  expect((await ward.save({ flagId })).swabs).toEqual([...had, ...added]);
});

test("a merge joins one fact's details and swabs, keeps two wounds apart, and can be undone", async () => {
  const { ada, admit, save, admin } = await withResident();
  const twin = await admit({ patientId: '8', admissionDate: '2026-01-05' });
  const wound = { kind: 'wound', woundType: 'pressure', startDate: '2026-02-01' };
  const own = [await save({ ...mrsa, site: 'Nares', swabs: [swab('01')] }), await save({ ...wound, site: 'Heel' })];
  await save({ ...mrsa, acquired: 'hospital', swabs: [swab('01'), swab('08')] }, twin);
  await save({ ...wound, site: 'Sacrum' }, twin);
  const after = async (step) =>
    (await accepted(admin.post(`/api/clients/${ada.id}/${step}`, { otherId: twin.id }))).flags;
  expect(await after('merge')).toMatchObject([
    { site: 'Nares', acquired: 'hospital', swabs: [swab('01'), swab('08')] },
    { site: 'Heel' },
    { site: 'Sacrum' },
  ]);
  expect(await after('unmerge')).toEqual(own);
});
