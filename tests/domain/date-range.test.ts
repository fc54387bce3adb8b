import { expect, test } from 'vitest';
import { dateShortcuts, isBetween } from '../../src/domain/time/date-range';

test.each([
  ['Last 7 Days', '2024-03-04', '2024-03-10'],
  ['Last 30 Days', '2024-02-10', '2024-03-10'],
  ['Last 90 Days', '2023-12-12', '2024-03-10'],
  ['Last week', '2024-02-26', '2024-03-03'],
  ['Last month', '2024-02-01', '2024-02-29'],
  ['Last year', '2023-01-01', '2023-12-31'],
  ['Current week', '2024-03-04', '2024-03-10'],
  ['Current month', '2024-03-01', '2024-03-31'],
  ['Current year', '2024-01-01', '2024-12-31'],
])('on Sunday 10 March 2024, "%s" runs from %s to %s', (name, from, to) => {
  expect(dateShortcuts[name]('2024-03-10', 'ISO')).toEqual({ from, to });
});

test('starts a new week on that Sunday under MMWR', () => {
  expect(dateShortcuts['Current week']('2024-03-10', 'MMWR')).toEqual({ from: '2024-03-10', to: '2024-03-16' });
  expect(dateShortcuts['Last week']('2024-03-10', 'MMWR')).toEqual({ from: '2024-03-03', to: '2024-03-09' });
});

test('finds last month from a 31st and from January', () => {
  expect(dateShortcuts['Last month']('2026-03-31', 'ISO')).toEqual({ from: '2026-02-01', to: '2026-02-28' });
  expect(dateShortcuts['Last month']('2026-01-01', 'ISO')).toEqual({ from: '2025-12-01', to: '2025-12-31' });
});

test('takes a date bound as the whole local day, and an instant bound exactly', () => {
  const lateEvening = { instant: Date.parse('2026-03-09T03:30:00Z'), date: '2026-03-08' };
  expect(isBetween(lateEvening, '2026-03-08', '2026-03-08')).toBe(true);
  expect(isBetween(lateEvening, '2026-03-09', undefined)).toBe(false);
  expect(isBetween(lateEvening, '2026-03-08T23:30:00-04:00', lateEvening.instant)).toBe(true);
  expect(isBetween(lateEvening, undefined, lateEvening.instant - 1)).toBe(false);
});
