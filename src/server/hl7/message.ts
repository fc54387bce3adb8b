import { createHash } from 'node:crypto';
import { Hl7Message, type Hl7Segment } from '@medplum/core';
import { dateIn } from '../../domain/core/calendar';

export const MAX_MESSAGE_BYTES = 1024 * 1024;

/** The messages in a file or a request, without MLLP's frames or a batch's wrapping. */
export function splitMessages(text: string): string[] {
  const messages: string[][] = [];
  for (const line of text.split(/[\r\n]+/)) {
    const segment = line.replace(/^[\s\p{Cc}\ufeff]+|[\s\p{Cc}]+$/gu, '');
    if (segment.startsWith('MSH')) messages.push([segment]);
    else if (segment && !/^[FB][HT]S\b/.test(segment)) messages.at(-1)?.push(segment);
  }
  return messages.map((segments) => segments.join('\r'));
}

/** Reads text with its escapes undone. Fields and components count from 1, as in the standard. */
export class Segment {
  constructor(private readonly segment: Hl7Segment | undefined) {}

  get name(): string {
    return this.segment?.name ?? '';
  }

  /** Each repetition of a field, as its components. Of subcomponents, the first. */
  repeats(field: number): (string | undefined)[][] {
    const sub = this.segment?.context.subcomponentSeparator ?? '&';
    return (this.segment?.getField(field)?.components ?? []).map((parts) => [
      undefined,
      ...parts.map((part) => this.unescaped(part.split(sub)[0] ?? '')),
    ]);
  }

  at(field: number, component = 1): string | undefined {
    return this.repeats(field)[0]?.[component];
  }

  /** What a coded field says in words. */
  words(field: number): string | undefined {
    return [2, 5, 9, 1].map((component) => this.at(field, component)).find(Boolean);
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

  private unescaped(text: string): string | undefined {
    const { escapeCharacter = '\\', ...marks }: Partial<Hl7Segment['context']> = this.segment?.context ?? {};
    const meanings: Record<string, string | undefined> = {
      F: marks.fieldSeparator,
      S: marks.componentSeparator,
      T: marks.subcomponentSeparator,
      R: marks.repetitionSeparator,
      E: escapeCharacter,
    };
    const parts = text.split(escapeCharacter);
    const plain =
      parts.length % 2 === 0 ? text : parts.map((part, at) => (at % 2 ? (meanings[part] ?? ' ') : part)).join('');
    return plain === '""' ? undefined : plain.trim() || undefined;
  }
}

export class Message {
  readonly segments: Segment[];
  private readonly parsed: Hl7Message;

  constructor(readonly text: string) {
    this.parsed = Hl7Message.parse(text);
    this.segments = this.parsed.segments.map((segment) => new Segment(segment));
  }

  first(name: string): Segment {
    return this.segments.find((segment) => segment.name === name) ?? new Segment(undefined);
  }

  /** Such as "ADT^A01". Before version 2.3 the event is only in EVN. */
  get type(): string {
    const header = this.first('MSH');
    return `${header.at(9) ?? ''}^${header.at(9, 2) ?? this.first('EVN').at(1) ?? ''}`;
  }

  /** Senders reuse control IDs, and stamp a repeat with a new time, so all else together says which message it is. */
  get fingerprint(): string {
    const header = this.first('MSH');
    const content = [header.at(3), header.at(4), this.type, header.at(10), this.parsed.segments.slice(1).map(String)];
    return createHash('sha256').update(JSON.stringify(content)).digest('hex');
  }

  /** The segments from each one of this name up to the next. */
  static groups(segments: readonly Segment[], name: string): Segment[][] {
    const groups: Segment[][] = [];
    for (const segment of segments) {
      if (segment.name === name) groups.push([]);
      groups.at(-1)?.push(segment);
    }
    return groups;
  }
}
