import { wordsOf } from '../core/labels';
import { labProcedureList } from '../labs/lists';
import { codeInWords } from '../lists/codes';
import { noDetails, type Details, type Fate, type Finding, type Line, type ReadingLists } from './order';
import { guessesFrom, type Question } from './read-findings';
import type { FindDrug } from './read-susceptibility';
import { readTest, type Discipline, type Test } from './read-test';
import { readValue, wordingsOf } from './read-value';
import { scan } from './scan';
import type { Claim } from './statement';
import { outcomeFlags } from './tables/codes';
import type { Outcome, Term } from './tables/terms';

export interface Setting {
  lists: ReadingLists;
  findDrug: FindDrug;
  order: Test;
  discipline: Discipline;
}

/** What one line is, before the rest of its order is known. */
export type LineReading =
  | { as: 'findings'; findings: Finding[] }
  /** `otherwise` is what it is in an order with no isolate, as ESBL is in a screen for it. */
  | { as: 'details'; details: Details; otherwise?: Finding[] | undefined; isOfDrug?: boolean }
  /** Words that must agree with the order's results. */
  | { as: 'note' }
  | { as: 'aside'; fate: Fate }
  | { as: 'unread'; guesses: Finding[] };

export const aside = (fate: Fate): LineReading => ({ as: 'aside', fate });

export const LONGEST_VALUE = 10_000;

const answers = new Map([
  ...['y', 'yes', 'oui'].map((word) => [word, true] as const),
  ...['n', 'no', 'non'].map((word) => [word, false] as const),
]);

/** One line, with what its test and its order say it is the answer to. */
export class AskedLine {
  readonly test: Test;
  /** Its value, with a known code put into words. */
  readonly text: string;
  readonly question: Question;
  /** Its name says no more than its order's does. */
  readonly isGeneric: boolean;

  constructor(
    readonly line: Line,
    readonly setting: Setting,
  ) {
    const { order, lists } = setting;
    const test = (this.test = readTest(line.test, lists.organisms));
    const isGeneric = (this.isGeneric =
      test.is('generic') || (test.words === order.words && setting.discipline === 'microbiology'));
    const inherits = test.targets.length === 0 && (isGeneric || test.is('identifies'));
    this.text = line.values.map((value) => wordingsOf(value)[0] ?? value.snomed).join('; ');
    this.question = {
      targets: inherits ? order.targets : test.targets,
      identifies: (test.is('identifies') || (isGeneric && order.is('identifies'))) && !test.is('sought'),
    };
  }

  get yesOrNo(): boolean | undefined {
    return answers.get(wordsOf(this.text));
  }

  get isAbnormal(): boolean {
    return this.line.flags.some((flag) => /^(AA?|HH?|\*)$/.test(flag));
  }

  /** The results that its flags give. */
  get flagged(): Outcome[] {
    return [...new Set(this.line.flags.flatMap((flag) => outcomeFlags.get(flag) ?? []))];
  }

  /** Some laboratories flag a line "ESBL". */
  get flaggedResistance(): Details['resistance'] {
    const terms = this.line.flags.flatMap((flag) => this.termsOf(flag));
    return Object.fromEntries(
      terms.flatMap((term) => (term.kind === 'resistance' && term.resistance ? [[term.resistance, true]] : [])),
    );
  }

  termsOf(text: string): Term[] {
    return scan(text.slice(0, LONGEST_VALUE), this.setting.lists.organisms);
  }

  claims(): Claim[] | undefined {
    const read = this.line.values.map((value) => readValue(value, this.setting.lists.organisms));
    return read.every((claims) => claims !== undefined) ? read.flat() : undefined;
  }

  withProcedure(findings: Finding[]): Finding[] {
    const { test, text, setting } = this;
    const shared = codeInWords(labProcedureList, `${test.words} ${setting.order.words}`);
    // A GDH screen is often one line of an order that is named for toxin.
    const own = codeInWords(labProcedureList, /\b(gdh|antigen)\b/i.test(text) ? text.slice(0, 200) : test.words);
    return findings.map((each) => ({
      ...each,
      procedure: (each.organism?.code === 'c-difficile' ? own : null) ?? shared ?? undefined,
    }));
  }

  found(findings: Finding[]): LineReading {
    return { as: 'findings', findings: this.withProcedure(findings) };
  }

  detail(details: Partial<Details>): Extract<LineReading, { as: 'details' }> {
    return { as: 'details', details: { ...noDetails(), ...details } };
  }

  unread(): LineReading {
    const guesses = guessesFrom(this.termsOf(`${this.text}\n${this.line.note}`), this.question.targets);
    return { as: 'unread', guesses: this.withProcedure(guesses) };
  }
}
