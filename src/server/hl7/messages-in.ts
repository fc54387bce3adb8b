import { decodeText } from '../../domain/spreadsheets/tables/decode-text';
import { Message, notationOf } from './message/message';

/** A line ends at CR or LF, and at the marks of MLLP's frames and of a DOS file's end. */
// oxlint-disable-next-line no-control-regex
const LINE_END = /[\r\n\v\x1a\x1c]+/;
// oxlint-disable-next-line no-control-regex
const BEFORE_HEADER = /(?<=[\r\n\v\x1c])(?=MSH[^\w\s\0])/;

/** Frames and padding are no part of a message, and would make a short one look like a binary file. */
// oxlint-disable-next-line no-control-regex
const [FRAME_END, PADDING] = [/[\x1a\x1c]/g, /[\0-\x08\x0e-\x1f]/g];

/** Each message is decoded as its own MSH-18 says. The header is ASCII in every encoding that it can name. */
function decoded(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    .toString('latin1')
    .split(BEFORE_HEADER)
    .map((part) => {
      const [header = ''] = part.split(LINE_END, 1);
      const encoding = header.startsWith('MSH') ? notationOf(header).encoding : undefined;
      const bare = /^\v?(MSH|[FB]HS)/.test(part) ? part.replace(FRAME_END, '\r').replace(PADDING, '') : part;
      return decodeText(Buffer.from(bare, 'latin1'), encoding).text;
    })
    .join('');
}

/** The messages in a file or a request, without MLLP's frames or a batch's wrapping. */
export function messagesIn(bytes: Uint8Array): Message[] {
  const messages: string[][] = [];
  for (const line of decoded(bytes).split(LINE_END)) {
    const segment = line.replaceAll('\0', '').trim();
    if (/^MSH[^\w\s]/.test(segment)) messages.push([segment]);
    else if (segment && !/^[FB][HT]S\b/.test(segment)) messages.at(-1)?.push(segment);
  }
  return messages.map((segments) => new Message(segments.join('\r')));
}
