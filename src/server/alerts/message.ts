import { groupBy } from '../../domain/core/group-by';
import { showCount } from '../../domain/text/count';
import { compareNaturally } from '../../domain/text/matching';
import type { Item } from './inboxes';

/** The weightiest first. */
export const REASONS = ['unread', 'new', 'digest'] as const;
export type Reason = (typeof REASONS)[number];

/** It shows on locked screens and crosses other people's servers, so it holds facilities and counts alone. */
export interface Message {
  title: string;
  lines: string[];
  isUrgent: boolean;
  /** A notification replaces an earlier one with the same topic. */
  topic: string;
}

export interface Names {
  facilityName: (id: number) => string;
  fictional: boolean;
}

export const TEST_MESSAGE: Message = {
  title: 'Test alert',
  lines: ['Alerts from Wardlight reach you here.'],
  isUrgent: false,
  topic: 'test',
};

/** With names at their longest, these still fit the 4,096 bytes of a push. */
const LINES_IN_A_PUSH = 4;

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ');

function titleOf(reason: Reason, isUrgent: boolean): string {
  if (reason === 'unread') return 'Urgent and still unread';
  if (reason === 'digest') return 'Daily digest';
  return isUrgent ? 'Urgent in the inbox' : 'New in the inbox';
}

/** It names the facilities of the items that it is `about`, and counts all that is `waiting` there, as the inbox does. */
export function compose(reason: Reason, about: readonly Item[], waiting: readonly Item[], names: Names): Message {
  const concerned = new Set(about.map(({ facilityId }) => facilityId));
  const facilities = [...groupBy(waiting, ({ facilityId }) => facilityId)]
    .filter(([id]) => concerned.has(id))
    .map(([id, items]) => ({
      id,
      name: id === null ? 'No facility' : oneLine(names.facilityName(id)),
      count: items.length,
      urgent: items.filter((item) => item.urgent).length,
    }))
    .toSorted((a, b) => b.urgent - a.urgent || compareNaturally(a.name, b.name));
  const isUrgent = about.some(({ urgent }) => urgent);
  return {
    title: titleOf(reason, isUrgent) + (names.fictional ? ' (fictional)' : ''),
    lines: facilities.map(
      ({ name, count, urgent }) =>
        `${name}: ${showCount(count)} waiting${urgent > 0 ? `, ${showCount(urgent)} urgent` : ''}`,
    ),
    isUrgent,
    topic: facilities.length === 1 ? `facility ${facilities[0]?.id}` : 'facilities',
  };
}

/** `sw/notifications.ts` shows it. */
export function asNotification({ title, lines, topic }: Message): { title: string; body: string; tag: string } {
  const more = lines.length - LINES_IN_A_PUSH;
  const shown = [...lines.slice(0, LINES_IN_A_PUSH), ...(more > 0 ? [`and ${more} more`] : [])];
  return { title, body: shown.join('\n'), tag: topic };
}

/** Plain text, so that no name can become markup. */
export function asEmail({ title, lines }: Message, appAddress: string): { subject: string; text: string } {
  return {
    subject: `Wardlight: ${title}`,
    text: [
      ...lines,
      '',
      `Open the inbox: ${new URL('/inbox', appAddress).href}`,
      '',
      'To change what you get, choose Alerts in the account menu.',
    ].join('\n'),
  };
}
