import type { WireRequest } from '../domain/core/route';
import { unsentByColleagues } from './accounts/unsent-work';
import { ApiClient } from './network/api-client';
import { httpTransport, type Answer } from './network/transport';
import { openAccount, type AccountKeys, type OpenAccount } from './storage/account-database';
import { QueryRunner, type QueryAnswer } from './sync/answer-query';
import { PullLoop, type Link } from './sync/pull-loop';

/** What the data worker does for a page: it answers queries, and keeps the account up to date. */
export class DataService {
  private running: { account: OpenAccount; api: ApiClient; queries: QueryRunner; loop: PullLoop } | undefined;
  private readonly underWay = new Map<number, AbortController>();

  /** Resolves only when this worker can pull no more. */
  start(keys: AccountKeys, onLink: (link: Link) => void): Promise<void> {
    const account = openAccount(keys);
    const api = new ApiClient(account, httpTransport(keys.apiBase));
    const queries = new QueryRunner(account, api, unsentByColleagues);
    this.running = { account, api, queries, loop: new PullLoop(account, api, onLink) };
    return this.running.loop.run();
  }

  /** `ticket` is the caller's name for this run, to cancel it by. */
  query(name: string, input: object, ticket: number): Promise<QueryAnswer> {
    if (!this.running) throw new Error('The data worker has not been started');
    const controller = new AbortController();
    this.underWay.set(ticket, controller);
    return this.running.queries
      .answer(name, input, new Date().toISOString(), { signal: controller.signal })
      .finally(() => this.underWay.delete(ticket));
  }

  cancel(ticket: number): void {
    this.underWay.get(ticket)?.abort();
  }

  async send(request: WireRequest, patienceMs?: number): Promise<Answer | undefined> {
    if (!this.running) return undefined;
    const { account, api } = this.running;
    const client = patienceMs ? new ApiClient(account, httpTransport(account.apiBase, patienceMs)) : api;
    return client.send(request).catch(() => undefined);
  }

  pullNow(): void {
    this.running?.loop.wake();
  }
}
