import { distinct, standing } from './book';
import { isWithin } from './calendar';
import { jobsAround, jobsOn } from './employment';
import { facilitiesIn, isAsked } from './homes';
import { percentOf } from './statistics';
import { spellsOf } from './stays';
import { daysAsked, isOfType, placeKeys, tally } from './tally';
import { isKnownAt, placeOf } from './whereabouts';

const dosesIn = (book, { from, to }) => standing(book.doses).filter(({ date }) => isWithin(date, from, to));

const placesOfWork = (jobs) =>
  jobs.flatMap(({ facilityId, unitIds }) => [null, ...unitIds].map((unitId) => ({ facilityId, unitId })));

/** A staff member's dose counts at any place where they worked that day, and first where it was filed. */
function givenAt(dose) {
  const { person, date, filedAt } = dose;
  if (person.jobs.length === 0) return [placeOf(dose, date)];
  const whereFiled = { jobs: person.jobs.filter(({ facilityId }) => facilityId === filedAt) };
  const places = placesOfWork(jobsAround(jobsOn(person, date).length > 0 ? person : whereFiled, date));
  return [...places.filter(({ facilityId }) => facilityId === filedAt), ...places];
}

export function immunizationRates(book, census, question) {
  const marks = dosesIn(book, question).flatMap((dose) => {
    const { person, date, vaccine, product, declined } = dose;
    const place = givenAt(dose).find((each) => isAsked(question, each));
    if (!place || !isOfType(question, person)) return [];
    const group = {
      immunizationType: vaccine,
      vaccineType: declined ? 'Declined' : product,
      clientType: person.isStaff ? 'Staff' : 'Resident',
      facility: placeKeys.facility(place),
    }[question.groupBy];
    return { day: date, person, group };
  });
  return tally(book, census, question, marks);
}

/** Where they lived or worked at the end of a day, on leave or not. With `atAnyTime`, earlier in that day too. */
function belongsAt(person, day, atAnyTime) {
  if (person.isStaff) return placesOfWork(jobsOn(person, day));
  const spells = spellsOf(person.stays).filter(({ date }) => date <= day);
  const woke = spells.findLastIndex(({ date }) => date < day);
  // The day of a move within a facility is the new unit's.
  const movedOn = ({ place }, next) => next && next.state !== 'gone' && next.place.facilityId === place.facilityId;
  return spells
    .slice(atAnyTime ? Math.max(woke, 0) : -1)
    .flatMap((spell, at, all) => (spell.state === 'gone' || movedOn(spell, all[at + 1]) ? [] : spell.place));
}

export function coverage(book, _, question) {
  const days = daysAsked(book, question);
  const wasThere = (person, day) =>
    belongsAt(person, day, !question.activeOnly).some((place) => isAsked(question, place));
  const people = standing(book.people).filter(
    (person) =>
      isOfType(question, person) && (question.activeOnly ? days.slice(-1) : days).some((day) => wasThere(person, day)),
  );
  const doses = dosesIn(book, question).filter(
    (dose) => people.includes(dose.person) && isKnownAt(facilitiesIn(question), dose, dose.date),
  );
  const rows = {};
  for (const vaccine of distinct(doses.map((dose) => dose.vaccine))) {
    for (const who of ['Residents', 'Staff']) {
      const theirs = (person) => doses.filter((dose) => dose.person === person && dose.vaccine === vaccine);
      const all = people.filter(({ isStaff }) => isStaff === (who === 'Staff'));
      const covered = all.filter((person) => theirs(person).some(({ declined }) => !declined)).length;
      const declined = all.filter((person) => theirs(person).length > 0).length - covered;
      rows[`${vaccine}: ${who}`] = { covered, declined, people: all.length, percent: percentOf(covered, all.length) };
    }
  }
  return rows;
}
