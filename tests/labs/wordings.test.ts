import { expect, test } from 'vitest';
import { line, order, read } from './reading';

const answer = (name, value, fields?) => read(order(name), line(name, value, fields));
const COLI = 'positive Escherichia coli';

test.each([
  'None detected',
  'NOT DETECTED',
  'Not present',
  'Non-reactive',
  'Not reactive',
  'Undetected',
  'None seen',
  'Absent',
  'Neg.',
  'Negative for C. difficile toxin A and B',
  'No C. difficile toxin detected',
  'No toxigenic C. diff. DNA detected by PCR',
  'Clostridioides difficile: not found',
  'Non détecté',
  'Non décelée',
  'Négatif',
  'Absence de toxine de C. difficile',
  'Aucune toxine détectée',
])('"%s" is a negative', (value) => {
  expect(answer('C. difficile toxin', value)).toBe('negative Clostridioides difficile');
});

test.each(['Detected', 'POSITIVE', '*Pos*', 'Présence de toxine', 'Détecté', 'Positive for C. difficile toxin B'])(
  '"%s" is a positive',
  (value) => {
    expect(answer('C. difficile toxin', value)).toBe('positive Clostridioides difficile');
  },
);

test.each([
  'Presumptive positive',
  'Not excluded',
  'Not negative',
  'Positive?',
  '-',
  '+',
  '0',
  'Y',
  'See comment',
  'Nicht nachgewiesen',
  'GDH positive, toxin negative',
  'Non-toxigenic C. difficile',
  'C. difficile',
  'C. difficile (-)',
  'Previously positive',
  'Positive. Negative.',
])('"%s" waits for a person', (value) => {
  expect(answer('C. difficile toxin', value)).toBe('waits');
});

test.each([
  ['E. coli', COLI],
  ['Heavy growth of ESCHERICHIA COLI', COLI],
  ['Escherichia coli, susceptibilities to follow', COLI],
  ['Escherichia coli (ESBL negative)', COLI],
  ['ESBL-producing E. coli', `${COLI} esbl`],
  ['E. coli ESBL', `${COLI} esbl`],
  ['E. coli, ESBL positive', `${COLI} esbl`],
  ['E. coli. ESBL producer.', `${COLI} esbl`],
  ['E. coli producteur de BLSE', `${COLI} esbl`],
  ['E. coli ESBL negative', 'waits'],
  ['ESBL E. coli not isolated', 'negative ESBL-producing organism'],
  ['Klebsiella pneumoniae (KPC)', 'positive Klebsiella pneumoniae carbapenemase'],
  ['Carbapenem-resistant Acinetobacter baumannii', 'positive Acinetobacter baumannii carbapenem'],
  ['Methicillin-resistant Staphylococcus aureus (MRSA)', 'positive MRSA methicillin'],
  ['Staphylococcus aureus, methicillin resistant', 'positive MRSA methicillin'],
  ['Staphylococcus aureus (MRSA) not detected', 'negative MRSA'],
  ['Staphylococcus aureus, MRSA not detected', 'positive Staphylococcus aureus'],
  ['Staphylococcus aureus (not MRSA)', 'positive Staphylococcus aureus'],
  ['Vancomycin-resistant Enterococcus faecium', 'positive VRE vancomycin'],
  ['Enterococcus faecalis', 'positive Enterococcus faecalis'],
  ['Bordetella pertussis', 'positive Bordetella pertussis'],
  ['>100,000 CFU/mL Gram negative bacilli', 'positive Gram negative bacilli >100,000 per mL'],
  ['Normal flora, and heavy growth of Staphylococcus aureus', 'waits'],
  ['Schaalia odontolytica', 'positive Schaalia odontolytica'],
  ['Edwardsiella tarda', 'positive Edwardsiella tarda'],
  ['Bacteriuria minima', 'waits'],
  ['Aerococcus urinae', 'positive Aerococcus urinae'],
  ['Enterobacter cloacae complex', 'positive Enterobacter cloacae complex'],
  ['Salmonella enteritidis isolated', 'positive Salmonella enteritidis'],
  ['Salmonella spp. not isolated', 'negative Salmonella'],
  ['Coagulase-negative staphylococci', 'positive Coagulase-negative Staphylococcus'],
  ['Beta-hemolytic Streptococcus, group B', 'positive Streptococcus agalactiae'],
  ['Non-lactose fermenting Gram negative rods', 'positive Gram negative rods'],
  ['E. coli and Proteus mirabilis', `${COLI} | positive Proteus mirabilis`],
  ['E. coli, MRSA', `${COLI} | positive MRSA methicillin`],
  ['E. coli or Shigella', 'waits'],
  ['No growth after 48 hours', 'negative'],
  ['No significant growth', 'negative'],
  ['Aucune croissance', 'negative'],
  ['No growth to date', 'pending'],
  ['Mixed urogenital flora', 'negative'],
  ['Normal respiratory flora. Heavy growth of Haemophilus influenzae.', 'positive Haemophilus influenzae'],
  ['Mixed flora including E. coli', 'waits'],
  [
    'No Salmonella, Shigella or Campylobacter isolated',
    'negative Salmonella | negative Shigella | negative Campylobacter',
  ],
  ['No MRSA, VRE or ESBL isolated', 'negative MRSA | negative VRE | negative ESBL-producing organism'],
  ['Salmonella isolated. No Shigella isolated.', 'positive Salmonella | negative Shigella'],
  ['Salmonella: isolated; Shigella: not isolated', 'positive Salmonella | negative Shigella'],
  ['E. coli, Salmonella not isolated', 'waits'],
  ['No Salmonella, Campylobacter isolated', 'waits'],
  ['Negative for\\.br\\Salmonella', 'waits'],
  ['Salmonella\\.br\\Not isolated', 'waits'],
  ['Salmonella ruled out', 'waits'],
  ['Salmonella suspected', 'waits'],
  ['Possible Candida auris', 'waits'],
  ['Specimen contaminated, please repeat', 'waits'],
  ['Positive', 'waits'],
])('the culture "%s" is %s', (value, expected) => {
  expect(answer('Culture', value)).toBe(expected);
});

