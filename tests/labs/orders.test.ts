import { expect, test } from 'vitest';
import { line, note, order, read, reportsOf } from './reading';

const COLI = 'positive Escherichia coli';
const culture = order('Urine culture');
const grew = (organism, isolate = '') => line('Organism', organism, { 4: isolate });
const counted = (count, isolate = '', unit = 'CFU/mL') => line('Colony count', count, { 2: 'SN', 4: isolate, 6: unit });
const tested = (drug, flag, isolate = '') => line(`${drug} MIC`, '>^4', { 2: 'SN', 4: isolate, 8: flag });
const covid = (value) => [order('SARS-CoV-2 PCR'), line('SARS-CoV-2 RNA', value)];

test.each([
  ['<^100000', '{CFU}/mL', '<100,000 per mL'],
  ['^10000^-^50000', '{CFU}/mL', '10,000–50,000 per mL'],
  ['^150', '10*6/L', '150,000,000 per litre'],
  ['>^100', 'x10^6 CFU/L', '>100,000,000 per litre'],
  ['>^100000', '', '>100,000 per mL'],
])('a count of %s %s is %s', (count, unit, expected) => {
  expect(read(culture, grew('E. coli'), counted(count, '', unit))).toBe(`${COLI} ${expected}`);
});

test.each([
  [
    'by sub-ID',
    [grew('E. coli', 1), grew('Proteus', 2), counted('^1000', 2), counted('^2000', 1)],
    `${COLI} 2,000 per mL | positive Proteus 1,000 per mL`,
  ],
  [
    'by place',
    [grew('E. coli'), counted('^2000'), line('Organism 2', 'Proteus'), counted('^1000')],
    `${COLI} 2,000 per mL | positive Proteus 1,000 per mL`,
  ],
  [
    'not when they come first',
    [counted('^2000'), grew('E. coli'), counted('^1000'), line('Organism 2', 'Proteus')],
    'waits',
  ],
  ['not when they come last', [grew('E. coli'), line('Organism 2', 'Proteus'), tested('Ciprofloxacin', 'R')], 'waits'],
  [
    "not the flora's count",
    [grew('E. coli', 1), grew('Mixed flora', 2), counted('>^100000', 2)],
    `${COLI} | negative >100,000 per mL`,
  ],
  ['not a count with no unit, which may be in millions', [grew('E. coli'), counted('>^100', '', '')], 'waits'],
  ['not a count of nothing', [counted('>^100000')], 'waits'],
])('details find their isolate %s', (_, lines, expected) => {
  expect(read(culture, ...lines)).toBe(expected);
});

test('a panel follows OBR-29 and OBR-26, wherever it stands', () => {
  const panel = (parent, isolate) =>
    order('Susceptibility', { 3: 'P', 26: `Organism&Organism^${isolate}`, 29: `^${parent}` });
  const wound = [order('Wound culture', { 3: 'W' }), grew('Pseudomonas aeruginosa', 1), grew('Proteus', 2)];
  expect(
    read(
      panel('W', 2),
      tested('Gentamicin', 'S'),
      culture,
      grew('E. coli', 1),
      ...wound,
      panel('L-1', 1),
      tested('Ciprofloxacin', 'R'),
    ),
  ).toBe(`${COLI} Ciprofloxacin R | positive Pseudomonas aeruginosa | positive Proteus Gentamicin S`);
  expect(read(culture, grew('E. coli', 1), panel('L-1', 2), tested('Ciprofloxacin', 'R'))).toBe('waits');
});

test.each([
  [tested('Ciprofloxacine', 'R'), `${COLI} Ciprofloxacin R`],
  [line('Nitrofurantoin', '<=16 S'), `${COLI} Nitrofurantoin S`],
  [line('Trimethoprim/Sulfamethoxazole', 'Résistant'), `${COLI} Trimethoprim-sulfamethoxazole R`],
  [tested('Ampicillin+Sulbactam', 'S'), COLI],
  [line('Ciprofloxacin', 'Susceptible', { 8: 'R' }), 'waits'],
  [line('ESBL', 'Positive'), `${COLI} esbl`],
  [line('ESBL', 'Negative'), COLI],
  [line('blaNDM gene', 'Detected'), `${COLI} carbapenemase`],
  [line('Gram stain', 'Many Gram positive cocci'), COLI],
  [line('Specimen source', 'Urine'), COLI],
  [line('Report status', 'Final'), COLI],
  [line('Result', 'Not detected'), 'waits'],
  [line('Zq9', 'K7'), 'waits'],
  [line('Organism', '', { 2: 'ED', 5: '^application^pdf^Base64^JVBERi0=' }), COLI],
])('beside an isolate, %s gives %s', (other, expected) => {
  expect(read(culture, grew('E. coli'), other)).toBe(expected);
});

