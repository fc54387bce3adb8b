import { showCount } from '../../text/count';
import { ImportError } from '../import-error';

export const MEGABYTE = 1024 * 1024;
const MAX_FILE_BYTES = 50 * MEGABYTE;
const MAX_ROWS = 500_000;

/** How far down a header is looked for. */
export const HEADER_ROWS = 50;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new ImportError(`The file is larger than ${MAX_FILE_BYTES / MEGABYTE} MB. Split it into smaller files.`);
  }
}

export function checkRowCount(rows: number): void {
  if (rows > MAX_ROWS) {
    throw new ImportError(`The file has more than ${showCount(MAX_ROWS)} rows. Split it into smaller files.`);
  }
}
