import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { ImportError } from '../../domain/spreadsheets/import-error';
import type { Sheet } from '../../domain/spreadsheets/tables/sheet';

export type WorkbookAnswer = { sheets: Sheet[] } | { refusal: string };

/** The build puts the worker beside the file that holds this code. */
const WORKER_FILE = 'workbook-worker.js';
const TIME_LIMIT_SECONDS = 60;
const MEMORY_LIMIT_MB = 1024;

const failures = new Map([
  ['ABORT_ERR', `Reading this workbook took more than ${TIME_LIMIT_SECONDS} seconds.`],
  ['ERR_WORKER_OUT_OF_MEMORY', 'Reading this workbook took too much memory.'],
]);

/** Reads a workbook in a thread of its own, which is thrown away whatever the workbook does to it. */
export async function readWorkbookInWorker(bytes: Uint8Array): Promise<Sheet[]> {
  const worker = new Worker(new URL(WORKER_FILE, import.meta.url), {
    workerData: bytes,
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_LIMIT_MB },
  });
  try {
    const signal = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000);
    const [answer] = (await once(worker, 'message', { signal })) as [WorkbookAnswer];
    if ('refusal' in answer) throw new ImportError(answer.refusal);
    return answer.sheets;
  } catch (error) {
    const failure = error instanceof Error && 'code' in error && failures.get(String(error.code));
    throw failure ? new ImportError(`${failure} Save the list as CSV, or split it.`) : error;
  } finally {
    await worker.terminate();
  }
}