test.each([
  ['>100,000 CFU/mL E. coli', '>100,000 per mL'],
  ['E. coli >= 10^5 cfu/mL', '≥100,000 per mL'],
  ['E. coli, greater than 100,000 colony forming units per mL', '>100,000 per mL'],
  ['E. coli ≥10⁵ CFU/mL', '≥100,000 per mL'],
  ['<10,000 CFU/mL E. coli', '<10,000 per mL'],
  ['10,000 - 50,000 col/mL E. coli', '10,000–50,000 per mL'],
  ['E. coli 10-50K CFU/mL', '10,000–50,000 per mL'],
  ['E. coli 10^4 to 10^5 CFU/mL', '10,000–100,000 per mL'],
  ['>100 x E6 CFU/L E. coli', '>100,000,000 per litre'],
  ['10-100 x 10^6 CFU/L E. coli', '10,000,000–100,000,000 per litre'],
  ['E. coli 1,5 x 10^8 UFC/L', '150,000,000 per litre'],
  ['Plus de 100 000 UFC/mL d’Escherichia coli', '>100,000 per mL'],
])('"%s" keeps its count as %s', (value, count) => {
  expect(answer('Urine culture', value)).toBe(`${COLI} ${count}`);
});

test.each([
  '100.000 CFU/mL E. coli',
  '>105 CFU/mL E. coli',
  '50-100,000 CFU/mL E. coli',
  'E. coli 100',
  '>100,000 CFU/mL E. coli and Proteus',
])('the count in "%s" is not guessed', (value) => {
  expect(answer('Urine culture', value)).toBe('waits');
});

