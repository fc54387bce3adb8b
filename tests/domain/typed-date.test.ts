import { expect, test } from 'vitest';
import { parseTypedDate } from '../../src/domain/time/typed-date';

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
