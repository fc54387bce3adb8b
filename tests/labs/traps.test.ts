import { expect, test } from 'vitest';
import { line, note, order, read } from './reading';

const COLI = 'positive Escherichia coli';
const culture = order('Urine culture');
const grew = (organism, isolate = 1) => line('Organism', organism, { 4: isolate });
const report = (...lines) => lines.map((text) => line('Culture', text, { 2: 'TX' }));
const panel = order('Susceptibility', { 26: 'Organism^1' });

test.each([
  ['Infection Control MRSA Screen', 'positive MRSA methicillin'],
  ['COVID-19 PCR Symptomatic', 'positive SARS-CoV-2'],
  ['Influenza B Real-Time PCR', 'positive Influenza B'],
  ['COVID-19 (any source)', 'positive SARS-CoV-2'],
  ['Influenza PCR A', 'positive Influenza A'],
  ['Previous MRSA screen', 'waits'],
  ['Anti-HCV', 'waits'],
  ['Measles immune status', 'waits'],
  ['M. tuberculosis interferon gamma release assay', 'waits'],
  ['MTB rifampin resistance', 'waits'],
])('a positive "%s" is %s', (name, expected) => {
  expect(read(order(name), line(name, 'Positive'))).toBe(expected);
});

test.each([
  [
    'a culture that follows a urinalysis',
    [
      order('Urinalysis with reflex to culture'),
      line('Nitrite', 'Positive'),
      line('Result 1', 'E. coli'),
      line('Ciprofloxacin', 'R'),
    ],
    `${COLI} Ciprofloxacin R`,
  ],
  [
    'yeast in a urinalysis',
    [order('Urinalysis'), line('Budding yeast', 'Present'), line('Culture indicated?', 'Yes')],
    '',
  ],
  ['creatinine as CRE', [order('Renal panel'), line('CRE', '88', { 6: 'umol/L' })], ''],
  ['codes that are all unknown', [order('URC'), line('ORG1', 'KLEPNE')], 'waits'],
  ['a digit for a result', [order('Resp 4plex'), line('Influenza A', 'Not detected'), line('INFB', '1')], 'waits'],
  [
    'a target with no result',
    [order('PCR'), line('Influenza A', 'Detected'), line('Influenza B', ''), note('Detected')],
    'waits',
  ],
  [
    'a question that names an organism',
    [culture, line('Suspected organism', 'Salmonella'), line('Culture', 'No growth')],
    'negative',
  ],
  [
    'an organism in the stain of a blood culture',
    [
      order('Blood culture', { 25: 'P' }),
      line('Culture', 'No growth to date'),
      line('Gram stain', 'Gram positive cocci'),
    ],
    'waits',
  ],
  ['a count of none', [order('Legionella culture'), line('Legionella', '0 CFU/mL')], 'waits'],
  ['growth on a selective plate', [order('MRSA culture'), line('MRSA culture', 'Heavy growth')], 'waits'],
  ['a gene in a screen', [order('VRE PCR'), line('vanA gene', 'Detected')], 'positive VRE vancomycin'],
  [
    'a result in the note that its line points to',
    [order('MRSA screen'), line('MRSA', 'SEE NOTE'), note('Result: Not detected')],
    'negative MRSA',
  ],
])('reads %s', (_, segments, expected) => {
  expect(read(...segments)).toBe(expected);
});

test.each([
  [['Negative for Salmonella, Shigella,', 'Campylobacter and Yersinia']],
  [['Salmonella, Shigella,', 'Yersinia or Campylobacter not isolated']],
  [['Negative for Salmonella; Shigella; Campylobacter']],
  [['Cultured for Salmonella and Shigella']],
  [['Specimen screened for', 'Salmonella and Shigella']],
  [['Recherche de Salmonella']],
  [['MRSA CULTURE', 'Normal flora']],
  [['MRSA to be confirmed']],
  [['Few Gram positive cocci seen', 'Normal skin flora']],
  [['Escherichia coli', 'Mixed flora', '<10,000 CFU/mL']],
])('the report %j invents no find and no count', (lines) => {
  expect(read(order('Culture'), ...report(...lines))).toBe('waits');
});

test.each([
  ['E. coli', [note('Extended-spectrum β-lactamase detected')], `${COLI} esbl`],
  ['E. coli', [note('Carbapenem resistance detected')], `${COLI} carbapenem`],
  ['E. coli', [note('Colony count: >100,000')], `${COLI} >100,000 per mL`],
  ['E. coli', [note('Positive results for ESBL were phoned')], 'waits'],
  ['E. coli', [note('Test for ESBL')], 'waits'],
  ['E. coli', [note('Enterococcus faecalis also present, not worked up')], 'waits'],
  ['E. coli', [note('Result entered on incorrect patient')], 'waits'],
  ['E. coli', [panel, line('ESBL', '+')], `${COLI} esbl`],
  ['E. coli', [panel, line('Ceftriaxone', '>32', { 8: 'R~ESBL' })], `${COLI} esbl Ceftriaxone R`],
  [
    'E. coli',
    [panel, line('Doxycycline', 'R'), line('Ampicillin/Sulb', 'S'), line('Vancomycin', 'R')],
    `${COLI} Doxycycline R Vancomycin R`,
  ],
  ['E. coli', [line('mecA gene', 'Detected')], 'waits'],
  ['E. coli', [line('Ciprofloxacin', 'S', { 4: 1 }), line('Ciprofloxacin', 'R', { 4: 2 })], 'waits'],
  ['E. coli', [line('Colony count CFU/L', '1000000')], `${COLI} 1,000,000 per litre`],
  [
    'E. coli',
    [grew('Proteus', 2), order('Susceptibility'), grew('Proteus'), line('Gentamicin', 'R', { 4: 1 })],
    `${COLI} | positive Proteus Gentamicin R`,
  ],
  ['Staphylococcus aureus', [panel, line('Oxacillin', '>2', { 8: 'R' })], 'positive MRSA methicillin'],
  ['Staphylococcus aureus', [note('Résistant à l’oxacilline')], 'positive MRSA methicillin'],
  [
    'Enterococcus gallinarum',
    [panel, line('Vancomycin', 'R')],
    'positive Enterococcus gallinarum vancomycin Vancomycin R',
  ],
])('%s with %j is %s', (organism, more, expected) => {
  expect(read(culture, grew(organism), ...more)).toBe(expected);
});
