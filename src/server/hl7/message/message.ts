import { createHash } from 'node:crypto';
import { Segment, type Notation } from './segment';

export const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;
export const MESSAGE_LIMIT = 'The message is larger than 16 MiB.';

/** HL7's table 0211, in the names that decoders know. ASCII, the default, is what senders say whatever they send. */
function encodingCalled(name = ''): string | undefined {
  const [, part] = /^(?:ISO[- ]?)?8859[/-](\d+)$/i.exec(name) ?? [];
  if (part) return `iso-8859-${part}`;
  return { 'UNICODE UTF-8': 'utf-8', 'UTF-8': 'utf-8', 'GB 18030-2000': 'gb18030', 'BIG-5': 'big5' }[
    name.toUpperCase()
  ];
}

/** From the text that a message begins with. */
export function notationOf(header: string): Notation {
  const field = header[3] ?? '|';
  const [component = '^', repetition = '~', escape = '\\', subcomponent = '&'] =
    header.slice(4, 8).split(field, 1)[0] ?? '';
  const notation = { field, component, repetition, escape, subcomponent, encoding: undefined };
  return { ...notation, encoding: encodingCalled(new Segment(header, notation).raw(18).split(repetition, 1)[0]) };
}

/** ADD continues a segment. So does a line that is no segment: its sender left a line break in some text. */
function wholeSegments(lines: readonly string[], { field, escape }: Notation): string[] {
  const segments: string[] = [];
  for (const line of lines.filter(Boolean)) {
    const isSegment = /^[A-Z][A-Z\d]{2}/.test(line) && (line[3] === field || /^(PV\d|PD1|EVN|ORC|NTE)$/.test(line));
    if (segments.length === 0 || (isSegment && !line.startsWith('ADD'))) segments.push(line);
    else segments[segments.length - 1] += isSegment ? line.slice(4) : `${escape}.br${escape}${line}`;
  }
  return segments;
}

export class Message {
  readonly segments: Segment[];
  private readonly notation: Notation;
  private readonly firsts = new Map<string, Segment>();

  constructor(readonly text: string) {
    const lines = text.split(/[\r\n]+/);
    this.notation = notationOf(lines[0] ?? '');
    this.segments = wholeSegments(lines, this.notation).map((line) => new Segment(line, this.notation));
    for (const segment of this.segments) if (!this.firsts.has(segment.name)) this.firsts.set(segment.name, segment);
  }

  /** A blank one, with no name, if there is none. */
  first(name: string): Segment {
    return this.firsts.get(name) ?? new Segment('', this.notation);
  }

  /** Such as "ADT^A01". Before version 2.3 the event is only in EVN. */
  get type(): string {
    const header = this.first('MSH');
    return `${header.at(9) ?? ''}^${header.at(9, 2) ?? this.first('EVN').at(1) ?? ''}`;
  }

  /** Senders reuse control IDs, and stamp a repeat with a new time, so all else together says which message it is. */
  get fingerprint(): string {
    const header = this.first('MSH');
    const body = this.segments.slice(1).map(({ text }) => text);
    const content = [header.at(3), header.at(4), this.type, header.at(10), body];
    return createHash('sha256').update(JSON.stringify(content)).digest('hex');
  }

  /** Each PID, with the segments up to the next. */
  get patients(): { pid: Segment; rest: Segment[] }[] {
    const patients: Message['patients'] = [];
    for (const segment of this.segments)
      if (segment.name === 'PID') patients.push({ pid: segment, rest: [] });
      else patients.at(-1)?.rest.push(segment);
    return patients;
  }
}
