import { Problem } from '../../domain/core/problem';

const MOST_WAITING = 100;
/** When work has gone on this long, whoever comes next should find another process ready. */
const SLOW_MS = 250;

export interface Worker {
  readonly isRunning: boolean;
  /** Resolves when it can take work at once. */
  open(): Promise<unknown>;
}

interface Turn<Each> {
  asker: string;
  take: (worker: Each) => void;
  fail: (error: unknown) => void;
}

/** Gives each asker one worker at a time, so that nobody's work fills the pool. Workers start as they are needed. */
export class Pool<Each extends Worker> {
  private readonly waiting: Turn<Each>[] = [];
  private readonly askers = new Map<Each, string>();
  private readonly opening = new Set<Each>();

  constructor(readonly workers: readonly Each[]) {}

  private get isReady(): boolean {
    return this.workers.some((worker) => worker.isRunning && !this.opening.has(worker));
  }

  async run<Result>(asker: string, work: (worker: Each) => Promise<Result>): Promise<Result> {
    if (this.waiting.filter((turn) => turn.asker === asker).length >= MOST_WAITING) {
      const detail = `One account may have ${MOST_WAITING} long requests waiting at a time.`;
      throw new Problem('too-many-requests', { detail, retryAfterSeconds: 1 });
    }
    const worker = await new Promise<Each>((take, fail) => {
      this.waiting.push({ asker, take, fail });
      this.shareOut();
    });
    const slow = setTimeout(() => this.openAnother(), SLOW_MS);
    try {
      return await work(worker);
    } finally {
      clearTimeout(slow);
      this.askers.delete(worker);
      // Those who have not just had a turn go first.
      this.waiting.sort((a, b) => Number(a.asker === asker) - Number(b.asker === asker));
      this.shareOut();
    }
  }

  private openAnother(): void {
    const worker = this.workers.find((each) => !each.isRunning && !this.askers.has(each));
    if (!worker || this.opening.size > 0) return;
    this.opening.add(worker);
    void worker
      .open()
      .catch((error: unknown) => {
        if (!this.isReady) for (const { fail } of this.waiting.splice(0)) fail(error);
      })
      .then(() => {
        this.opening.delete(worker);
        this.shareOut();
      });
  }

  private shareOut(): void {
    for (const turn of this.waiting.slice()) {
      if ([...this.askers.values()].includes(turn.asker)) continue;
      const worker = this.workers.find((each) => each.isRunning && !this.askers.has(each) && !this.opening.has(each));
      if (!worker) return this.openAnother();
      this.waiting.splice(this.waiting.indexOf(turn), 1);
      this.askers.set(worker, turn.asker);
      turn.take(worker);
    }
  }
}
