import { expect, test } from 'vitest';
import { DROPLET, nov, november, NOVEMBER } from './november';
import { accepted } from './ward';

const byGroup = ({ groups }) => Object.fromEntries(groups.map(({ label, total }) => [label, total.count]));

test('a death ends days of therapy and isolation, even if nobody ends the course or the precaution', async () => {
  const { course, isolate, stay, total, get, ada } = await november();
  await course(nov(18), nov(27));
  await isolate(nov(15));
  await stay('death', nov(20));
  expect([await total('days-of-therapy'), await total('isolation-days')]).toEqual([3, 6]);
  expect((await get(`treatment/prescriptions?clientId=${ada.id}`)).content).toMatchObject([
    { days: 3, timeOut: 'none' },
  ]);
  expect((await get(`precautions?clientId=${ada.id}`)).content).toMatchObject([{ isolationDays: 6 }]);
});

test('prophylaxis with no end stops at a discharge, and a typed number is cut short too', async () => {
  const { course, stay, total } = await november();
  await course(nov(1), null);
  await course(nov(8), nov(20), { medicationId: 'Cephalexin', daysOfTherapy: 7 });
  await stay('discharge', nov(10));
  expect(await total('days-of-therapy')).toBe(10 + 3);
});

test('days in hospital do not count, but the day of leaving and the day of return do', async () => {
  const { course, isolate, stay, total, summary } = await november();
  await course(nov(10), nov(19));
  await isolate(nov(10));
  await stay('leave', nov(12), { until: nov(16) });
  // 10 to 12 and 16 to 19; then 10 to 12 and 16 to 30. The nights of the 12th to the 15th were away.
  expect([await total('days-of-therapy'), await total('isolation-days', NOVEMBER)]).toEqual([7, 18]);
  expect((await summary('days-of-therapy', { ...NOVEMBER, per: 1000 })).totals.total).toMatchObject({
    residentDays: 26,
  });
});

test('a death in hospital adds no day', async () => {
  const { course, stay, total } = await november();
  await course(nov(10), nov(19));
  await stay('leave', nov(12));
  await stay('death', nov(15));
  expect(await total('days-of-therapy')).toBe(3);
});

test('a course from before the admission counts from it, unless nobody dated the admission', async () => {
  const { course, admit, prescribe, total } = await november();
  await course('2026-09-28', '2026-10-02');
  expect(await total('days-of-therapy')).toBe(2);
  await prescribe(await admit({ patientId: '2' }), { startDate: nov(1), endDate: nov(5) });
  expect(await total('days-of-therapy')).toBe(2 + 5);
});

test('each day counts where it was spent, and a day of transfer once in each home and once in both', async () => {
  const { course, isolate, stay, total, summary, as } = await november();
  await course(nov(10), nov(19));
  await isolate(nov(10));
  await stay('move', nov(12), { unitId: 2 });
  await stay('transfer', nov(15), { facId: 2, unitId: 3 });
  const days = (asked, by) => total('days-of-therapy', asked, by);
  expect([await days({ facIds: [1] }), await days({ facIds: [2] }), await days({})]).toEqual([6, 5, 10]);
  expect([await days({}, as('nurse')), await days({}, as('outsider'))]).toEqual([6, 5]);
  expect(byGroup(await summary('isolation-days', { ...NOVEMBER, groupBy: 'unit' }))).toEqual({
    'East (Test Lodge)': 2,
    West: 3,
    'East (Test Harbour)': 16,
  });
});

test("a precaution's last day goes by the clock of the home where it is spent", async () => {
  const { ada, post, stay, total, as } = await november();
  // It ends at 22:00 on the 20th in Vancouver, which is the 21st in Toronto and in UTC.
  await post('precautions', {
    clientId: ada.id,
    precautionId: DROPLET,
    startDate: '2026-11-10T14:00:00Z',
    endDate: '2026-11-21T05:30:00Z',
  });
  await stay('transfer', nov(15), { facId: 2, unitId: 3 });
  expect([await total('isolation-days'), await total('isolation-days', {}, as('outsider'))]).toEqual([11, 6]);
});

test('a precaution that a discharge ended has no day in a home further east', async () => {
  const { ada, post, stay, total } = await november();
  await stay('transfer', nov(1), { facId: 2, unitId: 3 });
  const { id } = await post('precautions', {
    clientId: ada.id,
    precautionId: DROPLET,
    startDate: '2026-11-15T18:00:00Z',
  });
  // It ends at 23:59 in Vancouver, which is the 21st in Toronto.
  await stay('discharge', nov(20), { endPrecautionIds: [id] });
  await stay('admit', nov(21), { facId: 1, unitId: 1 });
  expect(await total('isolation-days')).toBe(6);
});

test('a course that was to begin after a death is no prescription and no start', async () => {
  const { course, stay, total, get, clock } = await november();
  clock.now = '2026-11-19T15:00:00.000Z';
  await course(nov(22), nov(28));
  clock.now = '2026-12-30T15:00:00.000Z';
  await stay('death', nov(20));
  expect(await total('medication-usage')).toBe(0);
  expect((await get('treatment/stewardship')).overall).toMatchObject({ starts: 0, withoutCriteria: 0, overdue: 0 });
});

test('prevalence leaves out someone who had died, or was away for the whole period', async () => {
  const { isolate, stay, summary } = await november();
  await isolate(nov(15));
  await stay('leave', nov(16), { until: nov(19) });
  await stay('death', nov(20));
  const open = async (asked) =>
    (await summary('infection-rates', { measure: 'prevalence', ...asked })).totals.cells.map(({ count }) => count);
  expect(await open({ from: nov(1), to: '2026-12-30' })).toEqual([1, 0]);
  expect(await open({ from: nov(15), to: nov(21), timeScale: 'day' })).toEqual([1, 1, 0, 0, 1, 1, 0]);
});

