import { transfer, wrap } from 'comlink';
import { MAX_FILE_BYTES } from '../domain/core/files';
import type { Proposal } from '../domain/inspection/proposal';
import { isPdf, problems, TIME_LIMIT_SECONDS, unread, type Reading } from '../domain/inspection/reading';

async function readApart(bytes: Uint8Array<ArrayBuffer>, signal: AbortSignal | undefined): Promise<Reading> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('../workers/inspection.ts', import.meta.url), { type: 'module' });
  const finished = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise<Reading>((resolve, reject) => {
      const fail = (): void => resolve(unread('readerFailed'));
      timer = setTimeout(() => resolve(unread('tooSlow')), TIME_LIMIT_SECONDS * 1000);
      signal?.addEventListener('abort', () => reject(signal.reason as Error), { signal: finished.signal });
      worker.addEventListener('error', fail);
      wrap<(bytes: Uint8Array) => Promise<Reading>>(worker)(transfer(bytes, [bytes.buffer])).then(resolve, fail);
    });
  } finally {
    clearTimeout(timer);
    finished.abort();
    worker.terminate();
  }
}

/**
 * The findings in an inspection report, read in a worker that is then thrown away.
 * Rejects with a message for the user, or with the signal's reason when it is aborted.
 */
export async function readInspection(file: File, signal?: AbortSignal): Promise<Proposal[]> {
  if (!isPdf(new Uint8Array(await file.slice(0, 16).arrayBuffer()))) throw new Error(problems.notPdf);
  if (file.size > MAX_FILE_BYTES) throw new Error(problems.tooLarge);
  const { proposals, problem } = await readApart(new Uint8Array(await file.arrayBuffer()), signal);
  if (problem) throw new Error(problem);
  return proposals;
}
