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

/** The organism that a text speaks of, as the list spells it. */
export function organismIn(names: readonly string[], text: string): string | undefined {
  const words = wordsOf(text);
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
  Positive: /\bdetected|\bpos(itive)?\b|\breactive|\bpresent\b/,
  Pending: /pending|in progress|to follow/,
};

/** Such as "Not detected", in the words of the list of lab results. */
export function resultIn(text: string): string | undefined {
  return Object.keys(outcomes).find((result) => outcomes[result]?.test(wordsOf(text)));
}
