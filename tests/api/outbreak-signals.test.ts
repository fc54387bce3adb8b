import { expect, test } from 'vitest';
import { defaultConfig } from '../../src/domain/outbreaks/config';
import { earsBound } from '../../src/domain/outbreaks/ears';
import { addDays } from '../../src/domain/time/calendar';
import { accepted, errorsOf, openWard, REQUIRED } from './ward';

/** Today is 2026-03-10. Clocks in the first facility went forward on the 8th. */
async function wardWith(...cases) {
  const ward = await openWard();
  let admitted = 0;
  const fallIll = async (onset) => {
    const { unitId = 1, ...fields } =
      typeof onset === 'string' ? { onsetDate: onset.slice(0, 10), onsetTime: onset.slice(11) } : onset;
    return ward.openCase(await ward.admit({ patientId: `${++admitted}`, unitId }), fields);
  };
  for (const each of cases) await fallIll(each);
  const signals = (query = '') => accepted(ward.nurse.get(`/api/outbreak/signals${query}`));
  return { ...ward, fallIll, signals, kinds: async () => (await signals()).map(({ kind }) => kind) };
}

test('EARS C1 gives the bounds that the R package surveillance gives for Salmonella Newport in early 2011', () => {
  const weeks = [1, 1, 1, 3, 3, 1, 2, 1, 0, 3];
  for (const [at, bound] of [3.278854, 3.278854, 3.436517, 3.855617].entries())
    expect(earsBound(weeks.slice(0, 7 + at), 'C1').bound).toBeCloseTo(bound, 5);
  // C2 leaves out the last two weeks.
  expect(earsBound(weeks.slice(0, 9), 'C2').bound).toBeCloseTo(3.278854, 5);
});

test.each([
  ['2026-03-02 08:00', '2026-03-04 08:00', true],
  ['2026-03-02 08:00', '2026-03-04 08:01', false],
  ['2026-03-02', '2026-03-04 23:00', true],
  ['2026-03-02 00:30', '2026-03-04', true],
  ['2026-03-02', '2026-03-05', false],
  ['2026-03-07 08:00', '2026-03-09 09:00', true],
  ['2026-02-10', '2026-02-10', false],
])('onsets at %s and %s are a signal: %s', async (first, second, raised) => {
  expect(await (await wardWith(first, second)).kinds()).toEqual(raised ? ['threshold'] : []);
});

test('a signal holds the whole chain of its cases, even those too old to raise one', async () => {
  const ward = await wardWith('2026-02-10', '2026-02-11', '2026-02-20', '2026-02-21', '2026-02-23', '2026-02-24');
  const [signal] = await ward.signals();
  expect([signal.caseIds.length, signal.firstOnset, signal.lastOnset]).toEqual([4, '2026-02-20', '2026-02-24']);
});

test('counts different residents of one unit and site', async () => {
  const ward = await wardWith({ unitId: 2 }, { infectionSite: 'Respiratory', symptomIds: [10] });
  const first = await ward.fallIll({});
  await ward.openCase({ id: first.clientId }, { allowDuplicate: true });
  await ward.openCase(await ward.hire({ unitId: 1 }));
  expect(await ward.kinds()).toEqual([]);
  await ward.fallIll({});
  expect(await ward.signals()).toMatchObject([{ unitId: 1, siteId: 1, detail: 'The threshold is 2 within 48 hours' }]);
  expect(await ward.signals('?facIds=2')).toEqual([]);
});

test('follows the thresholds that are set: the US window, and C. difficile on a small unit', async () => {
  const ward = await wardWith('2026-03-02', '2026-03-05');
  await accepted(ward.admin.put('/api/outbreakconfigs/1', { thresholds: defaultConfig('US').thresholds }));
  expect(await ward.signals()).toMatchObject([{ detail: 'The threshold is 2 within 72 hours' }]);

  const cDifficile = (onsetDate, origin = 'HAI') => ({ infectionType: 'C. difficile', onsetDate, origin });
  const other = await wardWith(cDifficile('2026-02-27'), cDifficile('2026-03-02', 'Community Acquired'));
  expect(await other.kinds()).toEqual([]);
  await other.fallIll(cDifficile('2026-03-05'));
  expect(await other.signals()).toMatchObject([{ detail: 'The threshold is 2 of C. difficile within 7 days' }]);
});

