import { fold } from '../core/matching';
import { ImportError, quoted, type Questions } from './import-error';
import type { ImportKind } from './kind';
import type { ImportOptions } from './options';

const headerKey = (header: string): string =>
  fold(header)
    .replace(/#|\b(number|num|nbr)\b/g, 'no')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** "Birth date (dd/mm/yyyy)" is a birth date, but "Name (next of kin)" is not the name. */
const withoutHint = (header: string): string =>
  header.replace(/[([][^)\]]*(yy|aa|m ?\/ ?f|f ?\/ ?m|last, first|optional|required)[^)\]]*[)\]]/i, '');

/** A field may be named by any of its usual headers, such as `facId` for `facility`. */
export function withFieldNames(kind: ImportKind, options: ImportOptions): ImportOptions {
  const fields = Object.keys(kind.fields);
  function fieldNamed(name: string): string {
    const key = headerKey(name);
    const field =
      fields.find((each) => headerKey(each) === key) ??
      fields.find((each) => kind.fields[each]?.headers.some((header) => headerKey(header) === key));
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
  undecided: Set<string>;
}

/** Finds each field's column in a row that may be the header. */
export class HeaderMatcher {
  private readonly usualKeys: [field: string, keys: string[]][];
  private readonly mapped: [field: string, header: string][];

  constructor(kind: ImportKind, { map = {}, set = {} }: ImportOptions) {
    this.mapped = Object.entries(map).filter(([field, header]) => header !== '' && !(field in set));
    this.usualKeys = Object.entries(kind.fields)
      .filter(([field]) => !(field in map || field in set))
      .map(([field, { headers }]) => [field, [field, ...headers].map(headerKey)]);
  }

  /** How many fields this row names. */
  readonly score = (cells: readonly string[]): number => this.candidates(cells).size;

  /** The column of each field. Where it would have to guess it asks, and the field is `undecided`. */
  columns(cells: readonly string[], questions: Questions): Columns {
    const candidates = this.candidates(cells);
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
    return { columns, undecided };
  }

  private candidates(cells: readonly string[]): Map<string, number[]> {
    const indexesOf = (keys: (string | undefined)[], key: string): number[] =>
      keys.flatMap((each, index) => (each === key ? [index] : []));
    const found = new Map<string, number[]>();

    for (const [field, header] of this.mapped) {
      const position = /^#[1-9]\d*$/.test(header) ? Number(header.slice(1)) : undefined;
      const exact = indexesOf(
        cells.map((cell) => cell.trim()),
        header,
      );
      const columns = exact.length > 0 ? exact : indexesOf(cells.map(headerKey), headerKey(header));
      if (position && position <= cells.length) found.set(field, [position - 1]);
      else if (columns.length > 0) found.set(field, columns);
    }

    const taken = new Set([...found.values()].flat());
    const free = cells.map((cell, index) => (taken.has(index) ? undefined : headerKey(withoutHint(cell))));
    for (const [field, keys] of this.usualKeys) {
      const key = keys.find((each) => free.includes(each));
      if (key === undefined) continue;
      const columns = indexesOf(free, key);
      found.set(field, columns);
      for (const column of columns) free[column] = undefined;
    }
    return found;
  }
}
