import { wrap, type Remote } from 'comlink';
import { followPresence, type Presence } from './presence';
import { restOver } from './resting';
import type { Restful } from './serve-storage';

const CUT_SHORT = Symbol('cut short');

interface Running<Service> {
  worker: Worker;
  service: Remote<Service>;
  restful: Remote<Restful>;
  /** Its latest request to rest, and whether it has answered. */
  resting?: { done: boolean };
  /** Tells each call that is waiting for it that it has ended. */
  calls: Set<() => void>;
}

/**
 * A worker that opens a database. It rests while its page is hidden. A browser suspends it with its page, wherever it
 * has got to, so by then it must have rested or it is ended, and another is started when the page returns.
 */
export class StorageWorker<Service> {
  private running: Running<Service> | undefined;
  private presence: Presence = 'shown';
  private readonly stopFollowing: () => void;

  constructor(
    private readonly create: () => Worker,
    private readonly start?: (service: Remote<Service>, worker: Worker) => void,
  ) {
    this.stopFollowing = followPresence((presence) => this.follow(presence));
  }

  /** If the worker is ended first, `otherwise` answers once the page is back. By default it asks the next worker. */
  async call<Result>(
    ask: (service: Remote<Service>) => Promise<Result>,
    otherwise = (): Promise<Result> => this.call(ask),
  ): Promise<Result> {
    if (!this.running) await restOver();
    // Stopped for good, with the screen that asked.
    if (!this.running) return new Promise<never>(() => undefined);
    const { service, calls } = this.running;
    const result = await new Promise<Result | typeof CUT_SHORT>((resolve, reject) => {
      const cutShort = (): void => resolve(CUT_SHORT);
      calls.add(cutShort);
      void ask(service)
        .then(resolve, reject)
        .finally(() => calls.delete(cutShort));
    });
    if (result !== CUT_SHORT) return result;
    await restOver();
    return otherwise();
  }

  stop(): void {
    this.stopFollowing();
    this.running?.worker.terminate();
    this.running = undefined;
  }

  /** Starts another in its place, unless that has happened. */
  replace(service: Remote<Service>): void {
    if (this.running?.service !== service) return;
    this.end();
    this.follow(this.presence);
  }

  private follow(presence: Presence): void {
    this.presence = presence;
    if (presence === 'left' || presence === 'frozen') {
      if (presence === 'left' || !this.running?.resting?.done) this.end();
      return;
    }
    const isNew = !this.running;
    const running = (this.running ??= this.spawn());
    if (presence === 'hidden') {
      const resting = (running.resting = { done: false as boolean });
      void running.restful.rest().then(() => (resting.done = true));
    } else if (running.resting) {
      running.resting = undefined;
      void running.restful.wake();
    }
    if (isNew) this.start?.(running.service, running.worker);
  }

  private spawn(): Running<Service> {
    const worker = this.create();
    return { worker, service: wrap<Service>(worker), restful: wrap<Restful>(worker), calls: new Set() };
  }

  private end(): void {
    this.running?.worker.terminate();
    for (const cutShort of this.running?.calls ?? []) cutShort();
    this.running = undefined;
  }
}
