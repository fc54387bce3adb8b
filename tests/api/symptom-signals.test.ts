import { expect, test } from 'vitest';
import { openUnit } from './shift-ward';
import { accepted, errorsOf, openWard } from './ward';

const DISMISSALS = '/api/outbreak/signals/dismissals';

/** Today is 2026-03-10, 11:00 in the first facility, whose clocks went forward on the 8th. */
async function wardOfThree() {
  const ward = await openWard();
  const admit = (firstName, patientId) => ward.admit({ firstName, patientId, admissionDate: '2026-01-05' });
  const [ada, bea, cy] = [await admit('Ada', '1'), await admit('Bea', '2'), await admit('Cy', '3')];
  const note = ({ id }, at, seen = { symptoms: ['looseStool'] }) =>
    accepted(ward.nurse.post('/api/symptoms', { clientId: id, at, ...seen }));
  const correct = ({ id }, replacement) =>
    accepted(ward.nurse.post(`/api/symptoms/${id}/correction`, { reason: 'Mistake', replacement }));
  const signals = () => accepted(ward.nurse.get('/api/outbreak/signals'));
  const titles = async () => (await signals()).map(({ title }) => title.replace(/ on .*/, ''));
  return { ...ward, ada, bea, cy, note, correct, signals, titles };
}

test('two residents with new GI symptoms raise a signal before either is a case, and it reaches the inbox', async () => {
  const ward = await wardOfThree();
  const first = await ward.note(ward.ada, '2026-03-09T23:30:00-04:00');
  await ward.note(ward.ada, '2026-03-10T02:00:00-04:00', { vomits: 2 });
  await ward.note(ward.cy, '2026-03-10T02:00:00-04:00', { symptoms: ['cough'], temperature: 38.2 });
  expect(await ward.signals()).toEqual([]);

  const second = await ward.note(ward.bea, '2026-03-10T05:00:00-04:00', { symptoms: ['nausea'] });
  expect(await ward.titles()).toEqual(['2 residents with GI symptoms']);
  expect(await ward.signals()).toMatchObject([
    {
      kind: 'threshold',
      caseIds: [],
      symptomEntryIds: [first.id, second.id],
      withoutCase: [{ name: 'Ada Lovell' }, { name: 'Bea Lovell' }],
      firstOnset: '2026-03-09',
      lastOnset: '2026-03-10',
    },
  ]);
  expect(JSON.stringify(await accepted(ward.nurse.get('/api/inbox')))).toContain('Possible outbreak: 2 residents');

  await ward.correct(second);
  expect(await ward.signals()).toEqual([]);
});

test.each([
  ['2026-03-02T08:00:00-05:00', '2026-03-04T08:00:00-05:00', 1],
  ['2026-03-02T08:00:00-05:00', '2026-03-04T08:01:00-05:00', 0],
  ['2026-03-07T08:00:00-05:00', '2026-03-09T09:00:00-04:00', 1],
  ['2026-02-10T08:00:00-05:00', '2026-02-10T09:00:00-05:00', 0],
])('first symptoms at %s and %s raise %i', async (first, second, raised) => {
  const ward = await wardOfThree();
  await ward.note(ward.ada, first);
  await ward.note(ward.bea, second);
  expect(await ward.signals()).toHaveLength(raised);
});

test.each([
  ['2026-03-03T12:01:00-05:00', 0],
  ['2026-03-03T12:00:00-05:00', 1],
])('a symptom is new only after 72 hours without one: with an earlier at %s, %i signal', async (earlier, raised) => {
  const ward = await wardOfThree();
  for (const at of [earlier, '2026-03-06T12:00:00-05:00']) await ward.note(ward.ada, at);
  await ward.note(ward.bea, '2026-03-06T13:00:00-05:00');
  expect(await ward.signals()).toHaveLength(raised);
});

