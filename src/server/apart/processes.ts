import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { constants, setPriority } from 'node:os';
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

interface Setup {
  location: string;
  /** Whether requests come first when cores are short. Not for a process that holds the write lock. */
  givesWay: boolean;
}

const IDLE_MS = 60_000;
/** Left alone, collecting a report's garbage takes every core. V8 can be told otherwise only as a process starts. */
const FLAGS = ['--single-threaded-gc'];

function lowerPriority({ pid }: ChildProcess): void {
  try {
    if (pid) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The server already runs lower than that, or its sandbox forbids the call.
  }
}

/** A process with its own connection. It starts when it is needed, and gives its memory back when it has been idle. */
class TaskProcess {
  private child: ChildProcess | undefined;
  private idle: NodeJS.Timeout | undefined;
  private asked = 0;
  private readonly waiting = new Map<
    number,
    { resolve: (result: unknown) => void; reject: (error: unknown) => void }
  >();

  constructor(private readonly setup: Setup) {}

  ask(name: TaskName, input: unknown): Promise<unknown> {
    clearTimeout(this.idle);
    const number = ++this.asked;
    (this.child ??= this.start()).send({ number, name, input } satisfies Question);
    return new Promise((resolve, reject) => this.waiting.set(number, { resolve, reject }));
  }

  async stop(why: unknown = new Error('The server is stopping.')): Promise<void> {
    const { child } = this;
    this.child = undefined;
    for (const { reject } of this.waiting.values()) reject(why);
    this.waiting.clear();
    if (child?.kill('SIGKILL')) await once(child, 'exit').catch(() => undefined);
  }

  private start(): ChildProcess {
    // `imports` in package.json names the built worker, so that it is found from the sources too.
    const require = createRequire(import.meta.url);
    const child = fork(require.resolve('#task-worker'), {
      execArgv: FLAGS,
      serialization: 'advanced',
      // Arguments are shown to every user of the machine, and a location can hold a password.
      env: { ...process.env, WARDLIGHT_TASK_DATABASE: this.setup.location },
    });
    if (this.setup.givesWay) lowerPriority(child);
    const lose = (why: Error): void => {
      if (this.child === child) void this.stop(why);
    };
    return child
      .on('error', lose)
      .on('exit', (status, signal) =>
        lose(Object.assign(new Error('A task process ended.'), { code: signal ?? status })),
      )
      .on('message', (answer) => this.settle(answer as Answer));
  }

  private settle({ number, result, problem, failure }: Answer): void {
    const asker = this.waiting.get(number);
    if (!asker) return;
    this.waiting.delete(number);
    if (problem) asker.reject(new Problem(problem.code, problem.details));
    else if (failure) asker.reject(Object.assign(new Error('A task failed.'), failure));
    else asker.resolve(result);
    if (this.waiting.size === 0) this.idle = setTimeout(() => void this.stop(), IDLE_MS).unref();
  }
}

/**
 * Keeps long work off the event loop. Imports and backups have a process of their own, so that no report waits for one,
 * and HL7 messages have another, so that they wait for neither.
 */
export function openProcesses(database: Database, apart: boolean): { run: RunTask; stop: () => Promise<unknown> } {
  if (!apart) return { run: inThisThread(database), stop: () => Promise.resolve() };
  const { location } = database;
  const reading = new TaskProcess({ location, givesWay: true });
  const importing = new TaskProcess({ location, givesWay: false });
  const feeding = new TaskProcess({ location, givesWay: false });
  const processFor = (name: TaskName): TaskProcess => {
    if (name === 'takeMessages' || name === 'retryWaiting') return feeding;
    return /import|backUp/i.test(name) ? importing : reading;
  };
  return {
    run: (name, input) => processFor(name).ask(name, input) as never,
    stop: () => Promise.all([reading.stop(), importing.stop(), feeding.stop()]),
  };
}
