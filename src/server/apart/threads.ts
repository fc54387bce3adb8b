import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { Problem } from '../../domain/core/problem';
import type { Database } from '../database/database';
import { inThisThread, type RunTask, type TaskName } from './tasks';

export interface Question {
  number: number;
  name: TaskName;
  input: unknown;
}

export interface Answer {
  number: number;
  result?: unknown;
  problem?: Pick<Problem, 'code' | 'details'>;
  failure?: Pick<NodeJS.ErrnoException, 'name' | 'stack' | 'code'>;
}

export interface ThreadSetup {
  location: string;
  /** Whether requests come first when cores are short. Not for a thread that holds the write lock. */
  givesWay: boolean;
}

const IDLE_MS = 60_000;

/** A thread with its own connection. It starts when it is needed, and gives its memory back when it has been idle. */
class Thread {
  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;
  private asked = 0;
  private readonly waiting = new Map<
    number,
    { resolve: (result: unknown) => void; reject: (error: unknown) => void }
  >();

  constructor(private readonly setup: ThreadSetup) {}

  ask(name: TaskName, input: unknown): Promise<unknown> {
    clearTimeout(this.idle);
    const number = ++this.asked;
    (this.worker ??= this.start()).postMessage({ number, name, input } satisfies Question);
    return new Promise((resolve, reject) => this.waiting.set(number, { resolve, reject }));
  }

  async stop(why: unknown = new Error('The server is stopping.')): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    for (const { reject } of this.waiting.values()) reject(why);
    this.waiting.clear();
    await worker?.terminate();
  }

  private start(): Worker {
    // `imports` in package.json names the built worker, so that it is found from the sources too.
    const require = createRequire(import.meta.url);
    const file = require.resolve('#task-worker');
    return new Worker(file, { workerData: this.setup, resourceLimits: { maxOldGenerationSizeMb: 2048 } })
      .on('error', (error) => void this.stop(error))
      .on('message', ({ number, result, problem, failure }: Answer) => {
        const asker = this.waiting.get(number);
        this.waiting.delete(number);
        if (problem) asker?.reject(new Problem(problem.code, problem.details));
        else if (failure) asker?.reject(Object.assign(new Error('A task failed.'), failure));
        else asker?.resolve(result);
        if (this.waiting.size === 0) this.idle = setTimeout(() => void this.stop(), IDLE_MS).unref();
      });
  }
}

/** Keeps long work off the event loop. Imports and backups have a thread of their own, so that no report waits for one. */
export function openThreads(database: Database, threaded: boolean): { run: RunTask; stop: () => Promise<unknown> } {
  if (!threaded) return { run: inThisThread(database), stop: () => Promise.resolve() };
  const { location } = database;
  const [reading, importing] = [new Thread({ location, givesWay: true }), new Thread({ location, givesWay: false })];
  return {
    run: (name, input) => (/import|backUp/i.test(name) ? importing : reading).ask(name, input) as never,
    stop: () => Promise.all([reading.stop(), importing.stop()]),
  };
}
