import { wordsOf } from '../core/labels';
import { listed } from '../list-matching/entries';
import type { Code } from '../lists/define-list';
import type { List } from '../lists/list';
import { offered } from '../lists/pick-lists';
import { valueText, type Order } from './order';
import { loincTests, specimenCodes } from './tables/codes';
import { testWords } from './tables/test-words';

/** The specimens that the name of a test can give away, in English and French. */
const inNames: [Code<'labSources'>, RegExp][] = [
  ['urine', /\b(urine|urinary|urinaire)\b/],
  ['stool', /\b(stool|feces|faeces|fecal|selles)\b/],
  ['blood', /\b(blood cultures?|in blood|hemoculture)\b/],
  ['sputum', /\b(sputum|expectorations?)\b/],
  ['wound', /\b(wound|plaie)\b/],
  ['throat', /\b(throat|gorge)\b/],
];

const inFrench = new Map<string, Code<'labSources'>>([
  ['selles', 'stool'],
  ['sang', 'blood'],
  ['plaie', 'wound'],
  ['expectoration', 'sputum'],
  ['expectorations', 'sputum'],
  ['urine mi jet', 'urine-midstream'],
]);

/** The label of a specimen: by its code, by its words, by a line that gives it, and last by the name of the test. */
export function sourceOf(
  { codes, text }: { codes: string[]; text: string | undefined },
  order: Order,
  sources: List<'labSources'>,
): string {
  const said = order.lines.find(({ test }) => testWords.source.test(wordsOf(test.name.slice(0, 250))));
  const words = (text ?? (said && valueText(said)))?.slice(0, 250);
  const known = words && listed(offered(sources.entries), words);
  const [coded = inFrench.get(wordsOf(words ?? ''))] = codes.flatMap((code) => specimenCodes.get(code) ?? []);
  // The words may add how a urine was taken.
  const isNarrower = words && coded === 'urine' && sources.is(words, 'urine', 'urine-catheter', 'urine-midstream');
  if (coded && !isNarrower) return known && sources.is(known, coded) ? known : sources.labelFor(coded);
  if (words) return known || words;

  const tests = [order, ...order.lines].map(({ test }) =>
    wordsOf(`${test.name.slice(0, 250)} ${loincTests.get(test.loinc ?? '') ?? ''}`),
  );
  const [implied, another] = inNames.filter(([, pattern]) => tests.some((each) => pattern.test(each)));
  return sources.labelFor(implied && !another ? implied[0] : 'other');
}
