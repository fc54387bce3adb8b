import type { Code } from '../lists/define-list';
import type { Finding } from '../lists/findings';

export const URINE_SOURCES: Code<'labSources'>[] = ['urine', 'urine-catheter', 'urine-midstream'];

/** A final positive result that is linked to a case, in codes. */
export interface Isolate {
  labRecordId: string;
  /** The same for organisms that grew from one specimen. */
  specimen: string;
  source: Code<'labSources'> | null;
  procedure: Code<'labProcedures'> | null;
  organism: Code<'organisms'> | null;
  /** The same for the same organism, even one that has no code. */
  species: string;
  method: 'voided' | 'inAndOut' | 'catheter' | null;
  /** The fewest and the most colonies that its count allows. */
  perMl: { least: number; most: number } | null;
  /** What a test for C. difficile found. Null when that cannot be told. */
  difficileTest: 'toxin' | 'toxigenic' | 'gdh' | null;
}

/** What only a person can say of a result, and the verdict waits for. */
export interface Question {
  labRecordId: string;
  field: 'specimenMethod' | 'difficileTest';
  words: string;
}

/** What the results say for one kind of definition, and why any of them does not count. */
export interface LabReading {
  found: Partial<Record<Finding, boolean>>;
  remarks: (string | false)[];
  questions?: Question[];
}
