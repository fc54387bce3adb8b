import type { Code } from '../../lists/define-list';
import { withEveryWord } from '../../lists/patterns';

/** For a site or an infection type that a home keeps for one disease. */
export const diseaseNames = {
  tuberculosis: /\b(tuberculosis|tb)\b/,
  measles: /(?<!german )measles/,
  chickenpox: /chicken ?pox/,
  'herpes-zoster': /(herpes )?zoster|shingles/,
  'covid-19': /covid ?(19)?|sars cov( 2)?/,
  pertussis: /pertussis|whooping cough/,
  meningococcus: /meningococc\w*( meningitis)?|(neisseria )?meningitidis/,
  'c-difficile': /(c |clostridi\w+ )?difficile|\bc diff?\b/,
  scabies: /scabies/,
  lice: /\blice\b/,
  mrsa: /\bmrsa\b/,
  vre: /\bvre\b/,
  esbl: /\besbl\b/,
  cpe: /\bcpe\b/,
  'candida-auris': /\b(c |candida )?auris\b/,
  norovirus: /\bnoro(virus)?\b/,
  rotavirus: /rotavirus/,
  influenza: /(?<!\bh(aemophilus)? )\binfluenza [ab]\b/,
  rsv: /\brsv\b/,
} satisfies Partial<Record<Code<'sites'> & Code<'infectionTypes'>, RegExp>>;

export const diseaseWords = withEveryWord(
  diseaseNames,
  /infections?|disease|illness|virus|acute|active|confirmed|recurrent|associated|disseminated|crusted/,
  /pulmonary|pneumonia|colitis|diarrho?ea|gastroenteritis|bactera?emia|wound|uti|head|body/,
);
