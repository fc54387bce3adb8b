import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { Problem } from '../../domain/core/problem';
import { openProcesses } from '../apart/processes';
import type { Database } from '../database/database';
import { acknowledgementsOf, MOST_IN_A_HEADER, type Verdict } from './acknowledge';
import { framed, framesOf, type Frame } from './frames';
import { MAX_MESSAGE_BYTES, MESSAGE_LIMIT } from './message';

const MOST_CONNECTIONS = 50;

export interface MllpOptions {
  host: string;
  port: number;
  facilityId?: number | undefined;
  /** Whether messages are read in a process of their own. */
  apart?: boolean;
  onError: (error: unknown) => void;
}

/** MLLP has neither sign-in nor encryption: whoever can reach the port can change the census. */
export async function listenForMllp(
  database: Database,
  { host, port, facilityId, apart = false, onError }: MllpOptions,
): Promise<{ port: number; close: () => void }> {
  const { run, stop } = openProcesses(database, apart);

  async function answer({ bytes, isTooLarge }: Frame): Promise<string[]> {
    const now = new Date().toISOString();
    const refuse = (verdict: Verdict): string[] =>
      acknowledgementsOf(bytes.toString('utf8', 0, MOST_IN_A_HEADER), verdict, now);
    if (isTooLarge) return refuse({ state: 'refused', reason: MESSAGE_LIMIT });
    return run('takeMessages', { bytes, now, facilityId }).catch((error: unknown) => {
      if (error instanceof Problem) return refuse({ state: 'refused', reason: error.details.detail ?? error.message });
      if (server.listening) onError(error);
      return refuse({ state: 'failed', reason: 'It could not be stored. Send it again.' });
    });
  }

  /** The next frame is not read until this one's answer has gone, which keeps the order and bounds the memory. */
  async function converse(socket: Socket): Promise<void> {
    const chunks = socket.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
    for await (const frame of framesOf(chunks, MAX_MESSAGE_BYTES)) {
      if (socket.destroyed) return;
      for (const text of await answer(frame)) await new Promise((sent) => socket.write(framed(text), sent));
    }
    socket.end();
  }

  const sockets = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true, keepAlive: true, noDelay: true }, (socket) => {
    sockets.add(socket.on('error', () => undefined).on('close', () => sockets.delete(socket)));
    converse(socket).catch(() => socket.destroy());
  });
  server.maxConnections = MOST_CONNECTIONS;
  await once(server.listen(port, host), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
      void stop();
    },
  };
}