test('a resident with entries and a case counts once, and opening a case takes no signal away', async () => {
  const ward = await wardOfThree();
  await ward.note(ward.ada, '2026-03-03T08:00:00-05:00');
  const late = await ward.openCase(ward.ada, { onsetDate: '2026-03-06' });
  await ward.openCase(ward.ada, { onsetDate: '2026-03-06', allowDuplicate: true });
  expect(await ward.signals()).toEqual([]);

  await ward.note(ward.bea, '2026-03-02T08:00:00-05:00');
  expect(await ward.titles()).toEqual(['1 GI case and 1 resident with symptoms']);
  await ward.openCase(ward.bea, { onsetDate: '2026-03-02' });
  expect(await ward.signals()).toMatchObject([{ caseIds: expect.arrayContaining([late.id]), withoutCase: [] }]);
  expect(await ward.titles()).toEqual(['2 GI cases']);
});

test.each([
  ['2026-03-01', 0],
  ['2026-02-01', 1],
])('symptoms under a case that has been open since %s raise %i', async (onsetDate, raised) => {
  const ward = await wardOfThree();
  await ward.openCase(ward.ada, { onsetDate });
  for (const each of [ward.ada, ward.bea]) await ward.note(each, '2026-03-09T08:00:00-04:00');
  expect(await ward.signals()).toHaveLength(raised);
});

test('a dismissal holds through more entries and corrections, until another resident falls ill', async () => {
  const ward = await wardOfThree();
  await ward.note(ward.ada, '2026-03-09T08:00:00-04:00');
  const mistaken = await ward.note(ward.bea, '2026-03-09T09:00:00-04:00');
  const dismissal = { ...(await ward.signals())[0], reason: 'Laxatives' };
  expect(await errorsOf(ward.nurse.post(DISMISSALS, { ...dismissal, symptomEntryIds: [] }))).toEqual({
    caseIds: "Name the signal's cases or entries",
  });
  await accepted(ward.nurse.post(DISMISSALS, dismissal));
  await ward.note(ward.ada, '2026-03-09T16:00:00-04:00');
  for (const looseStools of [2, 3, 4]) {
    await ward.correct(mistaken, { looseStools });
    expect(await ward.signals()).toEqual([]);
  }
  await ward.note(ward.cy, '2026-03-10T08:00:00-04:00');
  expect(await ward.titles()).toEqual(['3 residents with GI symptoms']);
});

test('correcting an entry makes no new inbox item of its signal', async () => {
  const ward = await wardOfThree();
  await ward.note(ward.ada, '2026-03-09T08:00:00-04:00');
  const mistaken = await ward.note(ward.bea, '2026-03-09T09:00:00-04:00');
  const items = async () =>
    (await accepted(ward.nurse.get('/api/inbox'))).map(({ kind, key, since }) => ({ kind, key, since }));
  const before = await items();
  expect(before).toMatchObject([{ kind: 'signal' }]);
  ward.clock.now = new Date(Date.parse(ward.clock.now) + 60_000).toISOString();
  for (const looseStools of [2, 3]) await ward.correct(mistaken, { looseStools });
  expect(await items()).toEqual(before);
});

test('in an outbreak, one resident with symptoms and no case is pointed out, until it is over', async () => {
  const ward = await wardOfThree();
  const { id } = await ward.declare();
  await ward.note(ward.ada, '2026-03-07T08:00:00-05:00');
  expect(await ward.signals()).toMatchObject([{ kind: 'unlinked', outbreakId: id, withoutCase: [{}] }]);
  await ward.note(ward.bea, '2026-03-07T09:00:00-05:00');
  await accepted(ward.admin.patch(`/api/outbreak/${id}`, { resolvedDate: '2026-03-10' }));
  expect(await ward.signals()).toEqual([]);
});

test('an outbreak says on which shift the checks reached its threshold, and on which the cases', async () => {
  const ward = await wardOfThree();
  const at = (time) => (ward.clock.now = new Date(time).toISOString());
  await ward.note(ward.ada, at('2026-03-07T16:00:00-05:00'));
  // The night on which the clocks went forward.
  await ward.note(ward.bea, at('2026-03-08T03:30:00-04:00'));
  const { id } = await ward.declare({ declaredDate: '2026-03-08' });
  const firstSignals = () => accepted(ward.nurse.get(`/api/outbreak/${id}/first-signals`));
  const fromChecks = { at: '2026-03-08T07:30:00.000Z', shift: 'Night', date: '2026-03-07' };
  expect(await firstSignals()).toEqual({ fromChecks, fromCases: null, shiftsEarlier: null });

  at('2026-03-08T10:00:00-04:00');
  await ward.openCase(ward.ada, { onsetDate: '2026-03-07', outbreakId: id });
  at('2026-03-09T07:00:00-04:00');
  await ward.openCase(ward.bea, { onsetDate: '2026-03-08', outbreakId: id });
  // Day, Evening, Night, Day.
  expect(await firstSignals()).toEqual({
    fromChecks,
    fromCases: { at: '2026-03-09T11:00:00.000Z', shift: 'Day', date: '2026-03-09' },
    shiftsEarlier: 4,
  });
});

