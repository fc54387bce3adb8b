import { partKeys } from '../../spreadsheets/headers/date-parts';
import { headerKey, looksLikeData, withoutHint } from '../../spreadsheets/headers/header-key';
import { ImportError, quoted, type Questions } from '../../spreadsheets/import-error';
import type { ImportOptions } from '../../spreadsheets/options';
import type { ImportKind, Spread } from '../kind';

/** No header is longer, and matching a cell that is would only take time. */
const LONGEST_HEADER = 300;
const POSITION = /^#[1-9]\d*$/;
const keyOf = (cell: string): string => headerKey(withoutHint(cell.slice(0, LONGEST_HEADER)));

/** Every name for a field's column, the likeliest first. */
function usualHeaders(kind: ImportKind, field: string): string[] {
  const { headers, french } = kind.fields[field] ?? {};
  return [field, headers, french].flatMap((names) => names?.split(/;\s*/) ?? []);
}

/** A field may be named by any of its usual headers, such as `facId` for `facility`. */
export function withFieldNames(kind: ImportKind, options: ImportOptions): ImportOptions {
  const fields = Object.keys(kind.fields);
  function fieldNamed(name: string): string {
    const key = headerKey(name);
    const field =
      fields.find((each) => headerKey(each) === key) ??
      fields.find((each) => usualHeaders(kind, each).some((header) => headerKey(header) === key));
    if (!field) throw new ImportError(`There is no field "${name}". The fields are ${fields.join(', ')}.`);
    return field;
  }
  function renamed<Value>(byField: Record<string, Value> = {}): Record<string, Value> {
    return Object.fromEntries(Object.entries(byField).map(([name, value]) => [fieldNamed(name), value]));
  }
  return { ...options, map: renamed(options.map), set: renamed(options.set), values: renamed(options.values) };
}

export interface Columns {
  columns: Map<string, number>;
  /** The columns of the day, the month and the year, for a date that has three. */
  dateParts: Map<string, number[]>;
  undecided: Set<string>;
}

/** Finds each field's column in a row that may be the header. */
export class HeaderMatcher {
  /** The fields that the user has said nothing about. */
  private readonly open: { field: string; keys: string[]; parts: Set<string>[] }[];
  private readonly mapped: [field: string, header: string][];
  private readonly knownKeys: Set<string>;
  private readonly spread: Spread | undefined;

  constructor(kind: ImportKind, { map = {}, set = {} }: ImportOptions) {
    this.mapped = Object.entries(map).filter(([field, header]) => header !== '' && !(field in set));
    const all = Object.entries(kind.fields).map(([field, { date }]) => {
      const headers = usualHeaders(kind, field);
      return { field, keys: headers.map(headerKey), parts: date ? partKeys(headers) : [] };
    });
    this.open = all.filter(({ field }) => !(field in map || field in set));
    // Of every field, so that a header is the same whatever the user has chosen since.
    this.knownKeys = new Set([
      ...all.flatMap(({ keys, parts }) => [...keys, ...parts.flatMap((each) => [...each])]),
      ...this.mapped.flatMap(([, header]) => (POSITION.test(header) ? [] : headerKey(header))),
    ]);
    this.spread = kind.spread;
  }

  readonly isKnown = (header: string): boolean => this.knownKeys.has(keyOf(header)) || this.isSpread(header);

  private readonly isSpread = (header: string): boolean =>
    this.spread?.isHeader(header.slice(0, LONGEST_HEADER)) ?? false;

  /** How many fields this row names. The columns of a spread are one field, and each adds a little to settle a tie. */
  readonly score = (cells: readonly string[]): number => {
    const { found, dateParts } = this.candidates(cells);
    const fields = found.size + dateParts.size;
    if (looksLikeData(cells)) return fields;
    const spread = cells.filter(this.isSpread).length;
    const parts = spread + dateParts.size;
    return fields + Number(spread > 0 && !found.has(this.spread?.field ?? '')) + parts / (parts + 1);
  };

  /** The column of each field. Where it would have to guess it asks, and the field is `undecided`. */
  columns(cells: readonly string[], questions: Questions): Columns {
    const { found: candidates, dateParts } = this.candidates(cells);
    for (const [field, header] of this.mapped) {
      if (candidates.has(field)) continue;
      throw new ImportError(`There is no column "${header}" for ${field}. The columns are ${quoted(cells)}.`);
    }
    const [columns, undecided] = [new Map<string, number>(), new Set<string>()];
    for (const [field, [column = 0, twin]] of candidates) {
      if (twin !== undefined) {
        const both = `Columns #${column + 1} and #${twin + 1} are both called "${cells[column]?.trim()}"`;
        questions.ask(new ImportError(`${both}, so either could be ${field}.`, 'map'));
        undecided.add(field);
      } else columns.set(field, column);
    }
    return { columns, dateParts, undecided };
  }

  private candidates(cells: readonly string[]): Record<'found' | 'dateParts', Map<string, number[]>> {
    const indexesOf = (keys: (string | undefined)[], key: string): number[] =>
      keys.flatMap((each, index) => (each === key ? [index] : []));
    const found = new Map<string, number[]>();

    for (const [field, header] of this.mapped) {
      const position = POSITION.test(header) ? Number(header.slice(1)) : undefined;
      const exact = cells.flatMap((cell, index) => (cell.trim() === header ? index : []));
      const columns = exact.length > 0 ? exact : indexesOf(cells.map(headerKey), headerKey(header));
      if (position && position <= cells.length) found.set(field, [position - 1]);
      else if (columns.length > 0) found.set(field, columns);
    }

    const taken = new Set([...found.values()].flat());
    const free = cells.map((cell, index) => (taken.has(index) ? undefined : keyOf(cell)));
    // First, because "Birth day" beside a month and a year is not a birthday.
    const dateParts = new Map<string, number[]>();
    for (const { field, parts } of this.open) {
      const columns = parts.map((keys) => free.findIndex((key) => key !== undefined && keys.has(key)));
      if (columns.length === 0 || columns.includes(-1)) continue;
      dateParts.set(field, columns);
      for (const column of columns) free[column] = undefined;
    }
    for (const { field, keys } of this.open) {
      const key = keys.find((each) => free.includes(each));
      if (key === undefined) continue;
      const columns = indexesOf(free, key);
      found.set(field, columns);
      dateParts.delete(field);
      for (const column of columns) free[column] = undefined;
    }
    return { found, dateParts };
  }
}
