import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { systemUser } from '../accounts/accounts';
import type { Database } from '../database/database';
import { acknowledge, acknowledgementOf } from './acknowledge';
import { MAX_MESSAGE_BYTES, Message } from './message';
import { messagesIn } from './messages-in';

const [START, END] = ['\x0b', '\x1c\r'];
const MOST_CONNECTIONS = 50;

/** @medplum/hl7's own reader has no limit of size, and loses frames that arrive together. */
async function* framesOf(socket: Socket): AsyncGenerator<Buffer> {
  let [pending, searched] = [Buffer.alloc(0), 0];
  for await (const chunk of socket.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    pending = Buffer.concat([pending, chunk]);
    for (let end = pending.indexOf(END, searched); end >= 0; end = pending.indexOf(END)) {
      yield pending.subarray(pending.lastIndexOf(START, end) + 1, end);
      pending = pending.subarray(end + END.length);
    }
    searched = Math.max(0, pending.length - 1);
    if (pending.length > MAX_MESSAGE_BYTES) throw new RangeError('The message is larger than 1 MiB.');
  }
}

const refusal = (why: string): string => acknowledgementOf(new Message('MSH|^~\\&'), 'AR', why);

export interface MllpOptions {
  host: string;
  port: number;
  facilityId?: number | undefined;
  onError: (error: unknown) => void;
}

/** MLLP has neither sign-in nor encryption: whoever can reach the port can change the census. */
export async function listenForMllp(
  database: Database,
  { host, port, facilityId, onError }: MllpOptions,
): Promise<{ port: number; close: () => void }> {
  async function answer(frame: Buffer): Promise<string[]> {
    const acknowledgements = [];
    for (const message of await Promise.resolve(frame)
      .then(messagesIn)
      .catch(() => [])) {
      const arriving = acknowledge(database, message, async (sql) => ({
        user: await systemUser(sql, 'hl7-feed'),
        now: new Date().toISOString(),
        facilityId,
      }));
      acknowledgements.push(
        await arriving.catch((error: unknown) => {
          onError(error);
          return acknowledgementOf(message, 'AR', 'It could not be stored. Send it again.');
        }),
      );
    }
    return acknowledgements.length > 0 ? acknowledgements : [refusal('This is not an HL7 message.')];
  }

  async function converse(socket: Socket): Promise<void> {
    try {
      for await (const frame of framesOf(socket))
        for (const text of await answer(frame)) socket.write(START + text + END);
      socket.end();
    } catch (error) {
      if (error instanceof RangeError) socket.write(START + refusal(error.message) + END);
      socket.destroySoon();
    }
  }

  const sockets = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true, keepAlive: true }, (socket) => {
    sockets.add(socket.on('error', () => undefined).on('close', () => sockets.delete(socket)));
    void converse(socket);
  });
  server.maxConnections = MOST_CONNECTIONS;
  await once(server.listen(port, host), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
