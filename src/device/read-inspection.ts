import { transfer } from 'comlink';
import type { Proposal } from '../domain/inspection-reports/proposal';
import { isPdf, problems, unread } from '../domain/inspection-reports/reading';
import { MAX_FILE_BYTES } from '../domain/sync/files';
import { TooSlow, withPdfWorker } from './pdf-worker';

/**
 * The findings in an inspection report, read in a worker that is then thrown away.
 * Rejects with a message for the user, or with the signal's reason when it is aborted.
 */
export async function readInspection(file: File, signal?: AbortSignal): Promise<Proposal[]> {
  if (!isPdf(new Uint8Array(await file.slice(0, 16).arrayBuffer()))) throw new Error(problems.notPdf);
  if (file.size > MAX_FILE_BYTES) throw new Error(problems.tooLarge);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const reading = withPdfWorker(({ readReport }) => readReport(transfer(bytes, [bytes.buffer])), signal);
  const { proposals, problem } = await reading.catch((error: unknown) => {
    signal?.throwIfAborted();
    return unread(error instanceof TooSlow ? 'tooSlow' : 'readerFailed');
  });
  if (problem) throw new Error(problem);
  return proposals;
}
