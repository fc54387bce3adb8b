import { describe, expect, test } from 'vitest';
import { catheterUseQuery } from '../../src/domain/cases/catheter-queries';
import { formerCathetersRecord } from '../../src/domain/census/former-catheters';
import { saveFlag } from '../../src/domain/people/save-flag';
import { SqlStore } from '../../src/server/database/sql-store';
import { formerCatheters } from '../../src/server/upgrades/former-catheters';
import { runUpgrade } from '../../src/server/upgrades/upgrade';
import { deviceOf } from '../support/test-device';
import { accepted, errorsOf, openWard, verdict } from './ward';

const feb = (day) => `2026-02-${String(day).padStart(2, '0')}`;
const FEBRUARY = { facIds: [1], onsetDateFrom: feb(1), onsetDateTo: feb(28) };

/** Ada lives on East and Bo on West from 1 January, when the home went live. Today is 10 March. */
async function february() {
  const ward = await openWard({ now: '2026-01-01T15:00:00.000Z' });
  const ada = await ward.admit({ admissionDate: '2026-01-01' });
  const bo = await ward.admit({ admissionDate: '2026-01-01', unitId: 2, firstName: 'Bo', patientId: '008' });
  ward.clock.now = '2026-03-10T15:00:00.000Z';
  const post = (path, body) => accepted(ward.admin.post(`/api/${path}`, body));
  return {
    ...ward,
    ada,
    bo,
    post,
    catheter: (startDate, endDate = null, more = {}, { id } = ada) =>
      post(`clients/${id}/flags`, { kind: 'catheter', startDate, endDate, ...more }),
    stay: (kind, date, more) => post(`clients/${ada.id}/stays`, { kind, date, ...more }),
    uti: (onsetDate, more, person = ada) => ward.openUti(person, undefined, { onsetDate, ...more }),
    figures: (by = ward.admin, query = `facId=1&start=${feb(1)}&end=${feb(28)}`) =>
      accepted(by.get(`/api/census/device-days?${query}`)),
  };
}

describe('catheter days', () => {
  test('are nights in the home, once each, of urethral catheters in residents', async () => {
    const { catheter, stay, figures, hire, bo } = await february();
    await catheter(feb(3), feb(13));
    await catheter(feb(10), feb(20));
    await catheter(feb(25), feb(25));
    await catheter(feb(1), null, { kind: 'suprapubic' }, bo);
    await catheter(feb(1), null, { active: false }, bo);
    await catheter(feb(1), null, {}, await hire());
    await stay('leave', feb(5));
    await stay('return', feb(8));
    // The 3rd to the 19th, less three nights in hospital.
    expect(await figures()).toMatchObject({ catheterDays: 14, residentDays: 53, utilisation: 14 / 53, notices: [] });
  });

  test('stop at a death, and at today, although nobody ended the flag', async () => {
    const { catheter, stay, figures, bo, admin } = await february();
    await catheter(feb(1));
    await catheter(feb(27), null, {}, bo);
    await stay('death', feb(11));
    expect((await figures(admin, `start=${feb(1)}&end=2026-12-31`)).catheterDays).toBe(10 + 12);
  });

  test('stay with the facility that a resident has moved on from, and follow a later correction', async () => {
    const { catheter, stay, uti, figures, nurse, as, post, ada, rowsOf } = await february();
    const flagId = crypto.randomUUID();
    await catheter(feb(1), null, { flagId, reason: 'Retention' });
    await uti(feb(6));
    await stay('transfer', feb(11), { facId: 2, unitId: 3 });
    expect(await figures(nurse)).toMatchObject({ catheterDays: 10, infections: 1, rate: 100 });
    expect(await figures(nurse)).toEqual(await figures());
    expect((await figures(as('outsider'), `facId=2&start=${feb(1)}&end=${feb(28)}`)).catheterDays).toBe(18);

    // The first facility learns nothing of what came after.
    await post(`clients/${ada.id}/flags`, { flagId, startDate: feb(5), endDate: feb(20) });
    await catheter(feb(25));
    const [kept] = await rowsOf('record_formerCatheters');
    expect(JSON.parse(kept.body).catheters).toEqual([{ from: feb(5), to: feb(11) }]);
    expect(await figures(nurse)).toMatchObject({ catheterDays: 6, infections: 0 });

    await post(`clients/${ada.id}/flags`, { flagId, active: false });
    expect([(await figures(nurse)).catheterDays, await rowsOf('record_formerCatheters')]).toEqual([0, []]);
  });

  test('of someone who moved on before the upgrade are kept by it', async () => {
    const { catheter, stay, figures, nurse, database, clock, rowsOf } = await february();
    await catheter(feb(1));
    await stay('transfer', feb(11), { facId: 2, unitId: 3 });
    const [{ id }] = await rowsOf('record_formerCatheters');
    await database.write((sql) => new SqlStore(sql).remove(formerCathetersRecord, id));
    expect((await figures(nurse)).catheterDays).toBe(0);
    await database.write((sql) => runUpgrade(sql, formerCatheters, clock.now));
    expect((await figures(nurse)).catheterDays).toBe(10);
  });

  test('are worked out on a tablet, with its unsent flags and its former residents', async () => {
    const ward = await february();
    await ward.catheter(feb(1));
    await ward.stay('transfer', feb(11), { facId: 2, unitId: 3 });
    const tablet = await deviceOf(ward, 'nurse');
    await tablet.pull();
    await tablet.save(saveFlag, { id: ward.bo.id, kind: 'catheter', startDate: feb(24) });
    const { use } = await tablet.query(catheterUseQuery, { onsetDateFrom: feb(1), onsetDateTo: feb(28) });
    expect([use.totals.total.catheterDays, (await ward.figures()).catheterDays]).toEqual([15, 10]);
  });

  test('are refused for another facility, its unit, or dates in the wrong order', async () => {
    const { nurse, admin, as } = await february();
    const path = `/api/census/device-days?start=${feb(2)}&end=`;
    expect(await verdict(nurse.get(`${path}${feb(9)}&facId=2`))).toBe('403 facility-forbidden');
    expect(await verdict(as('observer').get(`${path}${feb(9)}&facId=1`))).toBe('403 forbidden');
    expect(await errorsOf(admin.get(`${path}${feb(1)}&facId=1&unitId=3`))).toEqual({
      end: 'End date cannot be before the start date',
      unitId: 'Choose a unit of this facility',
    });
  });
});

