import { wordsOf } from './lists';

/** Patterns over lower-case words. The first that fits is meant, so the narrower come first. */
const otherNames: Record<string, RegExp> = {
  MRSA: /\bmrsa\b|(methicillin|oxacillin) resistant staph\w* aureus|aureus (methicillin|oxacillin) resistant/,
  VRE: /\bvre\b|vancomycin resistant enterococc/,
  'Carbapenemase-producing Enterobacterales (CPE)': /^cpe\b/,
  'SARS-CoV-2': /\bcovid|sars co(v|ronavirus) ?2|2019 (ncov|novel)/,
  'Seasonal coronavirus': /^(human |seasonal )?coronavirus( (229e|nl63|oc43|hku1).*)?$/,
  Parainfluenza: /parainfluenza\b/,
  'Influenza A': /\b(influenza|flu)( virus)? a\b(?! (and |or )?b\b)/,
  'Influenza B': /(?<!\ba (and |or )?)\b(influenza|flu)( virus)? b\b/,
  'Respiratory syncytial virus (RSV)': /\brsv\b|respiratory syncytial/,
  'Human metapneumovirus': /metapneumovirus|\bhmpv\b/,
  'Rhinovirus or enterovirus': /rhinovirus|enterovirus/,
  Norovirus: /\bnoro|norwalk/,
  Rotavirus: /rotavirus/,
  Adenovirus: /adenovirus/,
  'Clostridioides difficile': /difficile|\bc diff?\b/,
  'Escherichia coli O157:H7': /\bcoli o ?157/,
  'Escherichia coli': /\b(e|escherichia) ?coli\b/,
  'Group A Streptococcus': /pyogenes|group a strep|strep\w* group a\b/,
  'Staphylococcus aureus': /\b(s|staph\w*) aureus\b|\bmssa\b/,
};

const NOT_MRSA = /(?<=aureus .*)(mrsa (not detected|neg\w*)|(not|negative for) mrsa)/;

/** The organism that a text speaks of, as the list spells it. */
export function organismIn(names: readonly string[], text: string): string | undefined {
  const words = wordsOf(text).replace(NOT_MRSA, '');
  return (
    names.find((name) => wordsOf(name) === words) ??
    Object.keys(otherNames).find((name) => otherNames[name]?.test(words)) ??
    // A genus alone would lose the species that the text names.
    names.find((name) => name.includes(' ') && ` ${words} `.includes(` ${wordsOf(name)} `))
  );
}

const outcomes: Record<string, RegExp> = {
  'Test Not Performed': /not (done|performed|tested)|cancell?ed|rejected|unsatisfactory/,
  Negative:
    /\bnot (detected|isolated|found|seen)|\bneg(ative)?\b|\bnon ?reactive|undetect|\babsent|^no\b.*\b(growth|isolated|detected)|(normal|mixed|usual|commensal)\b.*\b(flora|growth)|^nd$/,
  Indeterminate: /indeterminate|inconclusive|equivocal|invalid/,
  Positive: /\bdetected|\bpos(itive)?\b|\breactive|\bpresent\b|^det$/,
  Pending: /pending|in progress|to follow/,
};

/** These describe an organism that was found, or work on it that is still to come. */
const DESCRIBES =
  /\b(gram|coag\w*|catalase|oxidase|lactose|esbl|lactamase|carbapenemase) (neg|pos)\w*|\b(susceptibilit|sensitivit|identification)\w* (pending|to follow|in progress|not (done|performed))/g;

const LIKE_AN_ORGANISM =
  /\bgram\b|cocc|bacill|bacter\b|virus|\b(strep|staph)|\b(rods?|yeasts?|coliforms?|species|spp?)\b|^\w{3,}(ella|monas|ia|myces|ida|ium|philus|eus|brio)\b/;

/** Such as "Not detected", in the words of the list of lab results. "Gram negative" is no result. */
export function resultIn(text: string): string | undefined {
  const words = wordsOf(text).replace(NOT_MRSA, '').replace(DESCRIBES, ' ').trim();
  return Object.keys(outcomes).find((result) => outcomes[result]?.test(words));
}

/** What a culture's text says. Undefined when it says nothing clear, or two things, so that a person must read it. */
export function cultureIn(
  names: readonly string[],
  text: string,
): { result: string; organism: string | undefined } | undefined {
  const [result, organism] = [resultIn(text), organismIn(names, text)];
  const isOrganism = (part: string): boolean =>
    Boolean(organismIn(names, part)) || LIKE_AN_ORGANISM.test(wordsOf(part));
  if (result === 'Negative') {
    const goesOn = /[,;]|\p{L}{6}\. |\b(flora|mixed|cfu)\b/iu.test(text) && !/^no\b[^;]*$/i.test(text);
    return goesOn && isOrganism(text) ? undefined : { result, organism };
  }
  if (result && result !== 'Positive') return { result, organism };
  if (text.split(/\band\b|[;&]/i).filter(isOrganism).length > 1) return undefined;
  if (!isOrganism(text)) return result ? { result, organism } : undefined;
  return { result: 'Positive', organism: organism ?? text.replace(/^.*cfu\/m?l\s*(?=\p{L})/iu, '').slice(0, 250) };
}
