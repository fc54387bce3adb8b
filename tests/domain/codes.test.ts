import { expect, test } from 'vitest';
import { signSteps } from '../../src/domain/cases/sign-steps';
import { suggestedPrecautions } from '../../src/domain/cases/suggestions';
import { immunizationTypeOf } from '../../src/domain/immunizations/type-of-vaccine';
import { organismIn } from '../../src/domain/lab-reading/organism-named';
import { codeInWords, codeWords } from '../../src/domain/lists/codes';
import { defaultEntries } from '../../src/domain/lists/default-entries';
import { List } from '../../src/domain/lists/list';
import { frozen } from '../releases/release';
import { declared, LIST_NAMES } from '../support/lists';

test('every built-in entry has a code, and each code reads back from its own words', () => {
  for (const list of LIST_NAMES) {
    for (const { code } of defaultEntries(declared(list), 'US')) expect(code).toMatch(/^[a-z\d-]+$/);
    for (const [code, words] of Object.entries(codeWords(declared(list))))
      expect(codeInWords(declared(list), words)).toBe(code);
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
      declared(list),
      entries.map((entry) => ({ ...entry, displayText: `Entry ${entry.id}` })),
    );
    for (const { id, displayText } of entries) {
      const namesake = defaultEntries(declared(list)).find((each) => each.displayText === displayText);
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
  ['immunizationTypes', 'Flu clinic 2025-26', 'influenza'],
  ['immunizationTypes', 'COVID-19 booster (spring)', 'covid-19'],
  ['immunizationTypes', 'Hep B, 2nd dose', 'hepatitis-b'],
  ['immunizationTypes', 'Influenza, split virus, quadrivalent, preservative free', 'influenza'],
  ['immunizationTypes', 'COVID-19, mRNA, LNP-S, PF, 100 mcg/0.5mL dose', 'covid-19'],
  ['immunizationTypes', 'Pneumococcal conjugate PCV20', 'pneumococcal'],
  ['immunizationTypes', 'Hepatitis B titre', null],
  ['immunizationTypes', 'COVID-19 test', null],
  ['immunizationTypes', 'Influenza antiviral', null],
  ['immunizationTypes', 'Flu declination', null],
  ['immunizationTypes', 'Flu vaccine consent', null],
  ['immunizationTypes', 'Flu and COVID clinic', null],
  ['immunizationTypes', 'Hepatitis B immune globulin', null],
  ['immunizationTypes', 'Haemophilus influenza type b', null],
  ['immunizationTypes', 'Booster clinic', null],
  ['vaccines', 'COVID-19 antibody', null],
  ['precautionTypes', 'Airborne (negative pressure)', 'airborne'],
  ['precautionTypes', 'Airborne - rule out TB', 'airborne'],
  ['precautionTypes', 'Contact, no visitors', 'contact'],
  ['precautionTypes', 'Contact and Enhanced Barrier', 'contact'],
  ['precautionTypes', 'Enhanced Barrier (no isolation)', 'enhanced-barrier'],
  ['precautionTypes', 'Enhanced Barrier - high-contact care', 'enhanced-barrier'],
  ['precautionTypes', 'Enhanced Barrier (contact with wounds)', 'enhanced-barrier'],
  ['precautionTypes', 'EBP (high-contact care)', 'enhanced-barrier'],
  ['precautionTypes', 'Enhanced Barrier, not Contact', 'enhanced-barrier'],
  ['precautionTypes', 'Enhanced Barrier Isolation', 'enhanced-barrier'],
  ['precautionTypes', 'Contact tracing only', null],
  ['precautionTypes', 'Enhanced Barrier with room isolation', null],
  ['precautionTypes', 'Droplet and Enhanced Barrier', null],
  ['precautionTypes', 'N95', null],
  ['precautionTypes', 'Droplet (N95 not required)', null],
  ['organisms', 'Methicillin-resistant Staphylococcus aureus', 'mrsa'],
  ['organisms', 'Vancomycin-resistant Enterococcus', 'vre'],
  ['organisms', 'Norwalk virus', 'norovirus'],
  ['organisms', 'Respiratory syncytial virus', 'rsv'],
  ['organisms', 'Flu A', 'influenza-a'],
  ['organisms', 'Influenza A/B', 'influenza'],
  ['organisms', 'Haemophilus influenza B', null],
  ['organisms', 'Human herpesvirus 6', null],
  ['organisms', 'MRSA or VRE', null],
  ['labProcedures', 'SARS-CoV-2 RNA', 'pcr'],
  ['labProcedures', 'Influenza A Ag', 'antigen'],
  ['labProcedures', 'Fecal occult blood', null],
  ['labSources', 'Urine specimen obtained via indwelling urinary catheter', 'urine-catheter'],
  ['labSources', 'Urinary catheter tip', null],
  ['labSources', 'Swab taken during surgery', null],
  ['labSources', 'Blood, venous', 'blood'],
  ['labSources', 'Blood blister', 'skin'],
  ['labSources', 'Bloody drainage', null],
  ['labResults', 'Positive (confirmed)', 'positive'],
  ['labResults', 'Positive - contaminant', null],
  ['labResults', 'Negative control', null],
  ['labResults', 'Not detected', 'negative'],
  ['labResults', 'No growth', 'negative'],
  ['labResults', 'Detected', 'positive'],
  ['labResults', 'No growth yet', null],
  ['infectionTypes', 'Pulmonary tuberculosis', 'tuberculosis'],
  ['infectionTypes', 'C. diff colitis', 'c-difficile'],
  ['infectionTypes', 'C. diff carrier', null],
  ['sites', 'COVID-19 vaccine reaction', null],
  ['routes', 'Eye ointment', 'eye'],
  ['routes', 'Oral and topical', null],
  ['routes', 'By mouth in ice cream', 'oral'],
  ['ppeForms', 'Donning and doffing', null],
])('in %s, “%s” means %s', (list, text, code) => {
  expect(codeInWords(declared(list), text)).toBe(code);
});

const builtIn = (list) => new List(declared(list), defaultEntries(declared(list)));

test('an import gives a name its list entry only where that loses nothing', () => {
  const organisms = ['Norwalk virus', 'CPE', 'E. coli non-O157', 'Salmonella enteritidis', 'Candida glabrata'];
  expect(organisms.map((name) => organismIn(builtIn('organisms'), name))).toEqual([
    'Norovirus',
    'Carbapenemase-producing Enterobacterales (CPE)',
    'Escherichia coli',
    undefined,
    undefined,
  ]);
  const doses = ['Flu shot', 'COVID-19 infection', 'Hepatitis B titre'];
  expect(doses.map((name) => immunizationTypeOf(builtIn('immunizationTypes'), name))).toEqual([
    'Influenza',
    undefined,
    undefined,
  ]);
});

test.each([
  [{ displayText: 'Airborne (negative pressure)' }, 'hands respirator door'],
  [{ displayText: 'Contact, no visitors' }, 'hands gown equipment'],
  [{ displayText: 'Contact and Enhanced Barrier' }, 'hands gown equipment'],
  [{ displayText: 'Droplet and Enhanced Barrier' }, 'hands mask eyes gownForCloseCare freshGown equipment'],
  [{ displayText: 'Droplet/Contact with soap' }, 'hands soap gown mask eyes equipment'],
  [{ displayText: 'Contact, not airborne' }, 'hands gown respirator door equipment'],
  [{ displayText: 'Contact, not airborne', countsAs: 'contact' }, 'hands gown equipment'],
  [{ displayText: 'Contact + Airborne', code: 'contact' }, 'hands gown respirator door equipment'],
  [{ displayText: 'EBP (high-contact care)', code: 'enhanced-barrier' }, 'hands gownForCloseCare freshGown'],
  [{ displayText: 'Gown for high-contact care', countsAs: 'enhanced-barrier' }, 'hands gownForCloseCare freshGown'],
  [{ displayText: 'Close contact' }, 'hands gown equipment'],
  [{ displayText: 'Red sign', code: 'airborne' }, 'hands respirator door'],
  [{ displayText: 'Protective' }, 'hands'],
])('the door sign for %o asks for: %s', (entry, steps) => {
  const kinds = new List(declared('precautionTypes'), [{ id: 6, archived: false, ...entry }]);
  expect(signSteps([6], kinds, []).join(' ')).toBe(steps);
});

test.each([
  ['Rule out C. difficile', ['soap']],
  ['COVID-19 exposure', ['n95']],
  ['Pneumonia, not COVID', []],
])('a type with no code, “%s”, still suggests %j for the sign', (infectionType, extras) => {
  const lists = Object.fromEntries(['sites', 'infectionTypes', 'organisms'].map((list) => [list, builtIn(list)]));
  expect(suggestedPrecautions({ site: 'GI', infectionType, organisms: [] }, lists).extras).toEqual(extras);
});

test('an entry that 0.1.0 stored is read by the name that it has, not by one that was corrected', () => {
  const formerNames = [{ name: 'Hepatitis B shot', until: '2026-01-01T00:00:00.000Z' }];
  const types = new List(declared('immunizationTypes'), [{ id: 10, displayText: 'Hepatitis B titre', formerNames }]);
  expect(types.codeOf(10)).toBeNull();
});
