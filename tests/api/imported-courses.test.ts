import { expect, onTestFinished, test, vi } from 'vitest';
import { antimicrobialFinder } from '../../src/domain/list-matching/medications';
import { codeInWords } from '../../src/domain/lists/codes';
import { declared } from '../support/lists';
import { openImports } from './importing';

test.each([
  ['Levaquin 500 mg tablet', 'Levofloxacin'],
  ['ZITHROMAX Z-PAK', 'Azithromycin'],
  ['Rocephin 1 g IM', 'Ceftriaxone'],
  ['Ceftin 250 mg', 'Cefuroxime'],
  ['Vibramycin', 'Doxycycline'],
  ['Dificid', 'Fidaxomicin'],
  ['Macrobid 100 mg', 'Nitrofurantoin'],
  ['Veklury', 'Remdesivir'],
  ['Tamiflu', 'Oseltamivir'],
  ['Lipitor', undefined],
])('"%s" is %s, on no list', (product, name) => {
  expect(antimicrobialFinder([])(product)?.name).toBe(name);
});

test.each([
  ['Famciclovir', 'antiviral'],
  ['Valtrex 500 mg', 'antiviral'],
  ['Voriconazole', 'antifungal'],
  ['Albendazole', 'antiparasitic'],
  ['Tinidazole', null],
  ['Cefepime', null],
])('"%s", on no list, counts as %s', (name, code) => {
  expect(codeInWords(declared('medications'), name)).toBe(code);
});

test("a brand that is on the home's list is that entry", () => {
  const entries = [{ id: 1, displayText: 'Levaquin' }];
  expect(antimicrobialFinder(entries)('Levaquin 500 mg').entry).toBe(entries[0]);
});

test('a course with no end runs on only if it began in the last six weeks, or is prophylaxis', async () => {
  const { load, records } = await openImports();
  await load('residents', 'ID,First,Last,Admitted\n1,Ada,Test,2025-01-01');
  vi.setSystemTime('2026-03-10T15:00:00Z');
  onTestFinished(() => vi.useRealTimers());
  // 27 January was 42 days ago.
  const rows = ['Amoxicillin,2026-01-27,', 'Cephalexin,2026-01-26,', 'Nitrofurantoin,2025-06-01,Yes'];
  const { tally, problems } = await load('treatments', `ID,Drug,Start,Prophylaxis\n1,${rows.join('\n1,')}`);
  expect(tally).toBe('2 created, 1 rejected');
  expect(problems).toMatchObject([{ line: 3, field: 'endDate', message: expect.stringContaining('no end') }]);
  expect((await records('treatment')).map(({ startDate }) => startDate).toSorted()).toEqual([
    '2025-06-01',
    '2026-01-27',
  ]);
});
