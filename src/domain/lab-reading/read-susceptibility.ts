import { wordsOf } from '../core/labels';
import type { Antimicrobial } from '../list-matching/medications';
import type { AnyEntry } from '../lists/entry';
import { phrasesOf } from './tables/terms';

export type Interpretation = 'S' | 'I' | 'R';
export type FindDrug = (text: string) => Antimicrobial<AnyEntry> | undefined;

/** Flags of HL7's table 0078, and words. An antibiogram counts dose-dependent with intermediate. */
const interpretations = new Map(
  Object.entries({
    S: 's, vs, susceptible, sensitive, sensible, susc, sens',
    I: 'i, sdd, ms, intermediate, intermediaire, susceptible dose dependent',
    R: 'r, ns, res, resistant, resistante, (non|not) susceptible, nonsusceptible',
  }).flatMap(([result, list]) => phrasesOf(list).map((phrase) => [phrase, result as Interpretation] as const)),
);

const MEASURE = /[<>≤≥=]* ?\d[\d.,/]*( ?([uµμm]c?g ?\/ ?m?l|mm))?/gi;

/** Of a text such as "Resistant" or "<=0.25 S". Null if it gives only a measure. */
export function interpretationIn(text: string): Interpretation | null | undefined {
  const words = wordsOf(text.slice(0, 200).replace(MEASURE, ' '));
  return words ? interpretations.get(words) : null;
}

/** Beside these words, a listed drug's name means another drug or another test. */
const ALTERS =
  /\b(sulbactam|avibactam|vaborbactam|relebactam|tazobactam|clavulan\w*|sulb|ca|synergy|syn|high level|hl|500|1000|2000|inducible)\b/;

/** The drug that a test is of. It has no `entry` if the list lacks it. */
export function drugIn(name: string, findDrug: FindDrug): Antimicrobial<AnyEntry> | undefined {
  const words = wordsOf(name.slice(0, 500)).replace(/ k clav/, ' clav');
  // In French, most names end in an extra e.
  const [english, french] = [findDrug(words), findDrug(words.replace(/(?<=[a-z]{4}in|penem|prim)e\b/g, ''))];
  const drug = english?.entry ? english : french?.entry ? french : (english ?? french);
  const [altering] = ALTERS.exec(words) ?? [];
  const isAltered = altering && !wordsOf(drug?.name ?? '').includes(altering.slice(0, 8));
  return drug && isAltered ? { name: name.slice(0, 100) } : drug;
}