test('a dismissal needs a reason and holds until another case; a declaration answers it, and offers later cases', async () => {
  const ward = await wardWith('2026-03-05', '2026-03-06');
  const [signal] = await ward.signals();
  const path = '/api/outbreak/signals/dismissals';
  expect(await errorsOf(ward.nurse.post(path, { ...signal, reason: ' ' }))).toEqual({ reason: REQUIRED });
  await accepted(ward.nurse.post(path, { ...signal, reason: 'Laxatives' }));
  expect(await ward.kinds()).toEqual([]);
  expect(await accepted(ward.admin.get(path))).toMatchObject([{ reason: 'Laxatives', createdBy: 'nurse' }]);

  await ward.fallIll('2026-03-07');
  const [{ caseIds }] = await ward.signals();
  expect((await accepted(ward.admin.post('/api/outbreak/search', {}))).totalElements).toBe(0);
  const { id, totalCases } = await ward.declare({ caseIds });
  expect([totalCases, await ward.kinds()]).toEqual([3, []]);
  const later = await ward.fallIll('2026-03-10');
  expect(await ward.signals()).toMatchObject([{ kind: 'unlinked', outbreakId: id, caseIds: [later.id] }]);
});

test("a rise above the unit's baseline is a quiet signal, once there is a baseline", async () => {
  const weeksAgo = (weeks) => ({ infectionSite: 'ARO', symptomIds: [], onsetDate: addDays('2026-03-10', -7 * weeks) });
  const ward = await wardWith(weeksAgo(0), weeksAgo(0));
  expect(await ward.kinds()).toEqual([]);
  // Weeks 1 to 7 hold 0, 0, 2, 0, 2, 0, 0: a mean of 0.571 and an SD of 0.976, so the bound is 2.18. So is that of C2.
  for (const weeks of [3, 3, 5, 5, 12]) await ward.fallIll(weeksAgo(weeks));
  expect(await ward.kinds()).toEqual([]);
  await ward.fallIll(weeksAgo(0));
  expect(await ward.signals()).toMatchObject([
    { kind: 'baseline', detail: 'In 7 days, against a usual 0.6 (EARS C1)' },
  ]);
});

test('linking cases to an outbreak that was over before they began does not silence the threshold', async () => {
  const ward = await wardWith();
  const { id: outbreakId } = await ward.declare({ resolvedDate: '2026-03-07' });
  for (const onsetDate of ['2026-03-09', '2026-03-10']) await ward.fallIll({ onsetDate, outbreakId });
  expect(await ward.kinds()).toEqual(['threshold']);
});

test.each([1, 2])(
  'resolving an outbreak that left out %i of its cases raises nothing, and new cases do',
  async (out) => {
    const ward = await wardWith('2026-03-04', '2026-03-05', '2026-03-05', '2026-03-06', '2026-03-06');
    const [{ caseIds }] = await ward.signals();
    const { id } = await ward.declare({ caseIds: caseIds.slice(0, -out) });
    expect(await ward.kinds()).toEqual(['unlinked']);
    await accepted(ward.admin.patch(`/api/outbreak/${id}`, { resolvedDate: '2026-03-07' }));
    expect(await ward.kinds()).toEqual([]);

    const first = await ward.fallIll('2026-03-08');
    expect(await ward.kinds()).toEqual([]);
    const second = await ward.fallIll('2026-03-09');
    expect(await ward.signals()).toMatchObject([
      { kind: 'threshold', title: expect.stringMatching(/^2 GI cases/), caseIds: [first.id, second.id] },
    ]);
  },
);

test('an outbreak that is over accounts for nothing on another unit, or once it is deleted', async () => {
  const ward = await wardWith({}, {}, { unitId: 2 }, { unitId: 2 });
  const { id } = await ward.declare({ resolvedDate: '2026-03-09' });
  expect((await ward.signals()).map(({ unitId }) => unitId)).toEqual([2]);
  await accepted(ward.admin.delete(`/api/outbreak/${id}`));
  expect((await ward.signals()).map(({ unitId }) => unitId)).toEqual([1, 2]);
});

test("an outbreak that is over is no rise above the unit's baseline", async () => {
  const aro = (onsetDate) => ({ infectionSite: 'ARO', symptomIds: [], onsetDate });
  const ward = await wardWith(...['2025-12-20', '2026-03-06', '2026-03-06', '2026-03-06'].map(aro));
  const [{ kind, caseIds }] = await ward.signals();
  expect(kind).toBe('baseline');
  await ward.declare({ typeValue: 'ARO', caseIds: caseIds.slice(1), resolvedDate: '2026-03-09' });
  expect(await ward.kinds()).toEqual([]);
});
