import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { ImportError } from '../import-error';
import type { Remark } from '../row';

/** Offered every encoding, a detector takes the one accent in a short file for Polish or Turkish. */
const CANDIDATES = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

function decodeAs(encoding: string, bytes: Uint8Array): string {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, some versions of Node read Windows-1252 as Latin-1, losing ’, Š and œ.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw new ImportError(`The file cannot be read in the encoding "${encoding}".`, 'encoding');
  }
}

/** `named` is a label of the WHATWG Encoding Standard. Without one, the detector has the last word. */
export function decodeText(bytes: Uint8Array, named?: string): { text: string; notes: Remark[] } {
  if (named) return { text: decodeAs(named, bytes), notes: [] };
  const { encoding } = chardet.detect(bytes, { includeEncodings: CANDIDATES, maxBytes: bytes.length + 1 });
  if (!encoding) throw new ImportError('The file is damaged, or is not text in a usual encoding.', 'encoding');
  // iconv-lite finds UTF-16's byte order itself, and is right where the text is mostly digits.
  const text = iconv.decode(bytes, encoding.replace(/-[lb]e$/, ''));
  const isAssumed = encoding === 'Windows-1252' && /\P{ASCII}/u.test(text);
  const message = 'The file is not UTF-8, so it was read as Windows-1252.';
  return { text, notes: isAssumed ? [{ message, option: 'encoding' }] : [] };
}
