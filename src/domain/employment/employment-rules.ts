import type { CommandContext } from '../core/command';
import { check, renameErrors } from '../core/problem';
import { todayAmong } from '../people/about-person';
import { facilitiesOf, type PersonFields } from '../people/person';
import { checkOffered, checkPlace } from '../places/check-place';
import type { EmploymentFields, Job } from './employment';

/** Checks the dates that were given, by the names of their fields. */
export async function checkWorkDates(
  dates: Record<string, string | null | undefined>,
  staff: PersonFields,
  context: CommandContext,
  facilityId = staff.facilityId,
): Promise<void> {
  const given = Object.entries(dates).flatMap(([field, date]) => (date ? { field, date } : []));
  if (given.length === 0) return;
  const { dateOfBirth, dateOfDeath } = staff;
  const today = await todayAmong([facilityId, ...facilitiesOf(staff)], context);
  const fault = (date: string): string | false =>
    (date > today && 'Date cannot be in the future') ||
    (dateOfBirth !== null && date < dateOfBirth && 'Date cannot be before the date of birth') ||
    (dateOfDeath !== null && date > dateOfDeath && 'Date cannot be after the date of death');
  check(Object.fromEntries(given.map(({ field, date }) => [field, fault(date)])));
}

export function checkOrder({ startDate, endDate }: Pick<EmploymentFields, 'startDate' | 'endDate'>): void {
  check({ endDate: startDate && endDate && endDate < startDate && 'The last day cannot be before the first' });
}

/** An archived unit may be named in a spell that is over. */
export async function checkUnits(
  { facilityId, unitIds }: Job,
  context: CommandContext,
  isCurrent = true,
): Promise<void> {
  for (const unitId of unitIds) {
    const place = { facilityId, unitId, bedId: null };
    await checkPlace(place, context).catch(renameErrors(() => 'unitIds'));
    if (isCurrent) await checkOffered(place, context).catch(renameErrors(() => 'unitIds'));
  }
}
