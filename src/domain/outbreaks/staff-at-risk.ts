import type { DateRange } from '../core/date-range';
import { worksDuring, type EmploymentFields } from '../employment/employment';
import type { Link } from './link';
import { covers, type OutbreakFields } from './outbreak';

/** The ill, and everyone employed in its area on any of these days. Someone with no unit works throughout. */
export function countStaffAtRisk(
  outbreak: OutbreakFields,
  span: DateRange,
  spells: readonly EmploymentFields[],
  links: readonly Link[],
): number {
  const isExposed = ({ facilityId, unitIds }: EmploymentFields): boolean =>
    facilityId === outbreak.facilityId &&
    (unitIds.length === 0 || unitIds.some((unitId) => covers(outbreak, { facilityId, unitId })));
  const employed = spells.filter((spell) => isExposed(spell) && worksDuring(spell, span));
  const ill = links.filter(({ personType }) => personType === 'Staff');
  return new Set([...employed, ...ill].map(({ personId }) => personId)).size;
}
