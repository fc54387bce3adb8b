import { expect, test } from 'vitest';
import { instantAt, wallClock, wallTimeAt } from '../../src/domain/time/wall-time';

/** The instants are those that Temporal gives (temporal-polyfill 1.0.9). */
test.each([
  ['before a change', 'America/Toronto', '2026-03-08', '01:30', '2026-03-08T06:30:00.000Z'],
  ['after a change', 'America/Toronto', '2026-03-08', '03:30', '2026-03-08T07:30:00.000Z'],
  ['in a skipped hour', 'America/Toronto', '2026-03-08', '02:30', '2026-03-08T07:30:00.000Z'],
  ['in a repeated hour', 'America/Toronto', '2026-11-01', '01:30', '2026-11-01T05:30:00.000Z'],
  ['just after a repeated hour', 'America/Toronto', '2026-11-01', '02:00', '2026-11-01T07:00:00.000Z'],
  ['in a skipped hour east of UTC', 'Pacific/Auckland', '2026-09-27', '02:30', '2026-09-26T14:30:00.000Z'],
  ['in a repeated hour east of UTC', 'Pacific/Auckland', '2026-04-05', '02:30', '2026-04-04T13:30:00.000Z'],
  ['in a skipped half hour', 'Australia/Lord_Howe', '2026-10-04', '02:15', '2026-10-03T15:45:00.000Z'],
  ['at a skipped midnight', 'America/Havana', '2026-03-08', '00:00', '2026-03-08T05:00:00.000Z'],
  ['on a skipped day', 'Pacific/Apia', '2011-12-30', '12:00', '2011-12-30T22:00:00.000Z'],
  ['under an offset with seconds', 'America/Toronto', '1880-01-01', '00:00', '1880-01-01T05:17:32.000Z'],
  ['with nanoseconds', 'Asia/Kathmandu', '1969-06-01', '12:00:05.123999999', '1969-06-01T06:30:05.123Z'],
])('finds the instant of a wall time %s, in %s', (_, zone, date, time, instant) => {
  expect(instantAt(date, time, zone)).toBe(instant);
});

test('shows midnight as 00:00 of the day that it begins', () => {
  expect(wallClock('2026-03-01T05:00:09Z', 'America/Toronto')).toEqual({ date: '2026-03-01', time: '00:00' });
  expect(wallTimeAt('2026-03-01T05:00:09Z', 'America/Toronto')).toBe('2026-03-01T00:00:09');
});
