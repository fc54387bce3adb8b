import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { ImportError } from '../import-error';
import type { Remark } from '../report';

const EXCEL_ENCODING = 'windows-1252';
/** Offered every encoding, a detector takes the one accent in a short file for Polish or Turkish. */
const CANDIDATES = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', EXCEL_ENCODING];

function detected(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: CANDIDATES, maxBytes: bytes.length + 1 });
  // iconv-lite finds UTF-16's byte order itself, and is right where the text is mostly digits.
  return (encoding ?? EXCEL_ENCODING).toLowerCase().replace(/-[lb]e$/, '');
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  try {
    const named = new TextDecoder(encoding, { fatal: true });
    // Only to check the bytes: some versions of Node read Windows-1252 as Latin-1, losing ’, Š and œ.
    named.decode(bytes);
    return iconv.decode(bytes, named.encoding);
  } catch {
    throw new ImportError(`The file cannot be read in the encoding "${encoding}".`, 'encoding');
  }
}

/** `encoding` is a label of the WHATWG Encoding Standard. Without one, any bytes give some text. */
export function decodeText(bytes: Uint8Array, encoding?: string): { text: string; notes: Remark[] } {
  if (encoding) return { text: decodeAs(encoding, bytes), notes: [] };
  const found = detected(bytes);
  const text = iconv.decode(bytes, found);
  const isAssumed = found === EXCEL_ENCODING && /\P{ASCII}/u.test(text);
  const message = 'The file is not UTF-8, so it was read as Windows-1252.';
  return { text, notes: isAssumed ? [{ message, option: 'encoding' }] : [] };
}
