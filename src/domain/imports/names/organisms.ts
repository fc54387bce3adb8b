import { namesOf, wordsOf } from '../../core/labels';
import type { Code } from '../../organization/codes/codes';
import { organismWords } from '../../organization/codes/words/organisms';
import { codesThatFit } from '../../organization/codes/words/patterns';
import type { List } from '../../organization/lists/list';
import { offered } from '../../organization/pick-lists';
import { spelledAs } from './lists';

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

/** The organism that a text speaks of, as the list spells it. */
export function organismIn(organisms: List<'organisms'>, text: string): string | undefined {
  const words = wordsOf(text).replace(NOT_MRSA, '');
  const entries = offered(organisms.entries);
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

type Result = Code<'labResults'>;

const outcomes: [Result, RegExp][] = [
  ['not-performed', /not (done|performed|tested)|cancell?ed|rejected|unsatisfactory/],
  [
    'negative',
    /\bnot (detected|isolated|found|seen)|\bneg(ative)?\b|\bnon ?reactive|undetect|\babsent|^no\b.*\b(growth|isolated|detected)|(normal|mixed|usual|commensal)\b.*\b(flora|growth)|^nd$/,
  ],
  ['indeterminate', /indeterminate|inconclusive|equivocal|invalid/],
  ['positive', /\bdetected|\bpos(itive)?\b|\breactive|\bpresent\b|^det$/],
  ['pending', /pending|in progress|to follow/],
];

/** These describe an organism that was found, or work on it that is still to come. */
const DESCRIBES =
  /\b(gram|coag\w*|catalase|oxidase|lactose|esbl|lactamase|carbapenemase) (neg|pos)\w*|\b(susceptibilit|sensitivit|identification)\w* (pending|to follow|in progress|not (done|performed))/g;

const LIKE_AN_ORGANISM =
  /\bgram\b|cocc|bacill|bacter\b|virus|\b(strep|staph)|\b(rods?|yeasts?|coliforms?|species|spp?)\b|^\w{3,}(ella|monas|ia|myces|ida|ium|philus|eus|brio)\b/;

/** The result that a text such as "Not detected" gives. "Gram negative" is no result. */
export function resultIn(text: string): Result | undefined {
  const words = wordsOf(text).replace(NOT_MRSA, '').replace(DESCRIBES, ' ').trim();
  return outcomes.find(([, pattern]) => pattern.test(words))?.[0];
}

/** What a culture's text says. Undefined when it says nothing clear, or two things, so that a person must read it. */
export function cultureIn(
  organisms: List<'organisms'>,
  text: string,
): { result: Result; organism: string | undefined } | undefined {
  const [result, organism] = [resultIn(text), organismIn(organisms, text)];
  const isOrganism = (part: string): boolean =>
    Boolean(organismIn(organisms, part)) || LIKE_AN_ORGANISM.test(wordsOf(part));
  if (result === 'negative') {
    const goesOn = /[,;]|\p{L}{6}\. |\b(flora|mixed|cfu)\b/iu.test(text) && !/^no\b[^;]*$/i.test(text);
    return goesOn && isOrganism(text) ? undefined : { result, organism };
  }
  if (result && result !== 'positive') return { result, organism };
  if (text.split(/\band\b|[;&]/i).filter(isOrganism).length > 1) return undefined;
  if (!isOrganism(text)) return result ? { result, organism } : undefined;
  return { result: 'positive', organism: organism ?? text.replace(/^.*cfu\/m?l\s*(?=\p{L})/iu, '').slice(0, 250) };
}
