import { findAmong } from '../../src/domain/core/store';
import { statusOf } from '../../src/domain/hand-hygiene/compliance';
import {
  complianceReport,
  complianceSummary,
  GROUPINGS,
  weakestOf,
} from '../../src/domain/hand-hygiene/compliance-report';
import { sampleFor } from '../../src/domain/hand-hygiene/quotas';
import { formatPercent } from '../../src/domain/numbers/percent';
import { tally } from '../../src/domain/practice/tally';
import { TIME_SCALES, WEEK_SYSTEMS } from '../../src/domain/time/calendar';
import { wilson } from '../../src/domain/numbers/wilson';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const seen = (outcome, seconds) => ({ outcome: { outcome, seconds }, minimumSeconds: { Rub: 15, Wash: 15 } });
const repeated = (count, observation) => Array(count).fill({ status: statusOf(observation) });

test.each([
  ['Rub', null, 'complete'],
  ['Wash', null, 'complete'],
  ['Rub', 15, 'complete'],
  ['Wash', 14.9, 'incomplete'],
  ['Rub', 0, 'incomplete'],
  ['Missed', null, 'missed'],
  ['Missed', 30, 'missed'],
])('counts %s with %s seconds, against 15, as %s', (outcome, seconds, status) => {
  expect(statusOf(seen(outcome, seconds))).toBe(status);
});

test('counts incomplete toward compliance but not strict compliance, to one decimal', () => {
  const observations = [
    ...repeated(4, seen('Rub', null)),
    ...repeated(2, seen('Wash', 5)),
    ...repeated(3, seen('Missed', 0)),
  ];
  expect(tally(observations)).toMatchObject({
    complete: 4,
    incomplete: 2,
    missed: 3,
    total: 9,
    compliance: 66.7,
    strictCompliance: 44.4,
  });
});

test('tells no data from 0%', () => {
  expect(tally([])).toMatchObject({ total: 0, compliance: null, strictCompliance: null });
  expect(tally(repeated(1, seen('Missed', 0)))).toMatchObject({ compliance: 0, strictCompliance: 0 });
  expect([formatPercent(null), formatPercent(0)]).toEqual(['No data', '0.0%']);
});

// From the tests of the UK Health Security Agency's PHEindicatormethods.
test.each([
  [1, 100, 0.001767, 0.054486],
  [5, 100, 0.021544, 0.11175],
  [20, 100, 0.133367, 0.288829],
  [65, 100, 0.552544, 0.736358],
  [130, 200, 0.581635, 0.712712],
  [222, 3215, 0.060792, 0.07834],
])('gives %i of %i the published Wilson interval', (part, total, lower, upper) => {
  expect(wilson(part, total)).toEqual({ lower: expect.closeTo(lower, 6), upper: expect.closeTo(upper, 6) });
});

test('gives each percentage its own interval, and marks a sample under 30', () => {
  const of = (complete, incomplete, missed) =>
    tally([
      ...repeated(complete, seen('Rub', 20)),
      ...repeated(incomplete, seen('Rub', 1)),
      ...repeated(missed, seen('Missed', 0)),
    ]);
  expect(of(20, 45, 35)).toMatchObject({
    complianceInterval: { lower: 55.3, upper: 73.6 },
    strictInterval: { lower: 13.3, upper: 28.9 },
  });
  expect([of(0, 0, 0), of(29, 0, 0), of(30, 0, 0)].map(({ smallSample }) => smallSample)).toEqual([false, true, false]);
});

test('asks for Ontario’s sample: 200 for 100 beds, and 50 for 25 or fewer', () => {
  expect([100, 25, 10].map(sampleFor)).toEqual([200, 50, 50]);
});

test('names the moment with the lowest compliance, and none when nothing was missed', () => {
  const [often, always, never] = [
    { missed: 4, total: 10 },
    { missed: 2, total: 2 },
    { missed: 0, total: 5 },
  ];
  expect([weakestOf([often, always, never]), weakestOf([never])]).toEqual([always, undefined]);
});

const kinds = { complete: seen('Rub', null), incomplete: seen('Wash', 5), missed: seen('Missed', 0) };
const smallId = fc.integer({ min: 1, max: 3 });

/** Each knows the status it was made to have. The days run over a New Year with a week 53. */
const anyObservation = fc
  .record({
    id: fc.uuid(),
    madeAs: fc.constantFrom('complete', 'incomplete', 'missed'),
    collectionDate: fc.integer({ min: Date.UTC(2020, 10, 15), max: Date.UTC(2021, 1, 15) }),
    active: fc.boolean(),
    observerName: fc.constantFrom('Amy', 'amy', 'Zed'),
    facilityId: smallId,
    unitId: smallId,
    momentId: smallId,
    workerTypeId: smallId,
  })
  .map((fields) => ({
    ...fields,
    ...kinds[fields.madeAs],
    otherMomentIds: [],
    date: new Date(fields.collectionDate).toISOString().slice(0, 10),
  }));

function countsOf(rows, countIn) {
  return Object.keys(kinds).map((status) => rows.reduce((sum, row) => sum + countIn(row, status), 0));
}

test('counts each observation once under every grouping and time scale', async () => {
  const property = fc.asyncProperty(
    fc.array(anyObservation, { maxLength: 40, size: 'max' }),
    fc.constantFrom(...WEEK_SYSTEMS),
    async (observations, weekSystem) => {
      const store = {
        get: async () => ({ weekSystem }),
        all: async () => [],
        find: async (_, index, match) => findAmong(observations, index, match),
      };
      const expected = countsOf(observations, ({ active, madeAs }, status) => Number(active && madeAs === status));
      for (const groupBy of GROUPINGS) {
        for (const timeScale of TIME_SCALES) {
          const input = complianceReport.input.parse({ groupBy, timeScale });
          const { overall, groups, periods } = await complianceReport.run(input, { store });
          for (const rows of [[overall], groups, periods])
            expect(countsOf(rows, (row, status) => row[status])).toEqual(expected);
          const summary = await complianceSummary.run(input, { store });
          expect(countsOf(summary, (row, status) => (row.status === status ? row.total : 0))).toEqual(expected);
        }
      }
    },
  );
  await fc.assert(property, { seed: 2026, numRuns: 25 });
});
