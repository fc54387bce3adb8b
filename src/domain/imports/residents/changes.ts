import { stayLabel, type StayFields } from '../../census/stay';
import { invalid } from '../../core/problem';
import type { Places } from '../../organization/places';
import type { Person } from '../../people/person';
import type { Remark } from '../report';
import { describePerson, identityDifferences } from './identity';
import type { Resident } from './read-resident';

/** What a row changes about someone already here. What the row does not say is kept. */
export function changesTo(
  person: Person,
  resident: Resident,
  places: Places,
  stays: readonly StayFields[],
): { changes: Resident; notes: Remark[] } {
  if (resident.facilityId !== person.facilityId) {
    const where = places.facilityName(person.facilityId);
    throw invalid({ facility: `This person is at ${where}, and an import moves nobody between facilities.` });
  }
  const wanted = { ...resident };
  const notes: Remark[] = [];

  // A file's only id fills a gap, but never replaces an id from another system.
  if (resident.patientId === resident.externalId && person.patientId) delete wanted.patientId;
  const hasOwnExternalId = person.externalId && person.externalId !== person.patientId;
  if (hasOwnExternalId) delete wanted.externalId;
  if (resident.gender === 'UNKNOWN' && person.gender) delete wanted.gender;

  // The command would undo these, and each import would then save the same edit again.
  if (person.dateOfDeath && wanted.status && wanted.status !== 'D') {
    notes.push({ field: 'status', message: `The status was kept: this person died on ${person.dateOfDeath}.` });
    delete wanted.status;
  }
  // An old roster must not undo what a nurse has recorded since.
  const latest = stays.at(-1);
  const wasThere = stays
    .slice(0, -1)
    .some(({ unitId, bedId }) => (wanted.unitId ?? unitId) === unitId && (wanted.bedId ?? bedId) === bedId);
  const differs = (['status', 'unitId', 'bedId'] as const).some(
    (field) => (wanted[field] ?? person[field]) !== person[field],
  );
  if (latest && !latest.dateAssumed && !person.dateOfDeath && wasThere && differs && (wanted.status ?? 'C') === 'C') {
    notes.push({
      message: `The place and status were kept: the row is from before "${stayLabel(latest)}" on ${latest.date}.`,
    });
    for (const field of ['status', 'unitId', 'bedId'] as const) delete wanted[field];
  }
  const isCurrent = (wanted.status ?? person.status) === 'C';
  if (!isCurrent) delete wanted.bedId;

  if (isCurrent && person.bedId && !wanted.bedId && wanted.unitId && wanted.unitId !== person.unitId) {
    notes.push({
      field: 'unit',
      message: `The bed ${places.location(person)} was kept: the row names another unit, but no bed there.`,
    });
    delete wanted.unitId;
  }
  if (identityDifferences(resident, person) > 0) {
    notes.push({ message: `The name or birth date changes. It was ${describePerson(person)}.` });
  }

  const changed = Object.entries(wanted).filter(
    ([field, value]) => value !== undefined && value !== Reflect.get(person, field),
  );
  return { changes: Object.fromEntries(changed), notes };
}
