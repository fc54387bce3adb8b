import { facilitiesOf, unitsOf, type Person } from '../people/person';
import type { Places } from '../places/places';
import { dateIn } from '../time/calendar';
import { newSpell, spellIdAt, type EmploymentFields, type Job } from './employment';

/** What a staff record from release 0.1.0, which kept no employment, says of it. */

export function undatedJobs(staff: Person): Job[] {
  return (staff.status === 'C' ? facilitiesOf(staff) : []).map((facilityId) => ({
    facilityId,
    unitIds: facilityId === staff.facilityId ? unitsOf(staff) : [],
  }));
}

/** Nobody gave a start. But whoever was added after an outbreak had counted the staff list was not at risk in it. */
export function undatedSpells(
  staff: Person,
  outbreaks: readonly { facilityId: number; created: string; staffOnRoster?: number | null }[],
  places: Places,
): EmploymentFields[] {
  return undatedJobs(staff).map((job) => {
    const cameLater = outbreaks.some(
      (outbreak) =>
        outbreak.facilityId === job.facilityId && outbreak.created < staff.created && Boolean(outbreak.staffOnRoster),
    );
    const startDate = cameLater ? dateIn(staff.created, places.timeZone(job.facilityId)) : null;
    return newSpell(staff, { ...job, id: spellIdAt(staff.id, job.facilityId), startDate, startAssumed: cameLater });
  });
}
