import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Services } from '../http/services';
import { downloadLink } from './links';

interface Listener {
  socket: WebSocket;
  username: string;
  sessionId: string;
  origin: string;
}

/** Tells an API client that its report is ready. It goes by the database, because another server may have made it. */
export class ReportFeed {
  private readonly listeners = new Map<string, Listener>();

  constructor(private readonly services: Services) {}

  add(listener: Listener): void {
    const [{ socket }, connectionId] = [listener, randomUUID()];
    socket.on('message', (data: Buffer) => {
      if (!/GetConnection/i.test(data.toString())) return;
      this.listeners.set(connectionId, listener);
      socket.send(JSON.stringify({ topic: 'GetConnection', message: connectionId, connectionId }));
    });
    socket.on('close', () => this.listeners.delete(connectionId));
  }

  async announce(): Promise<void> {
    if (this.listeners.size === 0) return;
    const { database, tokens } = this.services;
    const made = await database.read((sql) =>
      sql
        .selectFrom('documents')
        .select(['id', 'username', 'connection'])
        .where('connection', 'is not', null)
        .execute(),
    );
    for (const { id, username, connection } of made) {
      const listener = this.listeners.get(connection ?? '');
      if (listener?.username !== username) continue;
      const { numUpdatedRows } = await database.write((sql) =>
        sql
          .updateTable('documents')
          .set({ connection: null })
          .where('id', '=', id)
          .where('connection', '=', connection)
          .executeTakeFirst(),
      );
      if (numUpdatedRows > 0n)
        listener.socket.send(
          JSON.stringify({ topic: 'report generated', message: await downloadLink(tokens, listener, id) }),
        );
    }
  }
}
