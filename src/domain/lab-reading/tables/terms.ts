import { organismFacts } from '../../labs/codes/organisms';
import type { ColonyCount } from '../../labs/colony-count';
import type { Resistance } from '../../lists/resistance';
import type { Code } from '../../lists/define-list';

export type Outcome = Extract<
  Code<'labResults'>,
  'positive' | 'negative' | 'indeterminate' | 'pending' | 'not-performed'
>;

export interface Organism {
  name: string;
  /** Where a built-in entry says all that the name does. */
  code?: Code<'organisms'> | undefined;
  /** Such as H3. A negative for one type says nothing of the others. */
  type?: string;
}

export const builtInOrganism = (code: Code<'organisms'>): Organism => ({ code, name: organismFacts[code].label });

export interface ResistanceTerm {
  kind: 'resistance';
  /** Absent for a marker that is kept only as a note. */
  resistance?: Resistance;
  /** What it stands for where no organism is named. */
  alone?: Organism;
  /** The name is an organism's, so that a test for it has a result of its own. */
  isOrganism?: boolean;
}

/** What a word or a phrase means. A text is read for certain only if it has no `unknown` and no `doubt`. */
export type Term =
  | { kind: 'organism'; organism: Organism }
  | ResistanceTerm
  | { kind: 'outcome'; outcome: Outcome; isOfGrowth?: boolean }
  | { kind: 'count'; count: ColonyCount }
  | {
      kind:
        | 'no' // as in "no Salmonella isolated"
        | 'not' // as in "not an ESBL producer"
        | 'growth'
        | 'flora'
        | 'and'
        | 'or'
        | 'comma'
        | 'stop'
        | 'filler'
        | 'article'
        | 'method' // as in "MRSA screen", which is a heading and no find
        | 'for' // as in "cultured for Salmonella"
        | 'remark' // a whole thought that changes no result
        | 'general' // a sentence about results in general
        | 'pointer' // the result is somewhere else
        | 'retraction'
        | 'doubt'
        | 'unknown';
    };

export type Kind = Term['kind'];

/** Phrases with a comma between them. In "(a|b) c?", "a c", "b c", "a" and "b" are all meant. */
export function phrasesOf(list: string): string[] {
  return list.split(/\s*,\s*/).flatMap((phrase) =>
    (phrase.match(/\([^)]*\)\??|\S+/g) ?? []).reduce(
      (starts, part) => {
        const choices = [...part.replace(/^\(|\)?\??$/g, '').split('|'), ...(part.endsWith('?') ? [''] : [])];
        return starts.flatMap((start) => choices.map((choice) => `${start} ${choice}`.trim()));
      },
      [''],
    ),
  );
}
