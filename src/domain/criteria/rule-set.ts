import type { Code } from '../lists/define-list';
import type { Finding } from '../lists/findings';
import type { Measurements } from './measurements';

export type Rule =
  | Finding
  | { not: Finding }
  | { all: Rule[] }
  /** With `words`, an explanation names the group instead of listing it. */
  | { atLeast: number; of: Rule[]; words?: string };

export const all = (...rules: Rule[]): Rule => ({ all: rules });
export const any = (...rules: Rule[]): Rule => ({ atLeast: 1, of: rules });
export const atLeast = (count: number, ...rules: Rule[]): Rule => ({ atLeast: count, of: rules });
export const not = (finding: Finding): Rule => ({ not: finding });

export function findingsAskedBy(rule: Rule): Finding[] {
  if (typeof rule === 'string') return [rule];
  return 'not' in rule ? [rule.not] : ('all' in rule ? rule.all : rule.of).flatMap(findingsAskedBy);
}

export interface Definition {
  /** Stored on cases, so it never changes meaning. */
  id: string;
  name: string;
  sites: Code<'sites'>[];
  /** The infection types that it goes with. An explanation prefers it for those. */
  types?: Code<'infectionTypes'>[];
  /** It says nothing of the site's other types. */
  onlyItsTypes?: true;
  /** When it is met, the site's other definitions are not recorded. */
  overrules?: true;
  rule: Rule;
}

/** The published °C and °F limits are not exact conversions, so a reading is compared in its own unit. */
export type Degrees = { C: number; F: number };

type ByRoute = Partial<Record<Measurements['temperatureRoute'], Degrees>>;

export interface RuleSet {
  /** Kept on each case. Any change to a rule or a limit needs a new one. */
  version: string;
  /** A reading must be above these, unless the name says otherwise. */
  limits: {
    /** A route that is not named makes a fever only by its rise above the person's usual. */
    fever: ByRoute;
    repeatedFever?: ByRoute;
    rise: { above: Degrees } | { atLeast: Degrees };
    highFever?: Degrees;
    respiratoryRate: { above: number } | { atLeast: number };
    pulse?: number;
    whiteCount?: number;
    bandPercent?: number;
    /** The least rise in the total of the activities of daily living. */
    decline?: number;
    oxygen?: { below: number; fall: number };
    /** The least colony count per mL, and the most species in voided urine. */
    urine?: { voided: number; inAndOut: number; catheter: number; species: number };
  };
  definitions: Definition[];
  /** By site: what a nurse should know before ticking. */
  notes: Partial<Record<Code<'sites'>, string>>;
}
