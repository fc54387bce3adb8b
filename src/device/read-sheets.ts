import { wrap } from 'comlink';
import { ImportError } from '../domain/spreadsheets/import-error';
import { formatOf } from '../domain/spreadsheets/tables/file-format';
import { checkFileSize } from '../domain/spreadsheets/tables/limits';
import type { Sheet } from '../domain/spreadsheets/tables/sheet';

const PATIENCE_MS = 60_000;

/** Reads an .xlsx file in a worker that is then thrown away, because a hostile one can take any time and memory. */
export async function readSheets(file: File): Promise<Sheet[]> {
  checkFileSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (formatOf(bytes) !== 'workbook') throw new ImportError('The file must be an .xlsx workbook.');
  const worker = new Worker(new URL('../workers/sheets.ts', import.meta.url), { type: 'module' });
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise<Sheet[]>((resolve, reject) => {
      const fail = (): void => reject(new ImportError('This workbook could not be read. Save it again, as .xlsx.'));
      timer = setTimeout(fail, PATIENCE_MS);
      worker.addEventListener('error', fail);
      wrap<(bytes: Uint8Array) => Promise<Sheet[]>>(worker)(bytes).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    worker.terminate();
  }
}