describe('a UTI is catheter-associated', () => {
  test.each([
    ['not on the second day', [[9, null]], 0],
    ['on the third day', [[8, null]], 1],
    ['on the day that it came out', [[5, 10]], 1],
    ['on the day after', [[5, 9]], 1],
    ['not two days after', [[5, 8]], 0],
    ['not after one that was in for two days', [[8, 9]], 0],
    [
      'across a change by the next day',
      [
        [5, 8],
        [9, null],
      ],
      1,
    ],
    [
      'not across a whole day without',
      [
        [5, 7],
        [9, null],
      ],
      0,
    ],
    ['not before it went in', [[11, null]], 0],
  ])('%s', async (_, catheters, infections) => {
    const { catheter, uti, figures } = await february();
    for (const [from, to] of catheters) await catheter(feb(from), to && feb(to));
    await uti(feb(10));
    expect(await figures()).toMatchObject({ infections, notices: [] });
  });

  test('only as a standing case of the UTI site, whatever that is called', async () => {
    const { catheter, uti, figures, openCase, ada, admin } = await february();
    await catheter(feb(1));
    await openCase(ada, { onsetDate: feb(5) });
    await openCase(ada, { onsetDate: feb(6), infectionSite: 'AUTI', symptomIds: [] });
    const { id } = await uti(feb(10));
    await accepted(admin.put('/api/lists/sites/3', { displayText: 'Urinary' }));
    expect((await figures()).infections).toBe(1);
    await accepted(admin.put(`/api/symptomDetails/${id}`, { active: false }));
    expect((await figures()).infections).toBe(0);
  });

  test('by the flags, and a case whose type disagrees is named', async () => {
    const { catheter, uti, post, bo } = await february();
    await catheter(feb(1));
    await uti(feb(10), { infectionType: 'Without catheter' });
    await uti(feb(12), { infectionType: 'With catheter' }, bo);
    const { use } = await post('analysis/catheter-use', FEBRUARY);
    expect(use.totals.total.infections).toBe(1);
    expect(use.cases).toMatchObject([
      { client: { firstName: 'Bo' }, isCounted: false, disagrees: true },
      { client: { firstName: 'Ada' }, isCounted: true, disagrees: true },
    ]);
    expect(use.notices).toEqual([
      expect.stringContaining('leaves out 1 UTI of the type "With catheter"'),
      expect.stringContaining('counts 1 UTI of the type "Without catheter"'),
    ]);
  });
});

