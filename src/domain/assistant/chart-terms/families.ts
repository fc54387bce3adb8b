import { organismFacts } from '../../labs/codes/organisms';
import type { Code } from '../../lists/define-list';

type Organism = Code<'organisms'>;

const ofGenus = (genus: string): Organism[] =>
  (Object.keys(organismFacts) as Organism[]).filter((code) => organismFacts[code].genus === genus);

/** Words that name several organisms at once, as patterns over plain text. */
export const organismFamilies: [pattern: string, codes: Organism[]][] = [
  ['(?:the )?(?:flu|influenza)(?: virus(?:es)?)?', ['influenza-a', 'influenza-b', 'influenza']],
  ['corona(?: ?virus(?:es)?)?', ['sars-cov-2', 'seasonal-coronavirus']],
  ['herpes(?: ?virus(?:es)?)?', ['herpes-simplex', 'varicella-zoster']],
  ['s(?:taph)? aureus|staph|staphylococc(?:us|i|al)', ofGenus('Staphylococcus')],
  ['strep|streptococc(?:us|i|al)', ofGenus('Streptococcus')],
  ['enterococc(?:us|i|al)', ofGenus('Enterococcus')],
  ['e ?coli', ofGenus('Escherichia')],
  ['candida|yeasts?', ofGenus('Candida')],
  ['fung(?:us|i)', [...ofGenus('Candida'), 'dermatophyte', 'fungus']],
  ...['Acinetobacter', 'Haemophilus', 'Klebsiella', 'Proteus', 'Pseudomonas'].map((genus): [string, Organism[]] => [
    genus.toLowerCase(),
    ofGenus(genus),
  ]),
];

/** A class has no code, so each of these is the classes that some medications are in today. */
export const drugFamilies: [pattern: string, codes: Code<'medications'>[]][] = [
  ['quinolones?|fqs?', ['ciprofloxacin']],
  ['cephs', ['cephalexin']],
  ['beta ?lactams?', ['amoxicillin', 'cephalexin', 'meropenem']],
];
