import { Hl7Message } from '@medplum/core';
import type { Database } from '../database/database';
import type { Sql } from '../database/tables';
import type { Message } from './message';
import { receive, type Arrival } from './receive';

export function acknowledgementOf(message: Message, ackCode: 'AA' | 'AE' | 'AR', text?: string): string {
  const ack = Hl7Message.parse(message.text).buildAck({ ackCode });
  if (text) ack.getSegment('MSA')?.setField(3, text.replace(/[^\w .,]/g, ' '));
  return `${ack.toString()}\r`;
}

/** Resolves once the message is on disk. One that waits for review is safe there, so its sender need not repeat it. */
export async function acknowledge(
  database: Database,
  message: Message,
  arrivalOf: (sql: Sql) => Promise<Arrival>,
): Promise<string> {
  const { state, reason } = await database.write(async (sql) => receive(sql, message, await arrivalOf(sql)));
  if (state === 'refused') return acknowledgementOf(message, 'AR', reason);
  return acknowledgementOf(message, 'AA', state === 'waiting' ? 'Stored for review' : undefined);
}
