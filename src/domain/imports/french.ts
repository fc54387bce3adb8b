import { wordsOf } from '../core/labels';

/** By the English word: patterns for a whole cell, over its lower-case words with no accents or apostrophes. */
type Glossary = Record<string, string>;

export const frenchYesOrNo = { Yes: 'vrai', No: 'faux' };
export const frenchOrganisms = {
  'Influenza A': 'grippe a',
  'Influenza B': 'grippe b',
  RSV: 'vrs',
  MRSA: 'sarm',
  VRE: 'erv',
};
export const frenchWorkers = {
  Physician: 'medecins?',
  Housekeeping: 'entretien menager|hygiene et salubrite',
  Dietary: 'services? alimentaires?|cuisine',
  Recreation: 'loisirs?',
  'Personal Support Worker':
    'pab|pssp|preposee?s? aux (beneficiaires|soins|services de soutien (a la personne|personnel))',
};

/** Makes a field's `inEnglish`. */
export function glossary(patterns: Glossary): (text: string) => string {
  const entries = Object.entries(patterns).map(([english, pattern]) => ({
    english,
    french: new RegExp(`^(?:${pattern})$`),
  }));
  return (text) => {
    const words = wordsOf(text.replaceAll('œ', 'oe'));
    return entries.find(({ french }) => french.test(words))?.english ?? text;
  };
}
