import { expect, test } from 'vitest';
import { parseTypedDate } from '../../src/domain/time/typed-date';
import { instantAt } from '../../src/domain/time/wall-time';

test.each([
  ['03-04-1941', 'DD-MM-YYYY', '1941-04-03'],
  ['3/4/1941', 'MM-DD-YYYY', '1941-03-04'],
  ['03041941', 'DD-MM-YYYY', '1941-04-03'],
  [' 1941-04-03 ', 'MM/DD/YYYY', '1941-04-03'],
  ['19410403', 'YYYY-MM-DD', '1941-04-03'],
  ['31-02-1941', 'DD-MM-YYYY', undefined],
  ['03-04-41', 'DD-MM-YYYY', undefined],
  ['yesterday', 'DD-MM-YYYY', undefined],
])('reads "%s" typed as %s to be %s', (typed, format, date) => {
  expect(parseTypedDate(typed, format)).toBe(date);
});

test("finds the instant of a facility's wall time on both sides of a clock change", () => {
  expect(instantAt('2026-03-08', '01:30', 'America/Toronto')).toBe('2026-03-08T06:30:00.000Z');
  expect(instantAt('2026-03-08', '03:30', 'America/Toronto')).toBe('2026-03-08T07:30:00.000Z');
});
