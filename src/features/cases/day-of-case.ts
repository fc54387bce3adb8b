import type { CaseFields } from '../../domain/case-record/case';
import { daysBetween } from '../../domain/time/calendar';
import { todayAt, type Workplace } from '../../ui/workplace';

/** Such as "Day 3". The onset is day 1, by the facility's calendar. */
export function dayOfCase({ onsetDate, facilityId }: CaseFields, workplace: Workplace): string {
  return `Day ${daysBetween(onsetDate, todayAt(workplace, facilityId)) + 1}`;
}
