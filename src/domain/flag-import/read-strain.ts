import { scan, telling } from '../lab-reading/scan';
import { labelOf, withSubjects } from '../lab-reading/subjects';
import type { Code } from '../lists/define-list';
import type { List } from '../lists/list';
import { resistanceAfter, type Resistance } from '../lists/resistance';
import { fold } from '../text/matching';
import { CARRIAGE, readStatus } from './words';

export interface Carried {
  organism: string;
  /** What the organism's name does not say. */
  resistance: Resistance[];
  carriage: 'colonised' | 'infected' | undefined;
}

const IN_THE_NAME: Partial<Record<Code<'organisms'>, Resistance[]>> = {
  mrsa: ['methicillin'],
  vre: ['vancomycin'],
  esbl: ['esbl'],
  cpe: ['carbapenemase', 'carbapenem'],
};

/** Shorthand of carrier lists, in the words of a laboratory. */
const SHORTHAND: [RegExp, string][] = [
  [/^(?:cp[eo] ?\/ ?cre|cre ?\/ ?cp[eo])$/, 'cpe'],
  [/^crab$/, 'carbapenem resistant acinetobacter baumannii'],
  [/^crpa$/, 'carbapenem resistant pseudomonas aeruginosa'],
];

const CARRIAGE_WORDS = new RegExp(`(?: ?[,:-] ?)?\\b(?:${CARRIAGE.colonised}|${CARRIAGE.infected})\\b`);

/** Every organism that a cell names. Undefined unless each of its words is understood, and none denies or doubts. */
export function readStrains(text: string, organisms: List<'organisms'>): Carried[] | undefined {
  const listed = organisms.entryOf(text);
  if (listed) return [{ organism: listed.displayText, resistance: [], carriage: undefined }];

  const folded = fold(text.slice(0, 250));
  const said = readStatus(CARRIAGE_WORDS.exec(folded)?.[0]);
  const carriage = said === 'colonised' || said === 'infected' ? said : undefined;
  const rest = folded.replace(CARRIAGE_WORDS, '').trim();
  const spelled = SHORTHAND.reduce((words, [short, long]) => words.replace(short, long), rest);
  const strains: Carried[] = [];
  for (const part of withSubjects(telling(scan(spelled, organisms)))) {
    if (part.kind === 'subject' && part.organism) {
      const organism = labelOf(part.organism, part.resistance, organisms);
      const implied = IN_THE_NAME[organisms.codeOf(organism) ?? 'other'] ?? [];
      const resistance = resistanceAfter(part.resistance).filter((each) => !implied.includes(each));
      strains.push({ organism, resistance, carriage });
    } else if (
      !['comma', 'stop', 'and', 'or'].includes(part.kind) &&
      !(part.kind === 'outcome' && part.outcome === 'positive')
    )
      return undefined;
  }
  return strains.length > 0 ? strains : undefined;
}
