import type { WebSocket } from 'ws';
import type { Database } from '../database/database';
import { headCommit } from './feed';

const LOOK_EVERY_MS = 250;
const PING_EVERY_MS = 30_000;

/**
 * Tells connected devices "pull now", and nothing more. It watches the database instead of the executor, so it also
 * announces what another process wrote, such as an import, and a burst of commits costs one message.
 */
export class Announcer {
  private readonly sockets = new Map<WebSocket, { answered: boolean }>();
  private readonly timers: NodeJS.Timeout[];
  private announced: string | null = null;

  constructor(
    private readonly database: Database,
    onError: (error: unknown) => void,
  ) {
    this.timers = [
      setInterval(() => void this.announceNewCommits().catch(onError), LOOK_EVERY_MS).unref(),
      setInterval(() => this.dropSilentSockets(), PING_EVERY_MS).unref(),
    ];
  }

  add(socket: WebSocket): void {
    const state = { answered: true };
    this.sockets.set(socket, state);
    socket.on('pong', () => (state.answered = true));
    socket.on('close', () => this.sockets.delete(socket));
  }

  stop(): void {
    for (const timer of this.timers) clearInterval(timer);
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
