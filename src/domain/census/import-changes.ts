import type { Person } from '../people/person';
import type { Resident } from '../people-in-files/read-resident';
import type { Places } from '../places/places';
import type { Remark } from '../spreadsheets/row';
import { stayLabel, type StayFields } from './stay';

/** What a row changes about someone already here. What the row does not say is kept. */
export function changesTo(
  person: Person,
  resident: Resident,
  places: Places,
  { stays, isLatestByHand }: { stays: readonly StayFields[]; isLatestByHand: boolean },
): { changes: Resident; leftOut: Remark[] } {
  const wanted = { ...resident };
  const leftOut: Remark[] = [];

  // A file's only id fills a gap, but never replaces an id from another system.
  if (resident.patientId === resident.externalId && person.patientId) delete wanted.patientId;
  const hasOwnExternalId = person.externalId && person.externalId !== person.patientId;
  if (hasOwnExternalId && resident.patientId === resident.externalId) delete wanted.externalId;
  if (resident.gender === 'UNKNOWN' && person.gender) delete wanted.gender;

  // The command would undo these, and each import would then save the same edit again.
  if (person.dateOfDeath && wanted.status && wanted.status !== 'D') {
    leftOut.push({ field: 'status', message: `The status was kept: this person died on ${person.dateOfDeath}.` });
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
  if (latest && isLatestByHand && !person.dateOfDeath && wasThere && differs && (wanted.status ?? 'C') === 'C') {
    leftOut.push({
      message: `The place and status were kept: the row is from before "${stayLabel(latest, stays)}" on ${latest.date}.`,
    });
    for (const field of ['status', 'unitId', 'bedId'] as const) delete wanted[field];
  }
  const isCurrent = (wanted.status ?? person.status) === 'C';
  if (!isCurrent) delete wanted.bedId;
  // A stay that ends keeps the place of the one before it.
  if (!isCurrent && wanted.unitId && wanted.unitId !== person.unitId) {
    leftOut.push({ field: 'unit', message: `"${places.unitName(wanted.unitId)}" was left out: they have left.` });
    delete wanted.unitId;
  }

  if (isCurrent && person.bedId && !wanted.bedId && wanted.unitId && wanted.unitId !== person.unitId) {
    leftOut.push({
      field: 'unit',
      message: `The bed ${places.location(person)} was kept: the row names another unit, but no bed there.`,
    });
    delete wanted.unitId;
  }

  const changed = Object.entries(wanted).filter(
    ([field, value]) => value !== undefined && value !== Reflect.get(person, field),
  );
  return { changes: Object.fromEntries(changed), leftOut };
}
