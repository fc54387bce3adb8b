import { wordsOf } from '../core/labels';
import type { List } from '../lists/list';
import type { Order, TestName } from './order';
import { scan, telling } from './scan';
import { withSubjects, type Subject } from './subjects';
import { loincTests } from './tables/codes';
import { sections, testWords } from './tables/test-words';

export interface Test {
  /** Folded, with those of its LOINC code. */
  words: string;
  /** What it looks for. */
  targets: Subject[];
  /** Its code and its name disagree, or its name denies an organism, as in "non-O157". */
  isConfused: boolean;
  is(kind: keyof typeof testWords): boolean;
}

const LONGEST_NAME = 500;

const keyOf = ({ organism, resistance }: Subject): string =>
  JSON.stringify([organism?.name, organism?.type, Object.keys(resistance)]);

function targetsIn(name: string, organisms: List<'organisms'>): { targets: Subject[]; denies: boolean } {
  // An outcome in a name, such as LOINC's "[Presence]", is no result.
  const parts = withSubjects(telling(scan(name, organisms)).filter(({ kind }) => kind !== 'outcome'));
  const targets = new Map(parts.filter((part) => part.kind === 'subject').map((each) => [keyOf(each), each]));
  return { targets: [...targets.values()], denies: parts.some(({ kind }) => kind === 'not' || kind === 'no') };
}

export function readTest({ loinc, name: whole }: TestName, organisms: List<'organisms'>): Test {
  const [coded = '', name] = [loincTests.get(loinc ?? ''), whole.slice(0, LONGEST_NAME)];
  const [byCode, byName] = [targetsIn(coded, organisms).targets, targetsIn(name, organisms)];
  const namesIt = ({ organism }: Subject): boolean =>
    byName.targets.some((each) => each.organism && organism?.name.startsWith(each.organism.name));
  // Anywhere else, AB is an antibody.
  const words = wordsOf(`${name === loinc ? '' : name} ${coded}`).replace(/(?<=flu |influenza )ab\b/, 'a b');
  return {
    words,
    targets: byCode.length > 0 ? byCode : byName.targets,
    isConfused:
      byCode.length > 0
        ? byName.targets.some(({ organism }) => organism) && !byCode.some(namesIt)
        : byName.targets.length > 0 && byName.denies,
    // A LOINC code says what the test is, whatever else its name has in it.
    is: (kind) => testWords[kind].test(byCode.length > 0 ? coded : words),
  };
}

export type Discipline = 'microbiology' | 'other' | 'unknown';

export function disciplineOf({ section = '' }: Order, test: Test): Discipline {
  if (test.targets.length > 0 || sections.microbiology.includes(section)) return 'microbiology';
  // A urinalysis may go on to a culture.
  if (test.is('otherTest')) return test.is('identifies') ? 'unknown' : 'other';
  if (test.is('identifies') || test.is('susceptibility') || test.is('microbiology')) return 'microbiology';
  return sections.other.includes(section) ? 'other' : 'unknown';
}
