import { actionOf } from './admissions/events';
import { MAX_MESSAGE_BYTES, MESSAGE_LIMIT, type Message } from './message/message';
import { isTaken } from './read-message';

/** A message is applied under one write lock, which every tablet waits for. */
const MOST_PEOPLE_OR_DOSES = 500;

/** HL7's table 0103. A sender that leaves MSH-11 empty is in production. */
const trials = new Map([
  ['T', 'It is a test or training message.'],
  ['D', 'It is a debugging message.'],
  ['N', 'It is a test or training message.'],
  ['V', 'It is a validation message.'],
]);

const processingId = (message: Message): string => message.first('MSH').at(11)?.toUpperCase() ?? 'P';

export const testNoticeOf = (message: Message): string | undefined => trials.get(processingId(message));

export function refusalOf(message: Message): { state: 'unsupported' | 'refused'; reason: string } | undefined {
  const { type, segments, text } = message;
  const unsupported =
    (!isTaken(type) && `${type.slice(0, 50).replace('^', ' ')} is not a kind of message that Wardlight takes.`) ||
    (processingId(message) !== 'P' &&
      !testNoticeOf(message) &&
      'MSH 11 must be P for production, or T or D for a test.');
  if (unsupported) return { state: 'unsupported', reason: unsupported };

  const count = (wanted: string): number => segments.filter(({ name }) => name === wanted).length;
  const needsPerson = actionOf(type) !== 'other' && actionOf(type) !== 'plan';
  const reason =
    (text.length > MAX_MESSAGE_BYTES && MESSAGE_LIMIT) ||
    (needsPerson && count('PID') === 0 && 'The message has no PID segment.') ||
    (Math.max(count('PID'), count('RXA')) > MOST_PEOPLE_OR_DOSES &&
      `A message may hold at most ${MOST_PEOPLE_OR_DOSES} people or doses.`);
  return reason ? { state: 'refused', reason } : undefined;
}
