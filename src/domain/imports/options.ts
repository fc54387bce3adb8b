export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The year from which a spreadsheet counts its serial dates. */
export const DATE_SYSTEMS = ['1900', '1904'] as const;
export type DateSystem = (typeof DATE_SYSTEMS)[number];

/** What the user can say about a file, where the file doesn't say it. */
export interface ImportOptions {
  /** The header of each field's column, or `#3` for the third. An empty one leaves the field out. */
  map?: Record<string, string>;
  /** One value of a field for every row. */
  set?: Record<string, string>;
  facility?: string;
  sheet?: string;
  encoding?: string;
  dateOrder?: DateOrder;
  dateSystem?: DateSystem;
}
