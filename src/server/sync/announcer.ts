import type { WebSocket } from 'ws';
import { headCommit } from '../commits/feed';
import type { Database } from '../database/database';

const BURST_MS = 50;
const PING_EVERY_MS = 30_000;

/**
 * Tells connected devices "pull now", and nothing more. It watches the database instead of the executor, so it also
 * announces what another process wrote, such as an import, and a burst of commits costs one message.
 */
export class Announcer {
  private readonly sockets = new Map<WebSocket, { answered: boolean }>();
  private readonly pings = setInterval(() => this.dropSilentSockets(), PING_EVERY_MS).unref();
  private readonly stopWatching: () => void;
  private burst: NodeJS.Timeout | undefined;
  private announced: string | null = null;

  constructor(
    private readonly database: Database,
    onError: (error: unknown) => void,
    /** Has its own look at the database at the same moments. */
    alsoAnnounce: () => Promise<void>,
  ) {
    this.stopWatching = database.watch(() => {
      this.burst ??= setTimeout(() => {
        this.burst = undefined;
        this.announceNewCommits().then(alsoAnnounce).catch(onError);
      }, BURST_MS).unref();
    });
  }

  add(socket: WebSocket): void {
    const state = { answered: true };
    this.sockets.set(socket, state);
    socket.on('pong', () => (state.answered = true));
    socket.on('close', () => this.sockets.delete(socket));
  }

  stop(): void {
    this.stopWatching();
    clearInterval(this.pings);
    clearTimeout(this.burst);
    for (const socket of this.sockets.keys()) socket.terminate();
  }

  private async announceNewCommits(): Promise<void> {
    if (this.sockets.size === 0) return;
    const { id } = await this.database.read(headCommit);
    if (id === this.announced) return;
    this.announced = id;
    for (const socket of this.sockets.keys()) socket.send(JSON.stringify({ topic: 'pull', message: 'pull now' }));
  }

  private dropSilentSockets(): void {
    for (const [socket, state] of this.sockets) {
      if (state.answered) socket.ping();
      else socket.terminate();
      state.answered = false;
    }
  }
}
