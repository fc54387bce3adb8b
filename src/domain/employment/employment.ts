import { z } from 'zod';
import { calendarDate, derivedId, orNone } from '../core/fields';
import type { RecordOf, Stored } from '../core/record';
import { compareText, type Reader } from '../core/store';
import type { User } from '../core/user';
import {
  about,
  aboutPersonSchema,
  defineRecordAboutPerson,
  undeleted,
  type RecordAboutPerson,
} from '../people/about-person';
import { hideStaff, staffCategory, unitList, type PersonFields } from '../people/person';
import { unitNames } from '../people/person-row';
import { personRights } from '../people/rights';
import type { Places } from '../places/places';
import type { DateRange } from '../time/date-range';

export const termsSchema = z.object({
  startDate: calendarDate.nullable().describe('Their first day. Null if it is not known, which counts as always'),
  endDate: calendarDate.nullable().describe('Their last day. Null while they work there'),
  unitIds: unitList.describe('Empty for someone who works throughout the facility'),
  category: orNone(staffCategory.nullable()),
});

/** One spell of work at one facility. Spells may overlap, as when someone also covers another unit for a month. */
export const employmentSchema = aboutPersonSchema.extend(termsSchema.shape).extend({
  startAssumed: z.boolean().describe('Nobody gave the date, so it is the day of entry'),
  endAssumed: z.boolean().describe('Nobody gave the date, so it is the day of entry'),
});

export type EmploymentFields = z.infer<typeof employmentSchema>;

/** With nothing that a provider's record shares: not when it was entered, nor where else they work. */
function forCounting(spell: Stored<EmploymentFields>, user: User): Stored<EmploymentFields> | undefined {
  if (!user.facilityIds.includes(spell.facilityId)) return undefined;
  const { clockSuspect: _, ...rest } = spell;
  const stamps = { created: '', createdBy: '', updated: '', updatedBy: '', received: null, revision: 1, lineage: '' };
  return { ...rest, ...stamps, followedTo: [], category: null };
}

/** Readers who may not see staff get it too, to count the same staff at risk. The feed gives them aliases for its ids. */
export const employmentRecord: RecordAboutPerson<EmploymentFields, 'personId'> = {
  ...defineRecordAboutPerson({
    kind: 'employment',
    label: 'Employment',
    schema: employmentSchema,
    right: personRights.read,
    uncounted: true,
  }),
  view: (spell, user) => hideStaff(spell, user) ?? forCounting(spell, user),
};

export type Employment = RecordOf<typeof employmentRecord>;

export const isOpen = ({ endDate }: EmploymentFields): boolean => endDate === null;

export function oldestFirst(a: EmploymentFields, b: EmploymentFields): number {
  return (
    compareText(a.startDate ?? '', b.startDate ?? '') ||
    compareText(a.endDate ?? '9', b.endDate ?? '9') ||
    (a.unitIds[0] ?? 0) - (b.unitIds[0] ?? 0)
  );
}

export async function readEmployment(store: Reader, personId: string): Promise<Employment[]> {
  return undeleted(await store.find(employmentRecord, 'personId', personId)).toSorted(oldestFirst);
}

/** Where someone works. */
export type Job = Pick<EmploymentFields, 'facilityId' | 'unitIds'>;

/** For the one spell at a facility that a staff record implies. */
export const spellIdAt = (personId: string, facilityId: number): string =>
  derivedId(personId, `employment ${facilityId}`);

export function newSpell(
  staff: PersonFields,
  { facilityId, ...given }: Job & Partial<EmploymentFields> & { id: string },
): EmploymentFields {
  const undated = { startDate: null, endDate: null, startAssumed: false, endAssumed: false };
  return { ...about(staff, facilityId), ...undated, category: staff.staffCategory ?? null, ...given };
}

export function describeJob({ facilityId, unitIds }: Job, places: Places): string {
  return [places.facilityName(facilityId) || 'Another facility', unitNames(unitIds, places)].filter(Boolean).join(': ');
}

export function sameUnits(a: readonly number[], b: readonly number[]): boolean {
  return a.every((id) => b.includes(id)) && b.every((id) => a.includes(id));
}

export function worksDuring({ startDate, endDate }: EmploymentFields, { from, to }: DateRange): boolean {
  return (startDate ?? to) <= to && (endDate ?? from) >= from;
}

/** Where they worked on a day. After they left it is where they worked last, and before they came, first. */
export function spellsAround<Spell extends EmploymentFields>(spells: readonly Spell[], day: string): Spell[] {
  const on = (date: string): Spell[] => spells.filter((spell) => worksDuring(spell, { from: date, to: date }));
  const holding = on(day);
  // The day of an undated change is in both spells, and belongs to the later.
  const lasting = holding.filter(({ endDate, endAssumed }) => !endAssumed || endDate !== day);
  if (holding.length > 0) return lasting.length > 0 ? lasting : holding;
  const ends = spells.flatMap(({ endDate }) => (endDate && endDate < day ? endDate : []));
  const starts = spells.flatMap(({ startDate }) => startDate ?? []);
  return on(ends.toSorted().at(-1) ?? starts.toSorted()[0] ?? day);
}

/** Their first unit at a facility on a day. Undefined if they have never worked there. */
export function unitOn(
  spells: readonly EmploymentFields[],
  facilityId: number,
  day: string,
): number | null | undefined {
  const there = spells.filter((spell) => spell.facilityId === facilityId);
  const [spell] = spellsAround(there.toSorted(oldestFirst), day);
  return spell && (spell.unitIds[0] ?? null);
}
