import { proxy } from 'comlink';
import type { WireRequest } from '../domain/core/route';
import type { DataService } from './data-service';
import type { Answer } from './network/transport';
import type { AccountKeys } from './storage/account-database';
import { StorageWorker } from './storage/storage-worker';
import type { QueryAnswer } from './sync/answer-query';
import type { Link } from './sync/pull-loop';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30_000;

/**
 * The page's side of the `DataService`. A worker never fetches a module again once that has failed, and one that began
 * before the service worker may not be served by it. So a worker that could not load its code is replaced.
 */
export class DataWorker extends StorageWorker<DataService> {
  private failures = 0;

  constructor(keys: AccountKeys, onLink: (link: Link) => void) {
    super(
      () => new Worker(new URL('../workers/data.ts', import.meta.url), { type: 'module' }),
      (service, worker) => {
        const replaceSoon = (): void =>
          void setTimeout(
            () => this.replace(service),
            Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS),
          );
        // An error thrown by code that has loaded comes as an `ErrorEvent`.
        worker.addEventListener('error', (event: Event) => event instanceof ErrorEvent || replaceSoon());
        void service.start(keys, proxy(onLink)).then(replaceSoon);
      },
    );
  }

  query(name: string, input: object, ticket: number): Promise<QueryAnswer> {
    let mayReplace = true;
    return this.call<QueryAnswer>(async (service) => {
      const answer = await service.query(name, input, ticket);
      if (answer.couldNotLoad && mayReplace) {
        mayReplace = false;
        // This cuts the call short, so the next worker is asked.
        this.replace(service);
      }
      return answer;
    });
  }

  cancel(ticket: number): Promise<void> {
    return this.call((service) => service.cancel(ticket));
  }

  /** A request that was cut short may have arrived, so it is not repeated: its answer counts as lost. */
  send(request: WireRequest, patienceMs?: number): Promise<Answer | undefined> {
    return this.call(
      (service) => service.send(request, patienceMs),
      () => Promise.resolve(undefined),
    );
  }

  pullNow(): Promise<void> {
    return this.call((service) => service.pullNow());
  }
}