describe('there is no rate', () => {
  test('with no catheter days, or no residents', async () => {
    const { figures, admin } = await february();
    expect(await figures()).toMatchObject({ catheterDays: 0, utilisation: 0, rate: null, interval: null });
    expect(await figures(admin, `facId=2&start=${feb(1)}&end=${feb(28)}`)).toMatchObject({
      residentDays: 0,
      utilisation: null,
      rate: null,
    });
  });

  test('before the stays begin, even with typed resident days', async () => {
    const { catheter, figures, admin, post } = await february();
    await catheter('2025-12-01');
    const entries = [1, 2].map((unitId) => ({ facId: 1, unitId, year: 2025, month: 12, total: 31 }));
    await post('treatment/resident-days', { entries });
    const answer = await figures(admin, 'facId=1&start=2025-12-01&end=2026-01-31');
    expect(answer).toMatchObject({ catheterDays: 31, utilisation: null, rate: null });
    expect(answer.notices[0]).toMatch(/before the home began keeping/);
  });

  test("for filters that leave out every resident's UTI", async () => {
    const { post } = await february();
    for (const filter of [{ infectionSites: ['GI'] }, { clientType: 'Staff' }])
      expect(await post('analysis/catheter-use', { ...FEBRUARY, ...filter })).toEqual({ use: null });
  });
});

test('typed resident days change no catheter figure, and a notice says so', async () => {
  const { catheter, figures, post } = await february();
  await catheter(feb(15));
  await post('treatment/resident-days', { entries: [{ facId: 1, unitId: 1, year: 2026, month: 2, total: 900 }] });
  expect(await figures()).toMatchObject({
    residentDays: 56,
    utilisation: 0.25,
    notices: [expect.stringContaining('not from those that were typed')],
  });
});

test('the API, the page, its workbook, the committee report and Infection AI give one set of figures', async () => {
  const { catheter, uti, figures, post, bo } = await february();
  await catheter(feb(4), feb(24));
  await catheter(feb(24), null, {}, bo);
  await uti(feb(10), { confirmed: true });
  // One event has exact limits of 0.02532 and 5.57164.
  const interval = { lower: expect.closeTo(25.32 / 25, 2), upper: expect.closeTo(5571.64 / 25, 2) };
  const total = { catheterDays: 25, residentDays: 56, utilisation: 25 / 56, infections: 1, rate: 40, interval };
  expect(await figures()).toEqual({ ...total, notices: [] });
  const page = (more) => post('analysis/catheter-use', { ...FEBRUARY, ...more });
  expect((await page({})).use.totals.total).toEqual(total);
  expect((await page({ caseStatus: false })).use.totals.total).toMatchObject({ catheterDays: 25, rate: 0 });

  const lastRow = ['Total', 25, 56, { percent: 44.6 }, 1, { decimal: 40 }, '1.01–222.87'];
  const byUnit = [
    [expect.stringContaining('East'), 20, 28, { percent: 71.4 }, 1, { decimal: 50 }, '1.27–278.58'],
    ['West', 5, 28, { percent: 17.9 }, 0, { decimal: 0 }, '0.00–737.78'],
  ];
  const table = ({ tables }, title) => tables.find((each) => each.title === title);
  const workbook = await post('analysis/infection-rates/export', { ...FEBRUARY, groupBy: 'unit' });
  expect(table(workbook, 'Catheters').totals).toEqual(lastRow);
  expect(table(workbook, 'Catheters by Unit').rows).toEqual(byUnit);
  expect(table(workbook, 'Catheter UTIs').rows).toMatchObject([
    ['Ada Lovell', { date: feb(10) }, byUnit[0][0], null, 'Yes'],
  ]);

  const report = await post('analysis/committee-report/export', { facIds: [1], date: feb(1) });
  expect(table(report, 'Urinary catheters by unit')).toMatchObject({ rows: byUnit, totals: lastRow });
  expect(table(report, 'At a glance').rows.slice(-2)).toEqual([
    [expect.stringContaining('per 1,000 catheter days'), '40.00 (1.01–222.87)\n1 case', 'No data', 'No data'],
    ['Catheter utilisation', '44.6%\n25 catheter days', '0.0%\n0 catheter days', 'No data'],
  ]);
  expect(JSON.stringify(report)).not.toContain('Lovell');

  const series = ['count', 'rate', 'days', 'utilisation'].map((measure) => ({ dataset: 'catheters', measure }));
  const { drawn } = await post('ai/chart/draw', {
    series,
    from: '2026-01-01',
    to: feb(28),
    timeScale: 'month',
    facIds: [1],
  });
  expect(drawn.map(({ chart }) => chart.series[0].values)).toEqual([
    [0, 1],
    [null, 40],
    [0, 25],
    [0, 44.6],
  ]);
  expect(drawn[1].chart.caption).toContain('40.00 overall (95%: 1.01–222.87)');
});
