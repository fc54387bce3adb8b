import { decodeText } from '../../domain/imports/tables/decode-text';
import type { Database } from '../database/database';
import type { Sql } from '../database/tables';
import { Message, splitMessages } from './message';
import { receive, type Arrival } from './receive';

export function messagesIn(bytes: Uint8Array): Message[] {
  // MLLP's frames are control characters, which would pass for damage.
  const isWide = bytes.subarray(0, 8).includes(0);
  return splitMessages(decodeText(isWide ? bytes : bytes.map((byte) => (byte === 0x1c ? 0x0d : byte))).text).map(
    (text) => new Message(text),
  );
}

/** Resolves once the message is on disk. One that waits for review is safe there, so its sender need not repeat it. */
export async function acknowledge(
  database: Database,
  message: Message,
  arrivalOf: (sql: Sql) => Promise<Arrival>,
): Promise<string> {
  const { state, reason } = await database.write(async (sql) => receive(sql, message, await arrivalOf(sql)));
  if (state === 'refused') return message.acknowledgement('AR', reason);
  return message.acknowledgement('AA', state === 'waiting' ? 'Stored for review' : undefined);
}