test.each([
  [['This isolate is an ESBL producer.'], `${COLI} esbl`],
  [['This isolate is not an', 'ESBL producer.'], COLI],
  [['Carbapenemase detected. Infection control notified.'], `${COLI} carbapenemase`],
  [['>100,000 CFU/mL'], `${COLI} >100,000 per mL`],
  [['Phoned to the unit at 14:05.'], COLI],
  [['ESBL confirmed by disk diffusion'], 'waits'],
  [['Possible ESBL.'], 'waits'],
  [['Not isolated'], 'waits'],
  [['Also Klebsiella pneumoniae'], 'waits'],
  [['Heavy growth of Proteus mirabilis'], 'waits'],
  [['Please disregard: wrong patient.'], 'waits'],
])('the note %j gives %s', (notes, expected) => {
  expect(read(culture, grew('E. coli'), ...notes.map(note))).toBe(expected);
});

test.each([
  'Positive results are indicative of the presence of SARS-CoV-2 RNA.',
  'Negative results do not preclude SARS-CoV-2 infection and should not be the sole basis for treatment.',
  'SARS-CoV-2 RNA is generally detectable in upper respiratory specimens during the acute phase of infection.',
  'Reference range: Not detected',
])('the standing note "%s" holds nothing up', (text) => {
  expect([read(...covid('Not detected'), note(text)), read(...covid('Detected'), note(text))]).toEqual([
    'negative SARS-CoV-2',
    'positive SARS-CoV-2',
  ]);
});

test('a report of free text is read as one, across its lines and a stray line break', () => {
  const text = (words) => line('Report', words, { 2: 'TX' });
  expect(read(culture, text('FINAL REPORT'), text('Escherichia coli'), text('>100,000 CFU/mL'))).toBe(
    `${COLI} >100,000 per mL`,
  );
  expect(read(culture, text('Salmonella'), text('not isolated'))).toBe('waits');
  expect(read(culture, `${text('MRSA')}\nNOT DETECTED`)).toBe('waits');
});

test('sets aside what is no result, each by its rule', () => {
  const [{ lines, doubt }] = reportsOf(
    ...covid('Detected'),
    line('SARS-CoV-2 N gene Ct', '21.4', { 2: 'NM' }),
    line('Internal control', 'Positive'),
    line('Previous COVID-19 test', 'Positive'),
    line('Anything', 'Positive', { 29: 'QST' }),
    line('Temperature', '38.1', { 2: 'NM' }),
    line('Nitrite', 'Positive'),
    line('Influenza A', ''),
  );
  expect([doubt, ...lines.map(({ fate }) => fate)]).toEqual([
    null,
    'result',
    'measurement',
    'control',
    'question',
    'question',
    'measurement',
    'other-test',
    'empty',
  ]);
});

test.each([
  ['chemistry', [order('Electrolytes'), line('Sodium', '140', { 2: 'NM', 8: 'H' })], ''],
  ['a drug level', [order('Vancomycin level'), line('Vancomycin', '15', { 2: 'NM', 6: 'mg/L' })], ''],
  ['a dipstick', [order('Urinalysis'), line('Nitrite', 'Positive', { 8: 'A' }), line('Bacteria', 'Many')], ''],
  ['a culture that has begun', [order('Urine culture', { 25: 'I' })], 'pending'],
  ['a cancelled swab', [order('MRSA screen', { 25: 'X' })], 'not-performed MRSA'],
  ['a final culture with no result', [culture], 'waits'],
  ['a stain alone', [order('Blood culture', { 25: 'P' }), line('Gram stain', 'Gram positive cocci')], 'waits'],
  ['a result that is only in a note', [order('MRSA screen'), note('MRSA isolated')], 'waits'],
  ['a result with no order', [line('RSV RNA', 'Detected')], 'positive Respiratory syncytial virus (RSV)'],
  ['a line that only says "Result"', [order('MRSA screen'), line('Result', 'Positive')], 'positive MRSA methicillin'],
])('reads %s', (_, segments, expected) => {
  expect(read(...segments)).toBe(expected);
});

test('offers a reviewer what the words suggest, and leaves the result blank where they suggest none', () => {
  const offered = (...segments) => reportsOf(...segments)[0].results.map(({ result, organism }) => [result, organism]);
  expect(offered(...covid('Presumptive positive'))).toEqual([['positive', 'SARS-CoV-2']]);
  expect(offered(...covid('Z7'))).toEqual([[null, 'SARS-CoV-2']]);
  expect(offered(culture, grew('Z7'), note('HAEMOPHILUS INFLUENZAE'), note('MODERATE GROWTH'))).toEqual([
    ['positive', 'Haemophilus influenzae'],
  ]);
});
