import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { TIME_LIMIT_SECONDS, unread, type Reading } from '../../domain/inspection-reports/reading';

const require = createRequire(import.meta.url);

const WATCH_MS = 100;
const LIMITS = { seconds: TIME_LIMIT_SECONDS, megabytes: 768 };

type Limits = typeof LIMITS;

async function readInThread(bytes: Uint8Array, { seconds, megabytes }: Limits): Promise<Reading> {
  const ceiling = process.memoryUsage.rss() + megabytes * 2 ** 20;
  const deadline = performance.now() + seconds * 1000;
  // `imports` in package.json names the built worker, so that it is found from the sources too.
  const worker = new Worker(require.resolve('#inspection-worker'), {
    workerData: bytes,
    resourceLimits: { maxOldGenerationSizeMb: megabytes },
  });
  let watch: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Reading>((resolve) => {
      watch = setInterval(() => {
        // Unpacked streams lie outside the heap, where `resourceLimits` does not count them.
        if (process.memoryUsage.rss() > ceiling) resolve(unread('tooDense'));
        if (performance.now() > deadline) resolve(unread('tooSlow'));
      }, WATCH_MS);
      worker.on('message', resolve);
      worker.on('exit', () => resolve(unread('readerFailed')));
      worker.on('error', (error: NodeJS.ErrnoException) => {
        if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') return resolve(unread('tooDense'));
        console.error('The PDF reader failed.', error);
        return resolve(unread('readerFailed'));
      });
    });
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Reads a report in a thread that is then thrown away. Reports take turns, so the memory limit holds for them all. */
export function readReportInWorker(bytes: Uint8Array, limits: Limits = LIMITS): Promise<Reading> {
  const reading = queue.then(() => readInThread(bytes, limits));
  queue = reading.catch(() => undefined);
  return reading;
}
