import type { ColonyCount } from '../labs/colony-count';
import type { ResistanceTests } from '../lists/resistance';
import type { Code } from '../lists/define-list';
import type { Lists } from '../lists/list';
import type { Organism, Outcome } from './tables/terms';

/** What a laboratory sent about one order, free of the format that it came in, and what the reader makes of it. */

export const MOST_RESULTS = 200;

export const READING_LISTS = ['organisms', 'medications', 'labResults', 'labProcedures', 'labSources'] as const;
export type ReadingLists = Lists<(typeof READING_LISTS)[number]>;

export interface TestName {
  /** The laboratory's own, by which a later report corrects this one. */
  code: string;
  loinc: string | undefined;
  name: string;
}

export interface Value {
  snomed?: string | undefined;
  /** A coded value can be worded in several ways. The likeliest is first. */
  texts: string[];
}

/** `final-as-it-was` makes the earlier result final, without repeating it. */
export type Status =
  | 'awaited'
  | 'preliminary'
  | 'final'
  | 'final-as-it-was'
  | 'corrected'
  | 'withdrawn'
  | 'not-performed'
  | 'not-asked'
  | 'unknown';

export interface Line {
  test: TestName;
  isolate: string;
  /** A `fact` is a date, a name or an address. */
  type: 'words' | 'document' | 'fact' | 'question';
  values: Value[];
  unit: string | undefined;
  flags: string[];
  status: Status;
  /** Its notes, as one text. */
  note: string;
  /** For a line of a susceptibility panel: the result that the panel is about. */
  parent?: { code?: string | undefined; isolate?: string | undefined; organism?: string | undefined } | undefined;
}

export interface Order {
  test: TestName;
  /** HL7's diagnostic service section. */
  section: string | undefined;
  status: Status;
  note: string;
  lines: Line[];
}

/** What belongs to an isolate. */
export interface Details {
  count?: ColonyCount | undefined;
  resistance: ResistanceTests;
  /** A result of null takes an earlier one back. */
  susceptibilities: { medicationId: number; result: 'S' | 'I' | 'R' | null }[];
  notes: string[];
}

export const noDetails = (): Details => ({ resistance: {}, susceptibilities: [], notes: [] });

/** One organism that was looked for or found. */
export interface Finding extends Details {
  /** Absent where a person has yet to say, or the status is all that the line tells. */
  outcome: Outcome | undefined;
  organism: Organism | undefined;
  procedure?: Code<'labProcedures'> | undefined;
  isFlora?: boolean | undefined;
  /** Its line names flora too, which a count may be of. */
  isBesideFlora?: boolean;
}

/** What became of a line. Those after `unread` are the rules by which one is set aside. */
export const fateLabels = {
  result: 'Result',
  detail: 'Part of a result',
  remembered: 'Read as before',
  note: 'Note',
  document: 'Document',
  unread: 'Not understood',
  question: 'A question, not a result',
  control: 'A control',
  stain: 'A stain or cell count',
  measurement: 'A measurement',
  'other-test': 'Not microbiology',
  empty: 'No value',
} as const;

export type Fate = keyof typeof fateLabels;

/** What a person has said that a wording means. */
export interface Meaning {
  findings: Finding[];
  resistance: ResistanceTests;
}

export function valueText({ values, unit }: Line): string {
  return [values.map(({ texts, snomed }) => texts[0] ?? snomed).join('; '), unit].filter(Boolean).join(' ');
}

/** The line in the laboratory's own words. */
export function lineText(line: Line): string {
  const flags = line.flags.length > 0 ? ` (${line.flags.join(', ')})` : '';
  return `${line.test.name}: ${valueText(line)}${flags}`;
}