test.each([
  ['Influenza A and B antigen', 'Negative', 'negative Influenza A | negative Influenza B'],
  ['Influenza A/B antigen', 'Positive', 'waits'],
  ['Flu A+B antigen', 'Positive for influenza B', 'positive Influenza B'],
  ['Influenza PCR', 'Flu A: Negative Flu B: Positive', 'negative Influenza A | positive Influenza B'],
  [
    'Influenza PCR',
    'Negative for influenza A, positive for influenza B',
    'negative Influenza A | positive Influenza B',
  ],
  ['Influenza PCR', 'Detected', 'positive Influenza, not typed'],
  ['Influenza A H1', 'Not detected', 'negative Influenza A H1'],
  ['Haemophilus influenzae DNA', 'Detected', 'positive Haemophilus influenzae'],
  ['Parainfluenza virus 3 RNA', 'Detected', 'positive Parainfluenza'],
  [
    'Rhinovirus+Enterovirus RNA [Presence] by NAA with non-probe detection',
    'Detected',
    'positive Rhinovirus or enterovirus',
  ],
  ['Cyclospora cayetanensis DNA', 'Detected', 'positive Cyclospora cayetanensis'],
  ['Legionella pneumophila antigen', 'Positive', 'positive Legionella pneumophila'],
  ['Grippe A (TAAN)', 'Positif', 'positive Influenza A'],
  ['Dépistage SARM', 'Absence de SARM', 'negative MRSA'],
  ['MRSA culture', 'Staphylococcus aureus', 'waits'],
  ['MRSA culture', 'MRSA', 'positive MRSA methicillin'],
  ['ESBL screen', 'Not detected', 'negative ESBL-producing organism'],
  ['CRE screen', 'Negative', 'negative Carbapenem-resistant Enterobacterales'],
  ['E. coli non-O157 antigen', 'Positive', 'waits'],
  ['Measles IgG', 'Positive', 'waits'],
  ['XQ-7 PCR', 'Detected', 'waits'],
  ['XQ-7', 'Detected', 'waits'],
  ['SARS-CoV-2 RNA', 'Invalid', 'indeterminate SARS-CoV-2'],
  ['SARS-CoV-2 RNA', 'Test not performed', 'not-performed SARS-CoV-2'],
])('under "%s", "%s" is %s', (name, value, expected) => {
  expect(answer(name, value)).toBe(expected);
});

test.each([
  [{ 2: 'CW', 3: '94500-6^^LN', 5: '260373001' }, 'positive SARS-CoV-2'],
  [{ 2: 'CWE', 3: 'X^Bilan^L^92141-1^^LN', 5: 'D^^L^260373001^^SCT' }, 'positive Influenza B'],
  [{ 2: 'CWE', 3: '92141-1^Influenza A RNA^LN', 5: '260373001' }, 'waits'],
  [{ 2: 'CWE', 3: '94500-6', 5: '260373001^Not detected^SCT' }, 'waits'],
  [{ 2: 'CWE', 3: '94500-6', 5: '260415000^Nicht nachgewiesen^SCT' }, 'negative SARS-CoV-2'],
  [{ 2: 'CWE', 3: '94500-6', 5: '720735008^Positive^SCT' }, 'waits'],
  [{ 2: 'CWE', 3: '94500-6', 5: '999999999^^SCT' }, 'waits'],
  [{ 2: 'CWE', 3: '630-4', 5: '112283007^^SCT~56415008^^SCT' }, `${COLI} | positive Klebsiella pneumoniae`],
  [{ 2: 'CWE', 3: '630-4', 5: '112283007^E. coli (ESBL)^SCT' }, `${COLI} esbl`],
  [{ 2: 'CWE', 3: '630-4', 5: '112283007^Proteus mirabilis^SCT' }, 'waits'],
  [{ 2: 'CWE', 3: '625-4', 5: '27268008^Salmonella^SCT^^^^^^No Salmonella isolated' }, 'waits'],
  [{ 2: 'CWE', 3: '625-4', 5: '398567006^Salmonella I, group O:4^SCT' }, 'positive Salmonella I, group O:4'],
  [{ 2: 'CWE', 3: '630-4', 5: '^E. coli', 8: 'A~ESBL' }, `${COLI} esbl`],
  [{ 3: '94500-6', 5: '', 8: 'POS' }, 'positive SARS-CoV-2'],
  [{ 3: '94500-6', 5: 'Detected', 8: 'NEG' }, 'waits'],
  [{ 3: '94500-6', 5: 'Not detected', 8: 'A' }, 'waits'],
  [{ 3: '94500-6', 5: 'Detected', 11: 'Q' }, 'waits'],
])('codes come first, and must agree with the words: %j', (fields, expected) => {
  expect(answer('Microbiology', '', fields)).toBe(expected);
});
