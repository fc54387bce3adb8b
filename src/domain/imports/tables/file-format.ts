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
