import { ImportError } from '../import-error';
import type { Remark } from '../report';

const SAMPLE = 2000;

/** Without a byte-order mark, UTF-16 shows in the zero that comes with each Latin letter. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE);
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Streaming avoids a shortcut in some Node versions that reads Windows-1252 as Latin-1, losing ’, Š and œ.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

function requireTable(text: string | undefined): string {
  const start = text?.slice(0, SAMPLE) ?? '';
  const controls = start.match(/(?![\s\0])\p{Cc}/gu)?.length ?? 0;
  if (text === undefined || controls > Math.max(8, start.length / 50)) {
    throw new ImportError('The file is damaged, or is neither CSV nor an .xlsx workbook.');
  }
  if (/^\s*<(\?xml|!doctype|html|table)/i.test(start)) {
    throw new ImportError('This is a web page or XML, whatever its name says. Open it and save it as .xlsx or CSV.');
  }
  return text;
}

export function decodeText(bytes: Uint8Array, encoding?: string): { text: string; notes: Remark[] } {
  const text = decodeAs(encoding ?? utf16Order(bytes) ?? 'utf-8', bytes);
  if (text !== undefined || (!encoding && utf16Order(bytes))) return { text: requireTable(text), notes: [] };
  if (encoding) throw new ImportError(`The file cannot be read in the encoding "${encoding}".`, 'encoding');
  return {
    text: requireTable(decodeAs('windows-1252', bytes)),
    notes: [{ message: 'The file is not UTF-8, so it was read as Windows-1252.', option: 'encoding' }],
  };
}
