/** What one resource comes to. `setAside` is the rule by which it is certainly no dose or course. */
export type Reading<Fields> = { setAside: string } | Described<Fields>;

export interface Described<Fields> {
  setAside?: undefined;
  title: string;
  /** What the records system says, in its own words. */
  facts: [label: string, value: string][];
  /** As much as could be read. */
  record?: Fields;
  /** Why a person must look. Without one, the record is whole and certain. */
  doubt: string | undefined;
}

export const ENTERED_IN_ERROR = 'Entered in error';
export const HELD_UNSTARTED = 'On hold before it began';
