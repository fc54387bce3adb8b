import { CouldNotLoad } from '../../domain/core/catalogue';
import { Problem } from '../../domain/core/problem';
import { Unreachable, type ApiClient } from '../network/api-client';
import { resolvePath } from '../network/transport';
import type { OpenAccount } from '../storage/account-database';
import { FileKeeper } from './files';
import { pull } from './pull';

const IDLE_PULL_MS = 30_000;
const LONGEST_RETRY_MS = 8000;
const PAGES_AHEAD = 10;
const BACKLOG = 100;
const LOOK_AT_BACKLOG_MS = 1000;
const LOOKS_WITHOUT_PROGRESS = 10;

/** Judged by what the server last answered. `failed` is a fault at either end, with the network fine. */
export type Link = 'connecting' | 'online' | 'offline' | 'failed' | 'sign-in-required';

function linkAfter(error: unknown): Link {
  if (error instanceof Unreachable) return 'offline';
  return error instanceof Problem && ['sign-in-required', 'forbidden'].includes(error.code)
    ? 'sign-in-required'
    : 'failed';
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Keeps one account up to date for as long as its worker lives. */
export class PullLoop {
  private wanted = false;
  private endWait: (() => void) | undefined;
  private socket: WebSocket | undefined;

  constructor(
    private readonly account: OpenAccount,
    private readonly api: ApiClient,
    private readonly report: (link: Link) => void,
  ) {}

  wake(): void {
    this.wanted = true;
    this.endWait?.();
  }

  /** Resolves only if a replay needs code that this worker has failed to load. */
  async run(): Promise<void> {
    const files = new FileKeeper(this.account, this.api);
    for (let failures = 0; ;) {
      this.wanted = false;
      const started = performance.now();
      try {
        // A pull reads the whole outbox, which is too much to do after every save while nothing answers.
        if (failures > 0) await this.api.requireServer();
        await this.letBacklogGoFirst();
        const result = await pull(this.account, this.api, { pagesAhead: PAGES_AHEAD });
        failures = 0;
        this.report('online');
        if (result === 'more') continue;
        void this.listen().catch(() => undefined);
        if (result === 'head') void files.catchUp().catch(() => undefined);
        // A pull replays the outbox, which holds up saving and sending. So pulls take at most a third of the time.
        await sleep(Math.min(2 * (performance.now() - started), LONGEST_RETRY_MS));
        await this.wait(result === 'head' ? IDLE_PULL_MS : LONGEST_RETRY_MS * Math.random());
      } catch (error) {
        this.report(linkAfter(error));
        if (error instanceof CouldNotLoad) return;
        await this.wait(Math.min(500 * 2 ** failures++, LONGEST_RETRY_MS));
      }
    }
  }

  /** Each pull would replay all that is left of a long queue. So it waits, for as long as the queue is shrinking. */
  private async letBacklogGoFirst(): Promise<void> {
    const countWaiting = (): Promise<number> =>
      this.account.database.transact('r', ['outbox'], (transaction) =>
        transaction.table('outbox').where('state').equals('waiting').count(),
      );
    let fewest = await countWaiting();
    if (fewest <= BACKLOG) return;
    await this.api.requireServer();
    // This wakes the sender.
    this.report('online');
    for (let looks = 0; fewest > BACKLOG && looks < LOOKS_WITHOUT_PROGRESS;) {
      await sleep(LOOK_AT_BACKLOG_MS);
      const waiting = await countWaiting();
      looks = waiting < fewest ? 0 : looks + 1;
      fewest = Math.min(fewest, waiting);
    }
  }

  private async wait(ms: number): Promise<void> {
    if (this.wanted) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.endWait = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  /** The socket only says "pull now". Without it, the timer does the same more slowly. */
  private async listen(): Promise<void> {
    if (this.socket && this.socket.readyState !== WebSocket.CLOSED) return;
    const { ticket } = (await this.api.post('/api/sync/ticket', {})) as { ticket: string };
    const url = new URL(resolvePath(this.account.apiBase, `/api/sync/socket?jwt=${ticket}`), location.href);
    url.protocol = url.protocol.replace('http', 'ws');
    this.socket?.close();
    const socket = (this.socket = new WebSocket(url));
    socket.onmessage = () => this.wake();
    socket.onopen = () => {
      // Something may have been committed between the last pull and now.
      this.wake();
      socket.onclose = () => socket === this.socket && this.wake();
    };
  }
}
