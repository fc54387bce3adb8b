import { REQUIRED } from '../core/problem';
import { entryIn, listed, type Choice } from '../list-matching/entries';
import type { Remark, Row } from '../spreadsheets/row';
import { fold } from '../text/matching';
import type { ImportContext } from './kind';

const YES = /^(y|yes|true|t|1|1\.0|x|oui|o)$/;
const NO = /^(n|no|false|f|0|0\.0|non)$/;

export function yesOrNoIn(text = ''): boolean | undefined {
  return YES.test(fold(text)) || (NO.test(fold(text)) ? false : undefined);
}

export function codeReader<Code extends string>(
  spellings: Record<Code, string[]>,
): (text?: string) => Code | undefined {
  const codes = Object.keys(spellings) as Code[];
  return (text = '') => {
    const key = fold(text).replace(/[\s._-]/g, '');
    return codes.find((code) => spellings[code].includes(key));
  };
}

const oneOf = (names: readonly string[]): string =>
  names.length <= 12 ? `one of: ${names.join(', ')}` : 'in the list';

/** The first time of day in a text, as HH:mm. Of an hour's slot, such as "12 - 13", it is the start. */
export function timeIn(text = ''): string | undefined {
  const fraction = /^(?:\d{5}|0)[.,](\d+)$/.exec(text)?.[1];
  const ofDay = Math.min(1439, Math.round(Number(`0.${fraction}`) * 1440));
  const [, hour, minute = '0', half] = fraction
    ? ['', String(Math.floor(ofDay / 60)), String(ofDay % 60)]
    : (/(?<![\d:])(\d\d?)(?::| ?h ?)(\d\d)(?::\d\d(?:\.\d+)?)? ?(?:([ap])\.?m)?/i.exec(text) ??
      /^(\d\d?)(\d\d)?(?: ?- ?\d\d?| ?h)? ?(?:([ap])\.?m\.?)?$/i.exec(text) ??
      []);
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  if (!(hours < 24 && Number(minute) < 60)) return undefined;
  return `${String(hours).padStart(2, '0')}:${minute.padStart(2, '0')}`;
}

/** Reads one row's values, and keeps what is wrong with them. */
export class Cells<Field extends string> {
  readonly problems: Remark[] = [];
  readonly notes: Remark[] = [];

  constructor(
    readonly row: Row<Field>,
    private readonly context: ImportContext,
  ) {}

  has(field: Field): boolean {
    return this.context.fields.has(field);
  }

  required(field: Field): string | undefined {
    const text = this.row.values[field];
    if (text !== undefined) return text;
    this.problems.push(
      this.has(field) ? { field, message: REQUIRED } : { field, message: 'No column gives this.', option: 'set' },
    );
    return undefined;
  }

  /** What `read` makes of it. A value that it does not understand rejects the row or, if it is `minor`, is left out. */
  read<Value>(
    field: Field,
    read: (text: string) => Value | undefined,
    wanted: string,
    minor = false,
  ): Value | undefined {
    const value = this.row.values[field];
    const understood = value === undefined ? undefined : read(value);
    if (value !== undefined && understood === undefined) {
      const message = `"${value}" is not ${wanted}${minor ? ', and was left out' : ''}.`;
      (minor ? this.notes : this.problems).push({ field, value, message });
    }
    return understood;
  }

  choice<Name extends string>(field: Field, names: readonly Name[], minor = false): Name | undefined {
    return this.read(field, (text) => listed(names, text) as Name | undefined, oneOf(names), minor);
  }

  entry<Entry extends Choice>(field: Field, entries: readonly Entry[], minor = false): Entry | undefined {
    const names = entries.map(({ displayText }) => displayText);
    return this.read(field, (text) => entryIn(entries, text), oneOf(names), minor);
  }

  yesOrNo(field: Field): boolean | undefined {
    return this.read(field, yesOrNoIn, 'Yes or No');
  }

  /** "100,000" and "100 000" are a hundred thousand, and "12,5" is twelve and a half. "1.000" could be either. */
  number(field: Field): number | undefined {
    const read = (text: string): number | undefined => {
      const plain = text
        .replace(/^[>≥]=? ?|(?<!^0)[, ](?=\d{3}(\D|$))| ?(s|sec\w*|d|days?|j|jours?)$/gi, '')
        .replace(',', '.');
      if (/^\D*[1-9]\d{0,2}\.\d{3}(?!\d)/.test(text)) return undefined;
      return /^\d+(\.\d+)?(e\+?\d+)?$/i.test(plain) ? Number(plain) : undefined;
    };
    return this.read(field, read, 'a number');
  }

  /** Several values in one cell. */
  list(field: Field, separator = /;/): string[] {
    return (this.row.values[field] ?? '').split(separator).flatMap((text) => text.trim() || []);
  }
}
