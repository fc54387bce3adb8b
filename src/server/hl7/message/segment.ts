import { decodeText } from '../../../domain/spreadsheets/tables/decode-text';
import { dateIn } from '../../../domain/time/calendar';

/** What MSH-1, MSH-2 and MSH-18 say about how a message is written. */
export interface Notation {
  field: string;
  component: string;
  repetition: string;
  escape: string;
  subcomponent: string;
  encoding: string | undefined;
}

/** No segment has more fields, and no type more components. Splitting stops there, so that separators cost no memory. */
const MOST_PARTS = 100;

const LINE_BREAK = /^\.(br|sp|ce)/i;
const LAYOUT = /^(\.(fi|nf|in|ti|sk)[ +\d-]*|[HN])$/;
const HEXADECIMAL = /^X([\da-f]{2})+$/i;

/** Without control characters. Undefined if the bytes are no text, so that the escape stays as it was sent. */
function spelledBy(digits: string, encoding: string | undefined): string | undefined {
  const printed = Buffer.from(digits, 'hex').filter((byte) => byte >= 32 || (byte >= 9 && byte <= 13));
  try {
    return decodeText(printed, encoding).text;
  } catch {
    return undefined;
  }
}

function unescaped(text: string, notation: Notation): string {
  const { escape, field: F, component: S, subcomponent: T, repetition: R, encoding } = notation;
  if (!text.includes(escape)) return text;
  const marks = new Map(Object.entries({ F, S, T, R, E: escape, P: '#' }));
  const parts = text.split(escape);
  let plain = parts[0] ?? '';
  for (let at = 1; at < parts.length; at++) {
    const name = parts[at] ?? '';
    const isClosed = at + 1 < parts.length;
    let meaning = marks.get(name) ?? (LINE_BREAK.test(name) ? '\n' : LAYOUT.test(name) ? '' : undefined);
    if (isClosed && HEXADECIMAL.test(name)) {
      // One character's bytes may come in escapes of their own.
      let digits = name.slice(1);
      while (parts[at + 1] === '' && at + 3 < parts.length && HEXADECIMAL.test(parts[at + 2] ?? ''))
        digits += parts[(at += 2)]?.slice(1);
      meaning = spelledBy(digits, encoding);
    }
    // A backslash that begins no escape is the sender's own text.
    plain += isClosed && meaning !== undefined ? meaning + parts[++at] : escape + name;
  }
  return plain;
}

/** Reads text with its escapes undone. Fields and components count from 1, as in the standard. */
export class Segment {
  readonly name: string;
  private fields: string[] | undefined;

  constructor(
    readonly text: string,
    private readonly notation: Notation,
  ) {
    this.name = text.slice(0, 3);
  }

  /** As it was sent. */
  raw(field: number): string {
    this.fields ??= this.text.split(this.notation.field, MOST_PARTS);
    // The separator itself is MSH-1.
    return this.fields[this.name === 'MSH' ? field - 1 : field] ?? '';
  }

  /** Each repetition of a field, as its components. Of subcomponents, the first. */
  repeats(field: number, most = 10_000): (string | undefined)[][] {
    const { repetition, component, subcomponent } = this.notation;
    return this.raw(field)
      .split(repetition, most)
      .map((each) => [
        undefined,
        ...each.split(component, MOST_PARTS).map((part) => this.plain(part.split(subcomponent, 1)[0])),
      ]);
  }

  at(field: number, component = 1, subcomponent = 1): string | undefined {
    const { repetition, component: inField, subcomponent: inComponent } = this.notation;
    const part = this.raw(field).split(repetition, 1)[0]?.split(inField, component)[component - 1];
    return this.plain(part?.split(inComponent, subcomponent)[subcomponent - 1]);
  }

  /** A field of free text, a line for each repetition. Senders forget to escape "10^5" and "C&S", so those stay. */
  prose(field: number): string {
    return this.plain(this.raw(field).replaceAll(this.notation.repetition, '\n')) ?? '';
  }

  /** Each repetition, as components that keep their subcomponents: the parts of a coded value. */
  coded(field: number, most: number): (string | undefined)[][] {
    const { repetition, component } = this.notation;
    return this.raw(field)
      .split(repetition, most)
      .map((each) => [undefined, ...each.split(component, MOST_PARTS).map((part) => this.plain(part))]);
  }

  /** What a coded field says in words. */
  words(field: number): string | undefined {
    const [parts = []] = this.coded(field, 1);
    return [2, 5, 9, 1].map((component) => parts[component]).find(Boolean);
  }

  /** The facility's day, where the value has a time and a zone. Otherwise the day as written. */
  day(field: number, zone?: string): string | undefined {
    const [, year, month, day, hour, minute = '00', offset] =
      /^(\d{4})(\d\d)(\d\d)(\d\d)?(\d\d)?[\d.]*([+-]\d{4})?/.exec(this.at(field) ?? '') ?? [];
    if (!day) return undefined;
    const instant = Date.parse(`${year}-${month}-${day}T${hour}:${minute}:00${offset?.replace(/\d\d$/, ':$&')}`);
    // Midnight exactly stands for a date with no time.
    return zone && !Number.isNaN(instant) && hour + minute !== '0000'
      ? dateIn(instant, zone)
      : `${year}-${month}-${day}`;
  }

  private plain(text = ''): string | undefined {
    // PostgreSQL stores no NUL.
    return (text !== '""' && unescaped(text, this.notation).replaceAll('\0', '').trim()) || undefined;
  }
}
