import { expect, test } from 'vitest';
import { signHeading } from '../../src/domain/cases/sign-steps';
import { suggestedPrecautions } from '../../src/domain/cases/suggestions';
import { defaultEntries } from '../../src/domain/lists/default-entries';
import { List } from '../../src/domain/lists/list';
import { declared } from '../support/lists';

const builtIn = (name) => new List(declared(name), defaultEntries(declared(name)));
const lists = Object.fromEntries(['sites', 'infectionTypes', 'organisms'].map((name) => [name, builtIn(name)]));
const adviceFor = (strain, site = null) =>
  suggestedPrecautions({ site, infectionType: null, organisms: [strain] }, lists)?.precautions;

test.each([
  ['Klebsiella pneumoniae', 'carbapenemase'],
  ['Escherichia coli', 'esbl'],
  ['Staphylococcus aureus', 'methicillin'],
  ['Pseudomonas aeruginosa', 'carbapenem'],
  ['Acinetobacter baumannii', 'multidrug'],
])('%s calls for Contact only with its resistance, %s', (organism, resistance) => {
  expect(adviceFor({ organism, resistance: [resistance] })).toEqual(['contact']);
  expect(adviceFor({ organism, resistance: [resistance] }, 'UTI')).toEqual(['contact']);
  expect(adviceFor({ organism, resistance: null })).toBeUndefined();
  expect(adviceFor(organism, 'UTI')).toEqual([]);
});

test.each([
  ['GI', 'MRSA', /^until 48 hours without symptoms; a resistant organism/],
  ['Respiratory', 'MRSA', /^usually for 5 to 7 days.*; a resistant organism/],
  ['Skin', 'MRSA', /^a resistant organism/],
  ['GI', 'Clostridioides difficile', /^with soap and water/],
])('advice for a %s case with %s gives the illness its own reason', (site, organism, advice) => {
  expect(suggestedPrecautions({ site, infectionType: null, organisms: [organism] }, lists).advice).toMatch(advice);
});

test('a skin staphylococcus that resists methicillin is not MRSA', () => {
  expect(adviceFor({ organism: 'Staphylococcus epidermidis', resistance: ['methicillin'] })).toBeUndefined();
});

test.each([
  [['Enhanced Barrier'], 'Enhanced Barrier'],
  [['Enhanced Barrier', 'Contact'], 'Contact'],
  [['Enhanced Barrier', 'Droplet'], 'Enhanced Barrier and Droplet'],
  [['Droplet and Contact', 'Contact'], 'Droplet and Contact'],
  [['Contact Plus'], 'Contact Plus'],
  [['MRSA Contact'], 'Contact'],
  [['Airborne (TB)'], 'Airborne'],
  [['C. diff'], 'Additional'],
])('the door sign for %j is headed %s, and names no organism', (names, heading) => {
  const entries = names.map((displayText, at) => ({ id: 6 + at, displayText, archived: false }));
  const ids = entries.map(({ id }) => id);
  expect(signHeading(ids, new List(declared('precautionTypes'), entries))).toBe(heading);
});
