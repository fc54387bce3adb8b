import { expect, test } from 'vitest';
import { codeWords } from '../../src/domain/organization/codes/codes';
import { codeInWords } from '../../src/domain/organization/codes/read-words';
import { defaultEntries } from '../../src/domain/organization/defaults/lists';
import { LIST_NAMES } from '../../src/domain/organization/lists/catalogue';
import { List } from '../../src/domain/organization/lists/list';
import { frozen } from '../releases/release';

test('every built-in entry has a code, and each code reads back from its own words', () => {
  for (const list of LIST_NAMES) {
    for (const { code } of defaultEntries(list, 'US')) expect(code).toMatch(/^[a-z\d-]+$/);
    for (const [code, words] of Object.entries(codeWords(list))) expect(codeInWords(list, words)).toBe(code);
  }
});

test('the entries that 0.1.0 stored get the codes of their namesakes, whatever they are called now', () => {
  const { records } = JSON.parse(frozen('0.1.0', 'tablet-contents.json'));
  const lists = [
    ...records.pickList.map(({ id, entries }) => [id, entries]),
    ['sites', records.infectionSite],
    ['precautionTypes', records.precautionType],
  ].filter(([list]) => !['ppeSteps', 'customSymptoms'].includes(list));
  expect(lists.length).toBeGreaterThan(15);
  for (const [list, entries] of lists) {
    const renamed = new List(
      list,
      entries.map((entry) => ({ ...entry, displayText: `Entry ${entry.id}` })),
    );
    for (const { id, displayText } of entries) {
      const namesake = defaultEntries(list).find((each) => each.displayText === displayText);
      expect([list, displayText, renamed.entryOf(id).code]).toEqual([list, displayText, namesake?.code]);
    }
  }
});

test.each([
  ['precautionTypes', 'Enhanced Barrier (wounds)', 'enhanced-barrier'],
  ['precautionTypes', 'Contact + Airborne', 'airborne-contact'],
  ['precautionTypes', 'Protective', null],
  ['organisms', 'E. coli (ESBL)', 'esbl'],
  ['organisms', 'Trichophyton rubrum', 'dermatophyte'],
  ['organisms', 'Staphylococcus saprophyticus', null],
  ['organisms', 'Yersinia pseudotuberculosis', 'yersinia'],
  ['organisms', 'Haemophilus influenzae type b', null],
  ['organisms', 'Non-ESBL Klebsiella pneumoniae', null],
  ['organisms', 'E. coli non-O157', null],
  ['organisms', 'C. difficile (nontoxigenic)', null],
  ['organisms', 'MSSA (not MRSA)', null],
  ['precautionTypes', 'Contact, not enhanced barrier', null],
  ['immunizationTypes', 'Hib (H. influenza)', null],
  ['labSources', 'Urine', 'urine'],
  ['labSources', 'Infected wound', 'wound'],
  ['vaccines', 'Fluzone', 'influenza'],
])('in %s, “%s” means %s', (list, text, code) => {
  expect(codeInWords(list, text)).toBe(code);
});
