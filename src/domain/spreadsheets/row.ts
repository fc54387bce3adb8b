import type { ImportOptions } from './options';

export interface Remark {
  message: string;
  field?: string;
  /** The option that would settle it. */
  option?: keyof ImportOptions;
  /** The text that was not understood, which the user can map. */
  value?: string;
}

export interface PlacedRemark extends Remark {
  /** In the file, counting from 1. Absent for a remark on the whole file. */
  line?: number;
  /** Its index in the report's `rows`. */
  row?: number;
}

/** A row's values are clean text, with ISO dates. Blank cells are absent. */
export interface Row<Field extends string = string> {
  line: number;
  values: Partial<Record<Field, string>>;
  problems: Remark[];
  /** Its dates as they were written, where they had a time. */
  timed?: Partial<Record<Field, string>>;
}
