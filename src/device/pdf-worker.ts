import { wrap, type Remote } from 'comlink';
import type { PlanPage } from '../domain/floor-map/plan-picture';
import { TIME_LIMIT_SECONDS, type Reading } from '../domain/inspection-reports/reading';

export interface PdfTasks {
  readReport: (bytes: Uint8Array) => Promise<Reading>;
  drawPages: (bytes: Uint8Array) => Promise<{ pages: Blob[]; total: number }>;
  drawPlan: (bytes: Uint8Array, page: number) => Promise<PlanPage>;
}

export class TooSlow extends Error {}

/** A PDF can take any time and memory, so each gets a worker that is then thrown away. */
export async function withPdfWorker<Result>(
  work: (tasks: Remote<PdfTasks>) => Promise<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('../workers/pdf.ts', import.meta.url), { type: 'module' });
  const finished = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise<Result>((resolve, reject) => {
      timer = setTimeout(() => reject(new TooSlow()), TIME_LIMIT_SECONDS * 1000);
      signal?.addEventListener('abort', () => reject(signal.reason as Error), { signal: finished.signal });
      worker.addEventListener('error', () => reject(new Error('The PDF reader failed.')));
      work(wrap<PdfTasks>(worker)).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    finished.abort();
    worker.terminate();
  }
}
