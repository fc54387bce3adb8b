import { once } from 'node:events';
import { createServer, isIPv6, type AddressInfo, type BlockList, type Socket } from 'node:net';
import { createServer as createTlsServer, type SecureContextOptions } from 'node:tls';
import { Problem } from '../../domain/core/problem';
import type { Database } from '../database/database';
import { acknowledgementsOf, MOST_IN_A_HEADER, type Verdict } from '../hl7/acknowledge';
import { MAX_MESSAGE_BYTES, MESSAGE_LIMIT } from '../hl7/message/message';
import { takeMessages } from '../hl7/take-messages';
import { diskFull, watchRoom } from '../room/room';
import { openProcesses } from '../task-processes/processes';
import { framed, framesOf, type Frame } from './frames';

const MOST_CONNECTIONS = 50;
const HANDSHAKE_MS = 10_000;

export interface MllpOptions {
  host: string;
  port: number;
  facilityId?: number | undefined;
  /** Whether messages are read in a process of their own. */
  inTaskProcess?: boolean;
  /** With this, only these addresses may connect. */
  senders?: BlockList | undefined;
  /** With this, only TLS is spoken, and only to a client whose certificate `ca` vouches for. It reads its files afresh. */
  tls?: (() => SecureContextOptions) | undefined;
  onRefused?: (refusal: { address: string | undefined; why: string }) => void;
  onError: (error: unknown) => void;
}

/** MLLP has no sign-in of its own: whoever is let in can change the census. */
export async function listenForMllp(
  database: Database,
  { host, port, facilityId, inTaskProcess = false, senders, tls, onRefused, onError }: MllpOptions,
): Promise<{ port: number; renewCertificates: () => void; close: () => void }> {
  const { run, stop } = openProcesses(database, inTaskProcess);
  const room = watchRoom(database, inTaskProcess);

  async function answer({ bytes, isTooLarge }: Frame): Promise<string[]> {
    const now = new Date().toISOString();
    const refuse = (verdict: Verdict): string[] =>
      acknowledgementsOf(bytes.toString('utf8', 0, MOST_IN_A_HEADER), verdict, now);
    if (isTooLarge) return refuse({ state: 'refused', reason: MESSAGE_LIMIT });
    // What is left of a full disk is for reading. The sender keeps the message meanwhile.
    const taken = room.isShort() ? Promise.reject(diskFull()) : run(takeMessages, { bytes, now, facilityId });
    return taken.catch((error: unknown) => {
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
  const track = (socket: Socket): void =>
    void sockets.add(socket.on('error', () => undefined).on('close', () => sockets.delete(socket)));
  function turnAway(socket: Socket, why: string): void {
    onRefused?.({ address: socket.remoteAddress, why });
    socket.destroy();
  }
  const talk = (socket: Socket): void => void converse(socket).catch(() => socket.destroy());

  // It does not listen itself, so that a stranger is turned away before any handshake. A certificate is refused here
  // and not by Node, which would forget whose it was.
  const secure =
    tls &&
    createTlsServer({ ...tls(), requestCert: true, rejectUnauthorized: false, handshakeTimeout: HANDSHAKE_MS })
      .on('secureConnection', (socket) => {
        track(socket);
        if (socket.authorized) talk(socket);
        else turnAway(socket, `its certificate is missing or not trusted (${String(socket.authorizationError)})`);
      })
      .on('tlsClientError', ({ code }: NodeJS.ErrnoException, socket) => turnAway(socket, `TLS failed (${code})`));

  const server = createServer({ allowHalfOpen: true, keepAlive: true, noDelay: true }, (socket) => {
    track(socket);
    const { remoteAddress: address = '' } = socket;
    if (senders && !senders.check(address, isIPv6(address) ? 'ipv6' : 'ipv4'))
      turnAway(socket, 'not in --mllp-senders');
    else if (secure) secure.emit('connection', socket);
    else talk(socket);
  });
  server.maxConnections = MOST_CONNECTIONS;
  await once(server.listen(port, host), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    renewCertificates: () => tls && secure?.setSecureContext(tls()),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
      void stop();
    },
  };
}
