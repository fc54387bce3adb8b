import { dayAt, isWithin } from './calendar';
import { atWork, workplaceOf } from './employment';
import { FACILITIES, facilitiesIn, isAsked, todayAt, zones } from './homes';
import { ENDINGS, spellsOf } from './stays';

/** Where a resident slept, if in the home. */
export function nightOf(person, day) {
  const spell = spellsOf(person.stays).findLast(({ date }) => date <= day);
  return spell?.state === 'in' ? spell.place : undefined;
}

/** Every place in the home where a resident spent part of a day, in order. */
export function placesOn(person, day) {
  const spells = spellsOf(person.stays);
  const woke = spells.findLast(({ date }) => date < day);
  return [woke, ...spells.filter(({ date }) => date === day)].flatMap((spell) =>
    spell?.state === 'in' ? spell.place : [],
  );
}

/** One place for each facility that they were in that day, the later facility last. */
export function homesOn(person, day) {
  const [first] = person.stays;
  // Nobody said when they came, so they were here already.
  const wasHere = day <= first.date && (first.undated || ENDINGS.includes(first.kind));
  const places = [...(wasHere ? [first.place] : []), ...placesOn(person, day)];
  return places.filter((place, at) => !places.slice(at + 1).some(({ facilityId }) => facilityId === place.facilityId));
}

/** Where a case, result, course or dose of this date belongs. */
export function placeOf(fact, day) {
  if (fact.person.isStaff) return workplaceOf(fact, day);
  const cameAfter = ({ kind, date, place, stay }) =>
    ['move', 'transfer'].includes(kind) &&
    date === day &&
    stay.entered > fact.dated &&
    dayAt(stay.entered, zones[place.facilityId]) === date;
  const spells = spellsOf(fact.person.stays);
  return (spells.findLast((spell) => spell.date <= day && spell.state !== 'gone' && !cameAfter(spell)) ?? spells[0])
    .place;
}

/**
 * Where a day of a case, course or precaution is spent, among the facilities that a question is about. What began on
 * the day of a transfer is the receiving facility's alone.
 */
export function spentAt(question, fact, day, firstDay, begunOn = firstDay) {
  if (fact.person.isStaff) return atWork(fact, facilitiesIn(question), day, firstDay);
  const homes = homesOn(fact.person, day);
  const isItsOwn = (place) =>
    day > firstDay || place === homes.at(-1) || place.facilityId === placeOf(fact, begunOn).facilityId;
  return homes.findLast((place) => facilitiesIn(question).includes(place.facilityId) && isItsOwn(place));
}

export const countsThere = (book, question, place, day) =>
  Boolean(place) && isAsked(question, place) && day <= todayAt(book, place.facilityId);

/** Whether they had died or left these facilities by the end of a day, or were still to come. */
export function wasNoResident({ isStaff, stays }, day, facilityIds = FACILITIES) {
  if (isStaff) return false;
  const spell = spellsOf(stays).findLast(({ date }) => date <= day);
  if (!spell) return stays[0].kind === 'admit' && !stays[0].undated;
  return spell.state === 'gone' || !facilityIds.includes(spell.place.facilityId);
}

/** A report on some facilities knows a fact, unless it began at another after the person had left them. */
export function isKnownAt(facilityIds, fact, date) {
  const spells = spellsOf(fact.person.stays);
  const since = spells.filter(
    (spell, at) => (spell.state !== 'gone' || spell.date === date) && (spells[at + 1]?.date ?? '9') > date,
  );
  const jobs = fact.person.jobs.filter(({ to }) => isWithin(date, null, to));
  const places = [placeOf(fact, date), ...since.map(({ place }) => place), ...jobs];
  return places.some(({ facilityId }) => facilityIds.includes(facilityId));
}
