import { Problem } from '../../domain/core/problem';
import type { User } from '../../domain/core/user';
import { ImportError } from '../../domain/spreadsheets/import-error';
import { systemUser } from '../accounts/accounts';
import type { Database } from '../database/database';
import { acknowledgementsOf } from './acknowledge';
import type { Message } from './message/message';
import { messagesIn } from './messages-in';
import { receive, type Arrival } from './receive';

const MOST_AT_A_TIME = 1000;

export interface Delivery extends Omit<Arrival, 'user'> {
  bytes: Uint8Array;
  /** Absent over MLLP, which has no sign-in. */
  user?: User;
}

function read(bytes: Uint8Array): Message[] {
  try {
    return messagesIn(bytes);
  } catch (error) {
    throw error instanceof ImportError ? new Problem('bad-request', { detail: error.message }) : error;
  }
}

/** Takes the messages of one request or frame in order, and resolves to their acknowledgements once all are on disk. */
export async function takeMessages(
  database: Database,
  { bytes, user: sender, ...arrival }: Delivery,
): Promise<string[]> {
  const messages = read(bytes);
  if (messages.length === 0)
    throw new Problem('bad-request', { detail: 'This is not an HL7 v2 message, which begins with MSH.' });
  if (messages.length > MOST_AT_A_TIME)
    throw new Problem('too-large', { detail: `Send at most ${MOST_AT_A_TIME} messages at a time.` });
  const user = sender ?? (await database.read((sql) => systemUser(sql, 'hl7-feed')));
  const acknowledgements: string[] = [];
  // Answering an acknowledgement would begin an endless exchange.
  for (const message of messages.filter(({ type }) => !type.startsWith('ACK^'))) {
    const receipt = await receive(database, message, { ...arrival, user });
    acknowledgements.push(...acknowledgementsOf(message.text, receipt, arrival.now));
  }
  return acknowledgements;
}
