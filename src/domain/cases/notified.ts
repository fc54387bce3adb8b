/*
 * The physician and public health each have a tick. `physicianNotified` is a third, which names both: release 0.1.0 had
 * only that one, and programs still send it. Nobody can say which of the two it meant, so it never becomes either.
 * Programs read and filter it as "one or both", which is what its label says.
 */
import { type CaseFields, type Notification } from '../case-record/case';

type Ticks = Record<Notification, boolean>;
type Sent = Partial<Pick<Ticks, 'physicianNotified' | 'doctorNotified' | 'publicHealthNotified'>>;

const SEPARATE = ['doctorNotified', 'publicHealthNotified'] as const;

/** A case stores the separate ticks only while they are ticked, so that older cases need no change. */
export function withEveryTick<Fields extends CaseFields>(infection: Fields): Fields & Ticks {
  const { doctorNotified = false, publicHealthNotified = false } = infection;
  return { ...infection, doctorNotified, publicHealthNotified };
}

export function asStored(infection: CaseFields): CaseFields {
  const { doctorNotified, publicHealthNotified, ...rest } = infection;
  return { ...rest, ...(doctorNotified && { doctorNotified }), ...(publicHealthNotified && { publicHealthNotified }) };
}

/** As it is served and filtered. */
export function isNotified(infection: CaseFields, name: Notification): boolean {
  return Boolean(infection[name]) || (name === 'physicianNotified' && SEPARATE.some((each) => infection[each]));
}

/** For a program's write, where `physicianNotified` may be only what it was served. */
export function ticksMeant(sent: Sent, before: CaseFields): Sent {
  const { physicianNotified: either } = sent;
  const newlyTicked = SEPARATE.filter((name) => sent[name] && !before[name]);
  if (either === undefined || either === isNotified(before, 'physicianNotified'))
    return { physicianNotified: undefined };
  if (either) return { physicianNotified: newlyTicked.length === 0 };
  return Object.fromEntries(SEPARATE.map((name) => [name, newlyTicked.includes(name)]));
}

/** For a file. Beside a tick that names both, "No" would be a claim that nobody made. */
export function notifiedWord(row: CaseFields, name: Notification): string {
  if (isNotified(row, name)) return 'Yes';
  const namesBoth = row.notifications.some((each) => each.name === 'physicianNotified');
  return namesBoth && SEPARATE.some((each) => each === name) ? 'Not stated' : 'No';
}

/** Who was told, without what is only for staff on a resident's case. */
export function notificationsOf({ notifications, personType }: CaseFields): CaseFields['notifications'] {
  return notifications.filter(({ name }) => name !== 'staffCaseNotified' || personType === 'Staff');
}
