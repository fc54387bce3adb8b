import { namesOf, wordsOf } from '../../core/labels';
import type { Code } from '../../organization/codes/codes';
import type { List } from '../../organization/lists/list';
import { offered } from '../../organization/pick-lists';
import { spelledAs } from './lists';

/** Patterns over lower-case words. The first that fits is meant, so the narrower come first. */
const otherNames: [Code<'organisms'>, RegExp][] = [
  ['mrsa', /\bmrsa\b|(methicillin|oxacillin) resistant staph\w* aureus|aureus (methicillin|oxacillin) resistant/],
  ['vre', /\bvre\b|vancomycin resistant enterococc/],
  ['cpe', /^cpe\b/],
  ['sars-cov-2', /\bcovid|sars co(v|ronavirus) ?2|2019 (ncov|novel)/],
  ['seasonal-coronavirus', /^(human |seasonal )?coronavirus( (229e|nl63|oc43|hku1).*)?$/],
  ['parainfluenza', /parainfluenza\b/],
  ['influenza-a', /\b(influenza|flu)( virus)? a\b(?! (and |or )?b\b)/],
  ['influenza-b', /(?<!\ba (and |or )?)\b(influenza|flu)( virus)? b\b/],
  ['rsv', /\brsv\b|respiratory syncytial/],
  ['metapneumovirus', /metapneumovirus|\bhmpv\b/],
  ['rhinovirus-enterovirus', /rhinovirus|enterovirus/],
  ['norovirus', /\bnoro|norwalk/],
  ['rotavirus', /rotavirus/],
  ['adenovirus', /adenovirus/],
  ['c-difficile', /difficile|\bc diff?\b/],
  ['e-coli-o157', /\bcoli o ?157/],
  ['e-coli', /\b(e|escherichia) ?coli\b/],
  ['group-a-streptococcus', /pyogenes|group a strep|strep\w* group a\b/],
  ['staphylococcus-aureus', /\b(s|staph\w*) aureus\b|\bmssa\b/],
];

const NOT_MRSA = /(?<=aureus .*)(mrsa (not detected|neg\w*)|(not|negative for) mrsa)/;

/** The organism that a text speaks of, as the list spells it. */
export function organismIn(organisms: List<'organisms'>, text: string): string | undefined {
  const words = wordsOf(text).replace(NOT_MRSA, '');
  const [entries, code] = [offered(organisms.entries), otherNames.find(([, names]) => names.test(words))?.[0]];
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
