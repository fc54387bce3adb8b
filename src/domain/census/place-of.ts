import type { Reader } from '../core/store';
import { readEmployment, spellsAround, unitOn, type EmploymentFields } from '../employment/employment';
import { ownAndFollowed, type AboutPerson } from '../people/about-person';
import { personRecord } from '../people/person';
import type { Place, Places } from '../places/places';
import { addDays, dateIn } from '../time/calendar';
import { readStays, stayOn, type Stay } from './stay';

/** The day on which an instant falls, by the clock of the facility where a resident then was. */
export function dayOfInstant(stays: readonly Stay[], instant: string, places: Places): string {
  const dayAt = (stay: Stay | undefined): string => dateIn(instant, places.timeZone(stay?.facilityId ?? 0));
  // They cannot have been transferred before that day had begun at both facilities.
  const toCome = stays.findIndex((stay, index) =>
    [stay, stays[index - 1] ?? stay].some((each) => stay.date > dayAt(each)),
  );
  const at = stays.findLastIndex(({ presence }, index) => presence !== 'gone' && (toCome < 0 || index < toCome));
  const [day, next] = [dayAt(stays[Math.max(at, 0)]), stays.slice(at + 1).find(({ presence }) => presence !== 'gone')];
  // After a transfer westward, it can still be the day before there.
  return at >= 0 && next && next.date <= day ? addDays(next.date, -1) : day;
}

/** The record, with as much of the stay's place as it holds. Every facility that they were at from then on sees it. */
export function placedAt<Row extends AboutPerson>(record: Row, stay: Stay, stays: readonly Stay[]): Row {
  const { facilityId, unitId, bedId, position } = stay;
  const seenAt = new Set([
    ...record.followedTo,
    record.facilityId,
    ...stays.slice(position).map((each) => each.facilityId),
  ]);
  return {
    ...record,
    facilityId,
    ...('unitId' in record && { unitId }),
    ...('bedId' in record && { bedId }),
    followedTo: [...seenAt].filter((id) => id !== facilityId),
  };
}

/** A staff member's record, on their unit of that day. Every facility where they worked from then on sees it. */
export function placedAtWork<Row extends AboutPerson>(
  record: Row,
  day: string,
  spells: readonly EmploymentFields[],
): Row {
  const unitId = unitOn(spells, record.facilityId, day);
  const since = spells.filter(({ endDate }) => (endDate ?? day) >= day).map((spell) => spell.facilityId);
  return {
    ...record,
    ...('unitId' in record && unitId !== undefined && { unitId }),
    followedTo: [...new Set([...record.followedTo, ...since])].filter((id) => id !== record.facilityId),
  };
}

/** Nobody chooses the facility of a dose, so it is one where they worked that day. */
export function givenAtWork<Row extends AboutPerson>(dose: Row, day: string, spells: readonly EmploymentFields[]): Row {
  const worked = spellsAround(spells, day).map((spell) => spell.facilityId);
  const facilityId = worked.length === 0 || worked.includes(dose.facilityId) ? dose.facilityId : Math.min(...worked);
  return placedAtWork({ ...dose, facilityId, followedTo: ownAndFollowed(dose) }, day, spells);
}

/** For a record that is new, or has a new date. */
export async function placedOn<Row extends AboutPerson & Partial<Place>>(
  record: Row,
  day: string,
  store: Reader,
  atWork = placedAtWork,
): Promise<Row> {
  if (record.personType === 'Client') {
    const stays = await readStays(store, record.personId);
    const stay = stayOn(stays, day);
    return stay ? placedAt(record, stay, stays) : record;
  }
  // Someone who had left when they were added may have a unit but no employment.
  const staff = record.unitId === null ? await store.get(personRecord, record.personId) : undefined;
  const listed = staff?.facilityId === record.facilityId ? { ...record, unitId: staff.unitId } : record;
  return atWork(listed, day, await readEmployment(store, record.personId));
}
