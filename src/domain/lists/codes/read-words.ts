import { wordsOf } from '../../core/labels';
import type { ListName } from '../catalogue';
import { codeWords, type Code } from './codes';
import { withGenericNames } from './words/brands';
import { diseaseNames, diseaseWords } from './words/diseases';
import { procedureWords, resultWords, sourceWords } from './words/labs';
import { organismWords } from './words/organisms';
import { codesThatFit, type Patterns } from './words/patterns';
import { precautionIn } from './words/precautions';
import { vaccineWords } from './words/vaccines';

/** What a name that Wardlight did not give means: a lab's own word for a specimen, or a home's new entry. */

const patterns: { [Name in ListName]?: Patterns<Code<Name>> } = {
  sites: diseaseWords,
  infectionTypes: diseaseWords,
  organisms: organismWords,
  labProcedures: procedureWords,
  labSources: sourceWords,
  labResults: resultWords,
  routes: {
    eye: /ophthalmic|\beye\b/,
    ear: /\botic\b|\bear drops?\b/,
    vaginal: /vaginal/,
    topical: /topical|(?<!ice )cream|ointment/,
    inhaled: /inhal/,
    intramuscular: /intramuscular|\bim\b/,
    intravenous: /intravenous|\biv\b/,
    oral: /\boral|\bpo\b|by mouth/,
  },
  // By the stems of generic names. Any other drug counts as an antibacterial.
  medications: {
    antiviral: /^(\w+vir|amantadine|rimantadine)\b/,
    antifungal: /^(\w+(conazole|fungin)|amphotericin|clotrimazole|flucytosine|griseofulvin|nystatin|terbinafine)\b/,
    antiparasitic: /^(\w+bendazole|atovaquone|ivermectin|permethrin|praziquantel|pyrantel)\b/,
  },
  immunizationTypes: vaccineWords,
  // A vaccine of no known make has the code of its disease.
  vaccines: vaccineWords,
  ppeForms: { 'taking-off': /\boff\b|doff|remov/, 'putting-on': /\bput(ting)? on\b|\bdon(ning)?\b/ },
  ppeSteps: { gloves: /glove/, gown: /gown/, mask: /mask|n95|respirator/, 'eye-protection': /eye|goggle|shield/ },
};

const drugClasses: Patterns<Code<'medications'>> = {
  antiviral: /^anti ?viral/,
  antifungal: /^anti ?fungal/,
  antiparasitic: /^anti ?parasitic/,
};

/** As in "non-toxigenic C. difficile" and "MSSA (not MRSA)". Which part is denied, only a person can tell. */
const DENIAL = /\b(non\w*|not|no|without|except|excluding|other than|neg|negative)\b/;

/** Lists whose patterns look at only part of a name, which may go on to name something else. */
const READ_IN_PART: ListName[] = ['organisms', 'routes', 'ppeForms', 'ppeSteps'];
const JOINS = /\b(?:and|or|then)\b|[&/;]| \+ /i;

function codeByPattern(list: ListName, text: string): string | undefined {
  const words = wordsOf(text);
  if (list === 'medications') return codesThatFit(patterns.medications ?? {}, withGenericNames(words))[0];
  if (list === 'precautionTypes') return precautionIn(words);
  if (list === 'organisms' && (DENIAL.test(words) || words.includes('rule out'))) return undefined;
  const firstToFit = (part: string): string[] => codesThatFit<string>(patterns[list] ?? {}, wordsOf(part)).slice(0, 1);
  if (READ_IN_PART.includes(list) && new Set(text.split(JOINS).flatMap(firstToFit)).size > 1) return undefined;
  return firstToFit(text)[0];
}

export function codeInWords<Name extends ListName>(list: Name, text: string): Code<Name> | null {
  const words = wordsOf(text);
  const [spelled] = Object.entries(codeWords(list)).find(([, label]) => wordsOf(label) === words) ?? [];
  return (spelled ?? codeByPattern(list, text) ?? null) as Code<Name> | null;
}

/** What a home's entry counts as when nobody has said. It is read once, so a later name changes nothing. */
export function codeInEntry(
  list: ListName,
  { displayText, classification }: { displayText: string; classification?: string | undefined },
): string | null {
  return codeInWords(list, displayText) ?? codesThatFit(drugClasses, wordsOf(classification ?? ''))[0] ?? null;
}

/** What a name such as "Rule out C. difficile" may be. Only for advice that a person accepts, never for a count. */
export function suspectedIn(
  list: 'sites' | 'infectionTypes' | 'organisms',
  text: string,
): Code<'sites' | 'organisms'>[] {
  const words = wordsOf(text);
  if (DENIAL.test(words)) return [];
  return list === 'organisms' ? codesThatFit(organismWords, words) : codesThatFit(diseaseNames, words);
}