test('a case that is open through a transfer is prevalent in the home that receives it, and incident only in the first', async () => {
  const { isolate, stay, total } = await november();
  await isolate(nov(15));
  await stay('transfer', nov(20), { facId: 2, unitId: 3 });
  const december = { from: '2026-12-01', measure: 'prevalence' };
  expect(await total('infection-rates', { ...december, facIds: [1] })).toBe(0);
  expect(await total('infection-rates', { ...december, unitIds: [3] })).toBe(1);
  expect(await total('infection-rates', { ...NOVEMBER, facIds: [2] })).toBe(0);
});

test('a unit with no case has its row, so that resident days add up', async () => {
  const { admit, isolate, summary, post } = await november();
  await admit({ patientId: '2', unitId: 2, admissionDate: '2026-10-01' });
  await isolate(nov(15));
  const { groups, totals } = await summary('infection-rates', { ...NOVEMBER, groupBy: 'unit', facIds: [1] });
  expect([...groups, totals].map(({ label, total }) => [label, total.count, total.residentDays])).toEqual([
    ['East (Test Lodge)', 1, 30],
    ['West', 0, 30],
    ['Total', 1, 60],
  ]);
  const { tables } = await post('analysis/committee-report/export', { facIds: [1], date: nov(1) });
  expect(tables.find(({ title }) => title === 'Infections by unit').rows).toHaveLength(2);
});

test('a chart of two years keeps every day, and one of a century is refused with the reason', async () => {
  const { isolate, summary, admin } = await november();
  await isolate(nov(15));
  const { columns } = await summary('case-frequency', { from: '2024-12-01', to: nov(30), timeScale: 'day' });
  expect(columns).toHaveLength(730);
  const refused = await admin.post('/api/analysis/case-frequency', { onsetDateFrom: '1926-01-01', timeScale: 'day' });
  expect([refused.status, refused.body.detail]).toEqual([422, expect.stringContaining('a longer time scale')]);
});

test('an outbreak counts a death while the case is open, but not one long after it was over', async () => {
  const { declare, isolate, stay, get, post, admin } = await november();
  const outbreak = await declare({ declaredDate: '2026-10-06' });
  await isolate('2026-10-05', { outbreakId: outbreak.id });
  const death = await stay('death', '2026-10-09');
  const deaths = async () => {
    const { tables } = await post('analysis/committee-report/export', { facIds: [1], date: '2026-10-01' });
    const { columns, rows } = tables.find(({ title }) => title.startsWith('Outbreaks'));
    const [row, { caseFatality }] = [
      await get(`outbreak/${outbreak.id}`),
      await get(`outbreak/${outbreak.id}/figures`),
    ];
    return [rows[0][columns.indexOf('Deaths')], row.deathCases, caseFatality.part, row.activeCases];
  };
  expect(await deaths()).toEqual([1, 1, 1, 0]);
  await accepted(admin.patch(`/api/outbreak/${outbreak.id}`, { resolvedDate: '2026-10-20' }));
  await accepted(admin.patch(`/api/stays/${death}`, { date: nov(20) }));
  expect(await deaths()).toEqual([0, 0, 0, 0]);
  await accepted(admin.delete(`/api/stays/${death}`));
  expect(await deaths()).toEqual([0, 0, 0, 1]);
});

test('a death long after an outbreak does not join it by ending a case that was left open', async () => {
  const { declare, isolate, stay, get, admin } = await november();
  const outbreak = await declare({ declaredDate: '2026-10-06' });
  const { id } = await isolate('2026-10-05', { outbreakId: outbreak.id });
  await accepted(admin.patch(`/api/outbreak/${outbreak.id}`, { resolvedDate: '2026-10-20' }));
  const death = await stay('death', nov(20), { endCaseIds: [id] });
  const deaths = async () => (await get(`outbreak/${outbreak.id}`)).deathCases;
  expect(await deaths()).toBe(0);
  await accepted(admin.patch(`/api/stays/${death}`, { date: nov(19) }));
  expect(await deaths()).toBe(1);
});

test('an outbreak counts a death after a transfer out, unless someone had judged the case over', async () => {
  const { declare, isolate, stay, get, admin } = await november();
  const outbreak = await declare({ declaredDate: '2026-10-06' });
  const { id } = await isolate('2026-10-05', { outbreakId: outbreak.id });
  await stay('transferOut', '2026-10-07', { endCaseIds: [id] });
  await stay('death', '2026-10-09');
  const deaths = async () => (await get(`outbreak/${outbreak.id}`)).deathCases;
  expect(await deaths()).toBe(1);
  await accepted(admin.post(`/api/infection/${id}/resolve`, { outcome: 'Resolved', resolutionDate: '2026-10-07' }));
  expect(await deaths()).toBe(0);
});

test('an outbreak counts the death of a staff member whose case is open', async () => {
  const { declare, hire, openCase, get, admin } = await november();
  const [outbreak, sam] = [await declare({ declaredDate: nov(16) }), await hire()];
  await openCase(sam, { onsetDate: nov(15), outbreakId: outbreak.id });
  await accepted(admin.put(`/api/clients/${sam.id}`, { dateOfDeath: nov(20) }));
  expect(await get(`outbreak/${outbreak.id}`)).toMatchObject({ staffDeathCases: 1, activeCases: 0 });
});

test('a course that was over before the admission is no start, and owes no time-out', async () => {
  const { course, total, get } = await november();
  await course('2026-09-10', '2026-09-19');
  expect(await total('medication-usage')).toBe(0);
  expect(await get('treatment/stewardship')).toMatchObject({ overall: { starts: 0, overdue: 0 }, due: [] });
});
