import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Problem } from '../../domain/core/problem';

export interface Question {
  number: number;
  /** Of a task, or of a step in answering a request. */
  name: string;
  input: unknown;
}

export interface Answer {
  number: number;
  result?: unknown;
  problem?: Pick<Problem, 'code' | 'details'>;
  failure?: Pick<NodeJS.ErrnoException, 'name' | 'stack' | 'code'>;
}

export interface Setup {
  location: string;
  /** Whether it leaves the write lock to others for a while after it has held it. */
  restsAfterWrites: boolean;
}

const STOPPING = 'The server is stopping.';
const IDLE_MS = 60_000;
/** Left alone, collecting a report's garbage takes every core. V8 can be told otherwise only as a process starts. */
const FLAGS = ['--single-threaded-gc'];

/** A process with its own connection. It starts when it is needed, and gives its memory back when it has been idle. */
export class TaskProcess {
  private child: ChildProcess | undefined;
  private idle: NodeJS.Timeout | undefined;
  private asked = 0;
  private isClosed = false;
  private readonly waiting = new Map<
    number,
    { resolve: (result: unknown) => void; reject: (error: unknown) => void }
  >();

  constructor(private readonly setup: Setup) {}

  protected get pid(): number | undefined {
    return this.child?.pid;
  }

  get isRunning(): boolean {
    return this.child !== undefined;
  }

  ask(name: string, input: unknown): Promise<unknown> {
    if (this.isClosed) return Promise.reject(new Error(STOPPING));
    clearTimeout(this.idle);
    const number = ++this.asked;
    (this.child ??= this.start()).send({ number, name, input } satisfies Question);
    return new Promise((resolve, reject) => this.waiting.set(number, { resolve, reject }));
  }

  /** Unlike `stop`, it is for good. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.stop();
  }

  async stop(why: unknown = new Error(STOPPING)): Promise<void> {
    const { child } = this;
    this.child = undefined;
    for (const { reject } of this.waiting.values()) reject(why);
    this.waiting.clear();
    if (child?.kill('SIGKILL')) await once(child, 'exit').catch(() => undefined);
  }

  private start(): ChildProcess {
    // `imports` in package.json names the built worker, so that it is found from the sources too.
    const require = createRequire(import.meta.url);
    const child = fork(require.resolve('#task-worker'), this.setup.restsAfterWrites ? ['--rest'] : [], {
      execArgv: FLAGS,
      serialization: 'advanced',
      // Arguments are shown to every user of the machine, and a location can hold a password.
      env: { ...process.env, WARDLIGHT_TASK_DATABASE: this.setup.location },
    });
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
