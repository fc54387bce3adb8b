import type { StayKind } from '../../../domain/census/stay';
import type { Review } from '../message/feed-context';
import type { Message } from '../message/message';
import { requireConfirmed } from '../message/patient';
import type { Segment } from '../message/segment';

/** Discharge dispositions that mean death, in HL7's table 0112. */
const DIED = /^(2\d|4[012]|exp\w*|dec\w*)$/i;

/** HL7's table 0004, version 3's encounter codes, and the words that senders put in their place. */
const classes = {
  inpatient: /^(I|IP|IMP|INPATIENT|ACUTE|NONAC)$/i,
  outpatient: /^(O|OP|AMB|OUTPATIENT|E|ER|ED|EMER|EMERGENCY)$/i,
  recurring: /^R$/i,
  preadmitted: /^(P|PRENC|PREADMIT)$/i,
};

export interface Location {
  unit: string | undefined;
  room: string | undefined;
  bed: string | undefined;
}

export interface Visit extends Location {
  patientClass: keyof typeof classes | undefined;
  /** When the event happened. */
  date: string | undefined;
  admissionDate: string | undefined;
  dischargeDate: string | undefined;
  dateOfDeath: string | undefined;
  /** The fields that hold something other than a whole date. */
  unreadDates: string[];
}

type EventDate = Pick<Visit, 'date' | 'unreadDates'>;

const unread = (segment: Segment, field: number): string[] =>
  /[1-9]/.test(segment.at(field) ?? '') && !segment.day(field) ? [`${segment.name}-${field}`] : [];

export function readEventDate(message: Message, zone: string): EventDate {
  const evn = message.first('EVN');
  return {
    date: evn.day(6, zone) ?? evn.day(2, zone) ?? message.first('MSH').day(7, zone),
    unreadDates: unread(evn, evn.at(6) ? 6 : 2),
  };
}

export function readVisit(pid: Segment, pv1: Segment, { date, unreadDates }: EventDate, zone: string): Visit {
  const [unit, room, bed] = [1, 2, 3].map((component) => pv1.at(3, component)?.slice(0, 250));
  const [admissionDate, dischargeDate] = [pv1.day(44, zone), pv1.day(45, zone)];
  const died =
    pid.day(29, zone) ?? (pid.at(30) === 'Y' || DIED.test(pv1.at(36) ?? '') ? (dischargeDate ?? date) : undefined);
  return {
    unit,
    room,
    bed,
    patientClass: (Object.keys(classes) as (keyof typeof classes)[]).find((name) =>
      classes[name].test(pv1.at(2) ?? ''),
    ),
    date,
    admissionDate,
    dischargeDate,
    // A death before the admission is a stale field, and must not end the stay.
    dateOfDeath: died && died >= (admissionDate ?? '') && pid.at(30) !== 'N' ? died : undefined,
    unreadDates: [...unreadDates, ...unread(pv1, 44), ...unread(pv1, 45), ...unread(pid, 29)],
  };
}

const ownDates: Partial<Record<StayKind, string[]>> = {
  admit: ['PV1-44'],
  discharge: ['PV1-45', 'PID-29'],
  death: ['PV1-45', 'PID-29'],
};

/** Where a stay's own date cannot be read, the day of the event or of the message would be a guess. */
export function requireDateOf(kind: StayKind, { unreadDates }: Visit, review: Review): void {
  const field = unreadDates.find((each) => each.startsWith('EVN') || ownDates[kind]?.includes(each));
  if (field) requireConfirmed(review, `${field} is not a whole date. Applying takes the dates that are shown here.`);
}
