import { z } from 'zod';
import { calendarDate, listId, recordId } from '../core/fields';
import type { RecordOf } from '../core/record';
import type { Reader } from '../core/store';
import { aboutPersonSchema, defineRecordAboutPerson, undeleted } from '../people/about-person';
import { personRights } from '../people/rights';
import type { Place, Places } from '../places/places';
import { dateIn } from '../time/calendar';

export const stayKindLabels = {
  admit: 'Admitted',
  move: 'Moved',
  leave: 'Went on leave',
  return: 'Returned',
  transfer: 'Transferred',
  transferOut: 'Transferred out',
  discharge: 'Discharged',
  death: 'Died',
} as const;

export type StayKind = keyof typeof stayKindLabels;
export const stayKind = z.enum(Object.keys(stayKindLabels) as [StayKind]);

/** The other kinds keep the place of the stay before. */
export const PLACING_KINDS: readonly StayKind[] = ['admit', 'move', 'transfer'];

export const isEnding = (kind: StayKind): boolean => kind === 'discharge' || kind === 'transferOut' || kind === 'death';

/**
 * A resident's stays form one chain: each lasts from its `date` until the next one's. A day belongs to the stay that
 * holds its end, as in a midnight census.
 */
export const staySchema = aboutPersonSchema.extend({
  kind: stayKind.describe('How it began'),
  date: calendarDate,
  unitId: listId.nullable(),
  bedId: listId.nullable(),
  dateAssumed: z.boolean().describe('Nobody gave the date, so it is the day of entry'),
  bedClashWith: recordId.nullable().describe('Queued work asked for a bed that this person had taken'),
  secondAdmission: z.boolean().describe('Queued work admitted someone who was already here'),
  /** These three follow from the chain. */
  position: z.int(),
  until: calendarDate.nullable(),
  presence: z.enum(['here', 'away', 'gone']).describe('Someone on leave is away, and keeps their bed'),
});

export type StayFields = z.infer<typeof staySchema>;

export const stayRecord = defineRecordAboutPerson({
  kind: 'stay',
  label: 'Stay',
  schema: staySchema,
  right: personRights.read,
  indexes: ['personId', 'bedId'],
  uncounted: true,
});

export type Stay = RecordOf<typeof stayRecord>;

/** A resident's chain, oldest first. */
export async function readStays(store: Reader, personId: string): Promise<Stay[]> {
  return undeleted(await store.find(stayRecord, 'personId', personId)).toSorted((a, b) => a.position - b.position);
}

export function samePlace(a: Place, b: Place): boolean {
  return a.facilityId === b.facilityId && a.unitId === b.unitId && a.bedId === b.bedId;
}

export function holdsDay({ date, until }: StayFields, day: string): boolean {
  return date <= day && (until === null || day < until);
}

/** Where a resident was on a day. Before their first stay it is that one, and after they left it is their last place. */
export function stayOn<Row extends StayFields>(stays: readonly Row[], day: string): Row | undefined {
  return stays.findLast((stay) => stay.date <= day && stay.presence !== 'gone') ?? stays[0];
}

/** It was entered on the day that it happened, so the time of entry says what came before it on that day. */
export function isEnteredOn(stay: Stay, day: string, places: Places): boolean {
  return stay.kind !== 'admit' && stay.date === day && dateIn(stay.created, places.timeZone(stay.facilityId)) === day;
}

/** A move with no bed unassigns only someone who had one, and who has not gone to another unit. */
export function stayLabel(stay: StayFields, chain: readonly StayFields[]): string {
  const { kind, unitId, bedId, bedClashWith, position, dateAssumed } = stay;
  if (kind === 'admit' && position > 0) return 'Readmitted';
  if (kind === 'admit' && dateAssumed) return 'Added to the census';
  const before = chain.find((each) => each.position === position - 1);
  const losesBed = bedId === null && !bedClashWith && before?.bedId !== null;
  const staysOnUnit = unitId === null || unitId === (before?.unitId ?? unitId);
  return kind === 'move' && losesBed && staysOnUnit ? 'Unassigned' : stayKindLabels[kind];
}

export function describePlace(stay: StayFields, places: Places): string {
  const facility = places.facilityName(stay.facilityId) || 'Another facility';
  return [facility, stay.presence !== 'gone' && places.location(stay)].filter(Boolean).join(', ');
}
