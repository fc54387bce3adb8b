import { expect, test } from 'vitest';
import { uChart } from '../../src/domain/analysis/charts';
import { rateCell } from '../../src/domain/analysis/tabulate';
import { poisson, uLimits } from '../../src/domain/numbers/statistics';

/** Lim 2012 (MJA); Am J Epidemiol 1992;135:685; and table 1 of doi 10.1186/s13756-021-00946-3. */
test.each([
  [1114, 267_684, '4.16'],
  [788, 110_746, '7.1'],
  [75, 64_617, '1.16'],
  [74, 64_617, '1.15'],
  [111, 64_617, '1.72'],
  [26, 144_914, '0.18'],
  [12, 158_900, '0.08'],
  [113, 111_048, '1.02'],
  [227, 158_900, '1.43'],
])('%i cases in %i resident days are the published %s per 1,000', (cases, days, published) => {
  expect(rateCell(cases, days, 1000).value.toFixed(published.length - 2)).toBe(published);
});

test("gives Lim's interval, and no rate without days", () => {
  const { lower, upper } = rateCell(1114, 267_684, 1000).interval;
  expect([lower.toFixed(2), upper.toFixed(2)]).toEqual(['3.92', '4.41']);
  for (const days of [0, null]) expect(rateCell(0, days, 1000)).toMatchObject({ value: null, interval: null });
});

/** From the tests of the R package PHEindicatormethods. */
test.each([
  [1, 100, 100, 0.025318, 5.571643],
  [5, 100, 100, 1.623486, 11.668332],
  [2, 200, 100_000, 121.104639, 3612.343834],
])('the exact interval of %i in %i, per %i', (count, exposure, per, lower, upper) => {
  expect(rateCell(count, exposure, per).interval).toEqual({
    lower: expect.closeTo(lower, 5),
    upper: expect.closeTo(upper, 5),
  });
});

/** From SciPy's chi-squared quantiles. */
test.each([
  [0, 0, 3.688879],
  [10, 4.795389, 18.390356],
  [20, 12.21652, 30.888378],
  [65, 50.165628, 82.847836],
])('the exact interval of a count of %i', (count, lower, upper) => {
  expect(poisson(count)).toEqual({ lower: expect.closeTo(lower, 5), upper: expect.closeTo(upper, 5) });
});

test("the u-chart has the limits that qicharts2 gives for Montgomery's examples", () => {
  const rows = [
    [14, 500, 0.291474, 2.555038],
    [12, 400, 0.157885, 2.688626],
    [20, 650, 0.430617, 2.415894],
    [11, 500, 0.291474, 2.555038],
    [7, 475, 0.262072, 2.58444],
    [10, 500, 0.291474, 2.555038],
    [21, 600, 0.390085, 2.456427],
    [16, 525, 0.31875, 2.527762],
    [19, 600, 0.390085, 2.456427],
    [23, 625, 0.410959, 2.435552],
  ];
  const cells = rows.map(([count, exposure]) => rateCell(count, exposure, 50));
  const [, mean, upper, lower] = uChart({ columns: rows, totals: { cells }, per: 50 }).chart.series.map(
    ({ values }) => values,
  );
  expect(mean[0]).toBeCloseTo(1.423256, 5);
  expect([lower, upper]).toEqual([2, 3].map((at) => rows.map((row) => expect.closeTo(row[at], 5))));

  const counts = [2, 3, 8, 1, 1, 4, 1, 4, 5, 1, 8, 2, 4, 3, 4, 1, 8, 3, 7, 4];
  const floored = uLimits(counts.map((count) => ({ count, exposure: 50 })));
  expect([floored.centre, floored.limitsFor(50)]).toEqual([0.074, { lower: 0, upper: expect.closeTo(0.189412, 5) }]);
});

test('the u-chart marks a month beyond its limit, and leaves out one with no days', () => {
  // The mean is 5, so the upper limit is 5 + 3√5 = 11.7.
  const cells = [...[2, 3, 12, 3].map((count) => rateCell(count, 1000, 1000)), rateCell(90, null, 1000)];
  const columns = ['A', 'B', 'C', 'D', 'E'].map((label) => ({ label }));
  const { series, caption } = uChart({ columns, totals: { cells }, per: 1000 }).chart;
  expect([series[0].marked, series[1].values]).toEqual([[2], [5, 5, 5, 5, null]]);
  expect(caption).toMatch(/Unusual.*: C$/);
});

/** The limit is SciPy's `gamma.ppf(0.975, 939)`. */
test('keeps the Poisson interval exact for a large count', () => {
  expect(poisson(938).upper).toBeCloseTo(1000.000856, 6);
});
