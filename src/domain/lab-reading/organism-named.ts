import { namesOf, wordsOf } from '../core/labels';
import { organismWords } from '../labs/codes/organism-words';
import { spelledAs } from '../list-matching/entries';
import type { Code } from '../lists/define-list';
import type { List } from '../lists/list';
import { codesThatFit } from '../lists/patterns';
import { offered } from '../lists/pick-lists';
import { scan, telling } from './scan';
import { labelOf, withSubjects } from './subjects';

/** The list's name for these says all that the text does. For others, such as Salmonella, it would lose the species. */
const NAMED_IN_FULL: Code<'organisms'>[] = [
  'mrsa',
  'vre',
  'sars-cov-2',
  'seasonal-coronavirus',
  'parainfluenza',
  'influenza-a',
  'influenza-b',
  'rsv',
  'metapneumovirus',
  'rhinovirus-enterovirus',
  'norovirus',
  'rotavirus',
  'adenovirus',
  'c-difficile',
  'e-coli-o157',
  'e-coli',
  'group-a-streptococcus',
  'staphylococcus-aureus',
];

const NOT_MRSA = /(?<=aureus .*)(mrsa (not detected|neg\w*)|(not|negative for) mrsa)/;

/** As "E. coli ESBL", "Influenza A and RSV" and "Not MRSA" do. An entry's name would lose part of each. */
function saysMore(words: string, organisms: List<'organisms'>): boolean {
  const parts = withSubjects(telling(scan(words.slice(0, 250), organisms)));
  const subjects = parts.filter((part) => part.kind === 'subject');
  const isDenied = parts.some(
    (part, at) =>
      part.kind === 'doubt' ||
      (part.kind === 'outcome' && part.outcome !== 'positive') ||
      ((part.kind === 'no' || part.kind === 'not') && parts[at + 1]?.kind === 'subject'),
  );
  const losesResistance = subjects.some(
    ({ organism, resistance, standsFor }) =>
      organism &&
      !standsFor &&
      Object.values(resistance).includes(true) &&
      labelOf(organism, resistance, organisms) === labelOf(organism, {}, organisms),
  );
  return isDenied || losesResistance || new Set(subjects.map(({ organism }) => organism?.name)).size > 1;
}

/** The organism that a text speaks of, as the list spells it, if that loses nothing. */
export function organismIn(organisms: List<'organisms'>, text: string): string | undefined {
  const words = wordsOf(text).replace(NOT_MRSA, '');
  const entries = offered(organisms.entries);
  if (!spelledAs(entries, words) && saysMore(words, organisms)) return undefined;
  const code = codesThatFit(organismWords, words).find((each) =>
    each === 'cpe' ? words.startsWith('cpe') : NAMED_IN_FULL.includes(each),
  );
  // A genus alone would lose the species that the text names.
  const isWithin = (name: string): boolean => name.includes(' ') && ` ${words} `.includes(` ${wordsOf(name)} `);
  return (
    spelledAs(entries, words)?.displayText ??
    (code ? organisms.labelFor(code) : entries.find((entry) => namesOf(entry).some(isWithin))?.displayText)
  );
}
