import { randomBytes } from 'node:crypto';
import { notationOf } from './message/message';
import { Segment } from './message/segment';
import type { Receipt } from './receive';

/** What became of a message. One that failed may be sent again. */
export interface Verdict {
  state: Receipt['state'] | 'failed';
  reason?: string | undefined;
}

/** More than the standard's lengths for every field of MSH together. */
export const MOST_IN_A_HEADER = 4096;
const BLANK_HEADER = 'MSH|^~\\&';

/** HL7's table 0008: the accept code, then the application's. A message that waits is safe, and need not be repeated. */
const codes = {
  applied: ['CA', 'AA'],
  waiting: ['CA', 'AA'],
  'set-aside': ['CA', 'AA'],
  unsupported: ['CR', 'AR'],
  refused: ['CE', 'AR'],
  failed: ['CE', 'AR'],
} as const;

/** HL7's table 0155. Anything else counts as empty. */
const conditionIn = (text = ''): string | undefined => /^(AL|NE|ER|SU)$/.exec(text.toUpperCase())?.[0];

function isWanted(when: string, succeeded: boolean): boolean {
  return when !== 'NE' && when !== (succeeded ? 'ER' : 'SU');
}

function wordsFor({ state, reason }: Verdict): string {
  if (state === 'waiting') return 'Stored for review';
  const words = state === 'set-aside' ? `Set aside. ${reason}` : (reason ?? 'OK');
  return words.replace(/[^\w .,]/g, ' ');
}

/**
 * None, one or two, as MSH-15 and MSH-16 ask. Only the header is read, so `text` may be just how a message began.
 * With both fields empty the mode is the original one, which the standard equates with NE and AL.
 */
export function acknowledgementsOf(text: string, verdict: Verdict, now: string): string[] {
  const [line = BLANK_HEADER] = /MSH[^\w\s][^\r\n]*/.exec(text.slice(0, MOST_IN_A_HEADER)) ?? [];
  const notation = notationOf(line);
  const header = new Segment(line, notation);
  const { field, component, repetition, escape, subcomponent } = notation;
  const asked = [conditionIn(header.at(15)), conditionIn(header.at(16))];
  const [accept = 'NE', application = accept === 'NE' ? 'AL' : 'NE'] = asked;

  const [acceptCode, applicationCode] = codes[verdict.state];
  const succeeded = acceptCode === 'CA';
  const sendsAccept = isWanted(accept, succeeded);
  // A message that was not accepted never reached the application.
  const sendsApplication = isWanted(application, succeeded) && (succeeded || !sendsAccept);

  const acknowledgement = (code: string): string => {
    const msh = [
      'MSH',
      component + repetition + escape + subcomponent,
      ...[5, 6, 3, 4].map((number) => header.raw(number)),
      `${now.replace(/\D/g, '').slice(0, 14)}+0000`,
      '',
      ['ACK', header.at(9, 2)?.replace(/\W/g, '') ?? '', 'ACK'].join(component),
      randomBytes(10).toString('hex'),
      header.raw(11) || 'P',
      header.raw(12) || '2.5.1',
      ...(asked.some(Boolean) ? ['', '', 'NE', 'NE'] : []),
    ];
    return `${msh.join(field)}\r${['MSA', code, header.raw(10), wordsFor(verdict)].join(field)}\r`;
  };
  return [...(sendsAccept ? [acceptCode] : []), ...(sendsApplication ? [applicationCode] : [])].map(acknowledgement);
}
