import { createHash } from 'node:crypto';
import type { ReportLine } from '../../../domain/lab-reports/lab-report';
import { fileTypeOf, type FileContent } from '../../../domain/sync/files';
import type { Segment } from '../message/segment';

export type Attachment = FileContent & { hash: string; name: string };

/** A browser shows none of these in the page: it saves them. */
const UNKNOWN_TYPE = 'application/octet-stream';

function attachment(name: string, bytes: Uint8Array, extension = ''): Attachment {
  const type = fileTypeOf(bytes) ?? UNKNOWN_TYPE;
  const ending =
    type === UNKNOWN_TYPE ? (/^(rtf|txt|tiff?|xml|docx?)$/i.exec(extension)?.[0] ?? 'dat') : type.split('/')[1];
  const hash = createHash('sha256').update(bytes).digest('hex');
  return { hash, bytes, type, name: `${name.slice(0, 100) || 'Report'}.${ending}` };
}

const encodings: Record<string, BufferEncoding | undefined> = { base64: 'base64', hex: 'hex' };

/** An ED value is source^type^subtype^encoding^data, though senders leave out some of the first three. */
function partsOf(obx: Segment): { data: string; encoding: BufferEncoding; subtype: string | undefined } {
  const parts = obx.coded(5, 1)[0]?.flatMap((part) => part ?? []) ?? [];
  const at = parts.findIndex((part) => /^(base64|hex|a)$/i.test(part));
  const encoding = encodings[parts[at]?.toLowerCase() ?? ''] ?? 'utf8';
  return { data: at < 0 ? obx.prose(5) : parts.slice(at + 1).join('^'), encoding, subtype: parts[at - 1] };
}

/** A long document may be cut across several OBX segments with the same code. */
export function attachmentsIn(documents: readonly Segment[]): Attachment[] {
  const pieces: (ReturnType<typeof partsOf> & { obx: Segment })[] = [];
  for (const obx of documents) {
    const [piece, last] = [{ ...partsOf(obx), obx }, pieces.at(-1)];
    const begins = fileTypeOf(Buffer.from(piece.data.slice(0, 32), piece.encoding));
    if (last && !begins && last.obx.at(3) === obx.at(3) && last.encoding === piece.encoding) last.data += piece.data;
    else pieces.push(piece);
  }
  return pieces.map(({ obx, data, encoding, subtype }) => {
    // Each piece may end in its own padding.
    const runs = encoding === 'base64' ? data.split(/=+/) : [data];
    return attachment(obx.words(3) ?? '', Buffer.concat(runs.map((run) => Buffer.from(run, encoding))), subtype);
  });
}

const [LONGEST_LINE, LONGEST_REPORT] = [4000, 100_000];

/** Tablets hold a report's lines, so those of a huge one are cut short, and its whole text is attached. */
export function withinLimits(lines: readonly ReportLine[]): { lines: ReportLine[]; whole: Attachment[] } {
  const share = Math.min(LONGEST_LINE, Math.max(20, Math.floor(LONGEST_REPORT / lines.length)));
  const isLong = lines.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_REPORT;
  if (!isLong) return { lines: [...lines], whole: [] };
  return {
    lines: lines.map((line) => (line.text.length > share ? { ...line, text: `${line.text.slice(0, share)}…` } : line)),
    whole: [attachment('Whole report', Buffer.from(lines.map(({ text }) => text).join('\n')), 'txt')],
  };
}
