import { ImportError } from '../import-error';

const startsWith = (bytes: Uint8Array, signature: string): boolean =>
  String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;

/** Old workbooks and password-protected new ones share this container. */
const COMPOUND_FILE = '\xd0\xcf\x11\xe0';

/** Goes by content, because exports are often named for a format that they don't have. */
export function formatOf(bytes: Uint8Array): 'workbook' | 'text' {
  if (startsWith(bytes, 'PK\x03\x04')) return 'workbook';
  if (startsWith(bytes, '%PDF')) throw new ImportError('This is a PDF. Export the list as .xlsx or CSV.');
  if (!startsWith(bytes, COMPOUND_FILE)) return 'text';
  throw new ImportError(
    new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage')
      ? 'This workbook is encrypted with a password. Save a copy without the password, and import that.'
      : 'This is an old Excel (.xls) or other Office file. Save it as .xlsx or CSV, and import that.',
  );
}

const SAMPLE = 2000;

/** A named encoding may give text for any bytes, and a web page is text too. */
export function checkIsTable(text: string): void {
  const start = text.slice(0, SAMPLE);
  const unreadable = start.match(/(?![\s\0])[\p{Cc}\ufffd]/gu)?.length ?? 0;
  if (unreadable > Math.max(8, start.length / 50)) {
    throw new ImportError('The file is damaged, or is neither CSV nor an .xlsx workbook.');
  }
  if (/^\s*<(\?xml|!doctype|html|table)/i.test(start)) {
    throw new ImportError('This is a web page or XML, whatever its name says. Open it and save it as .xlsx or CSV.');
  }
}
