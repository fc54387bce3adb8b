import { parentPort, workerData } from 'node:worker_threads';
import { ImportError } from '../../domain/spreadsheets/import-error';
import { readWorkbook } from '../../domain/spreadsheets/tables/read-workbook';
import type { WorkbookAnswer } from './read-workbook-in-worker';

const answer: WorkbookAnswer = await readWorkbook(workerData as Uint8Array).then(
  (sheets) => ({ sheets }),
  (error: unknown) => {
    if (error instanceof ImportError) return { refusal: error.message };
    throw error;
  },
);
parentPort?.postMessage(answer);
