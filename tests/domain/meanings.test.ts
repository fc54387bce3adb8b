import { expect, test } from 'vitest';
import { caseOriginList, infectionTypeList, siteList } from '../../src/domain/case-record/lists';
import { defaultEntries } from '../../src/domain/lists/default-entries';
import { meaningOf } from '../../src/domain/lists/meanings';

test('spells out every built-in site, infection type and origin that is an abbreviation', () => {
  const entries = [siteList, infectionTypeList, caseOriginList].flatMap((list) => defaultEntries(list));
  const abbreviated = entries.filter(({ displayText }) => /^[A-Z]+$/.test(displayText));
  expect(entries.filter(meaningOf)).toEqual(abbreviated);
  expect(meaningOf(entries.find(({ displayText }) => displayText === 'BSI'))).toBe('Bloodstream infection');
});

test("leaves a home's own words alone", () => {
  expect(meaningOf({ code: 'bsi', displayText: 'Blood' })).toBeUndefined();
  expect(meaningOf({ displayText: 'BSI' })).toBeUndefined();
  expect(meaningOf({ code: 'skin', displayText: 'SSI' })).toBeUndefined();
});
