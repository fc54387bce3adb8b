import { describe, expect, test } from 'vitest';
import { dateIn, formatDate, formatInstant, periodOf, periodsBetween } from '../../src/domain/time/calendar';

/** Year; MMWR week 1 and number of weeks; ISO week 1 and number of weeks. From the fixtures of dralshehri/epiweeks (MIT). */
const years = [
  [2007, '2006-12-31', 52, '2007-01-01', 52],
  [2008, '2007-12-30', 53, '2007-12-31', 52],
  [2009, '2009-01-04', 52, '2008-12-29', 53],
  [2010, '2010-01-03', 52, '2010-01-04', 52],
  [2011, '2011-01-02', 52, '2011-01-03', 52],
  [2012, '2012-01-01', 52, '2012-01-02', 52],
  [2013, '2012-12-30', 52, '2012-12-31', 52],
  [2014, '2013-12-29', 53, '2013-12-30', 52],
  [2015, '2015-01-04', 52, '2014-12-29', 53],
  [2016, '2016-01-03', 52, '2016-01-04', 52],
  [2017, '2017-01-01', 52, '2017-01-02', 52],
  [2018, '2017-12-31', 52, '2018-01-01', 52],
  [2019, '2018-12-30', 52, '2018-12-31', 52],
  [2020, '2019-12-29', 53, '2019-12-30', 53],
  [2021, '2021-01-03', 52, '2021-01-04', 52],
  [2022, '2022-01-02', 52, '2022-01-03', 52],
  [2023, '2023-01-01', 52, '2023-01-02', 52],
  [2024, '2023-12-31', 52, '2024-01-01', 52],
  [2025, '2024-12-29', 53, '2024-12-30', 52],
] as const;

const later = (date, days) => new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

describe('weeks', () => {
  test.each(years)(
    'puts every day of %i in its published MMWR and ISO week',
    (year, mmwrStart, mmwrWeeks, isoStart, isoWeeks) => {
      for (const [system, first, weeks] of [
        ['MMWR', mmwrStart, mmwrWeeks],
        ['ISO', isoStart, isoWeeks],
      ] as const) {
        for (let day = 0; day < weeks * 7; day++) {
          const number = Math.floor(day / 7) + 1;
          expect(periodOf(later(first, day), 'week', system)).toEqual({
            year,
            number,
            start: later(first, (number - 1) * 7),
            label: `W${number}-${year}`,
          });
        }
      }
    },
  );

  test.each([
    ['2021-01-03', 'W1-2021', 'W53-2020'],
    ['2024-12-29', 'W1-2025', 'W52-2024'],
    ['2026-01-03', 'W53-2025', 'W1-2026'],
    ['2027-01-03', 'W1-2027', 'W53-2026'],
  ])('labels %s with the week’s own year', (date, mmwr, iso) => {
    expect([periodOf(date, 'week', 'MMWR').label, periodOf(date, 'week', 'ISO').label]).toEqual([mmwr, iso]);
  });
});

describe('periods', () => {
  test.each([
    ['day', { start: '2024-12-31', number: 366 }],
    ['month', { start: '2024-12-01', number: 12 }],
    ['quarter', { start: '2024-10-01', number: 4 }],
    ['year', { start: '2024-01-01', number: 2024 }],
  ] as const)('finds the %s of a leap year’s last day', (scale, period) => {
    expect(periodOf('2024-12-31', scale, 'ISO')).toMatchObject({ ...period, year: 2024 });
  });

  test.each([
    ['day', '2024-02-28', '2024-03-01', ['2024-02-28', '2024-02-29', '2024-03-01']],
    ['week', '2020-12-27', '2021-01-04', ['W52-2020', 'W53-2020', 'W1-2021']],
    ['month', '2025-12-31', '2026-03-01', ['2025-12', '2026-01', '2026-02', '2026-03']],
    ['quarter', '2025-09-30', '2026-04-01', ['Q3-2025', 'Q4-2025', 'Q1-2026', 'Q2-2026']],
    ['year', '2023-12-31', '2025-01-01', ['2023', '2024', '2025']],
  ] as const)('lists every %s from %s to %s, in date order', (scale, from, to, labels) => {
    expect(periodsBetween(from, to, scale, 'ISO').map(({ label }) => label)).toEqual(labels);
  });
});

describe('a facility’s day', () => {
  test.each([
    ['23', '2026-03-08', '2026-03-08T05:00:00Z', '2026-03-09T04:00:00Z'],
    ['25', '2026-11-01', '2026-11-01T04:00:00Z', '2026-11-02T05:00:00Z'],
  ])('has %s hours in Toronto on %s', (_, day, start, end) => {
    const edges = [Date.parse(start) - 1, start, Date.parse(end) - 1, end];
    expect(edges.map((instant) => dateIn(instant, 'America/Toronto'))).toEqual([
      later(day, -1),
      day,
      day,
      later(day, 1),
    ]);
  });

  test('leaves a calendar date the same in every zone', () => {
    for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago'])
      expect(dateIn('1936-02-29', zone)).toBe('1936-02-29');
    expect(formatDate('1936-02-29', 'DD-MM-YYYY')).toBe('29-02-1936');
  });

  test('shows midnight as 00:00 of the new day', () => {
    expect(formatInstant('2026-03-08T05:00:00Z', 'America/Toronto', 'MM/DD/YYYY')).toBe('03/08/2026 00:00');
  });
});