test('making a case whose fever came the day before takes no signal away', async () => {
  const ward = await wardOfThree();
  await ward.note(ward.ada, '2026-03-04T12:00:00-05:00', { temperature: 38.4 });
  await ward.note(ward.ada, '2026-03-05T08:00:00-05:00');
  await ward.note(ward.bea, '2026-03-07T00:00:00-05:00');
  await accepted(ward.nurse.post('/api/infection/from-entries', { clientId: ward.ada.id, infectionSite: 'GI' }));
  expect(await ward.titles()).toEqual(['1 GI case and 1 resident with symptoms']);
});

test("resolving last month's case does not hide its resident's new illness", async () => {
  const ward = await wardOfThree();
  const { id } = await ward.openCase(ward.ada, { onsetDate: '2026-02-01' });
  for (const each of [ward.ada, ward.bea]) await ward.note(each, '2026-03-09T08:00:00-04:00');
  await accepted(
    ward.admin.post(`/api/infection/${id}/resolve`, { resolutionDate: '2026-03-10', outcome: 'Resolved' }),
  );
  expect(await ward.titles()).toEqual(['2 residents with GI symptoms']);
});

test('for as long as a signal names a resident, their case can be opened and linked', async () => {
  const ward = await wardOfThree();
  const { id: outbreakId } = await ward.declare({ declaredDate: '2026-02-25' });
  await ward.note(ward.ada, '2026-02-24T00:10:00-05:00');
  expect(await ward.titles()).toEqual(['1 resident with GI symptoms']);
  const opening = { clientId: ward.ada.id, infectionSite: 'GI', outbreakId };
  expect(await accepted(ward.nurse.post('/api/infection/from-entries', opening))).toMatchObject({
    onsetDate: '2026-02-24',
  });
  expect(await ward.signals()).toEqual([]);
});

test('correcting a count later does not move the shift on which an outbreak was caught, and a withdrawal does', async () => {
  const ward = await wardOfThree();
  const at = (time) => (ward.clock.now = new Date(time).toISOString());
  await ward.note(ward.ada, at('2026-03-06T08:00:00-05:00'));
  const wrongResident = await ward.note(ward.cy, at('2026-03-06T09:00:00-05:00'));
  const miscounted = await ward.note(ward.bea, at('2026-03-06T16:00:00-05:00'));
  const { id } = await ward.declare();
  at('2026-03-07T10:00:00-05:00');
  await ward.correct(wrongResident);
  await ward.correct(miscounted, { looseStools: 2 });
  expect(await accepted(ward.nurse.get(`/api/outbreak/${id}/first-signals`))).toMatchObject({
    fromChecks: { shift: 'Evening', date: '2026-03-06' },
  });
});

test('a case that is typed after a move on the day of onset takes no signal from the unit where it began', async () => {
  const ward = await openUnit();
  for (const each of [ward.ada, ward.cy]) await ward.chart(each, { vomits: 1 });
  ward.setTime('10:00');
  await ward.stay(ward.ada, { kind: 'move', unitId: 2 });
  ward.setTime('11:00');
  const { id } = await ward.openCase(ward.ada, { onsetDate: '2026-03-10' });
  expect(await accepted(ward.nurse.get('/api/outbreak/signals'))).toMatchObject([{ unitId: 1, caseIds: [id] }]);
  const outbreak = await ward.declare({ declaredDate: '2026-03-10', scope: 'Unit', unitIds: [1], caseIds: [id] });
  expect(outbreak.totalCases).toBe(1);
});
