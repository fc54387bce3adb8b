import { standing } from '../model/book';
import { DAY, earliest, HOUR, midnightBefore, plus } from '../model/calendar';
import { bedOn, FACILITIES, todayAt, unitsAt, zones } from '../model/homes';
import { deathOf, spellsOf } from '../model/stays';

/** Choices that several steps make. They favour the days on which something else happened. */

export const facilityOf = (person) => person.main ?? spellsOf(person.stays).at(-1).place.facilityId;

export const todayFor = (book, person) => todayAt(book, facilityOf(person));

export function someDay({ book, dice }, person) {
  const today = person ? todayFor(book, person) : todayAt(book, 2);
  const eventful = person?.isStaff ? person.jobs.map(({ to }) => to) : person?.stays.map(({ date }) => date);
  const near = dice.chance(0.3) && dice.pick(eventful ?? []);
  if (near) return earliest(plus(near, dice.pick([-3, -1, 0, 0, 0, 1])), today);
  return plus(today, -dice.pick([0, 0, 1, 2, dice.between(0, 10), dice.between(0, 25)]));
}

/** Mostly one on which they were alive. */
export function someDayOfLife(scene, person) {
  const [day, died] = [someDay(scene, person), deathOf(person)];
  return died && day > died && scene.dice.chance(0.9) ? plus(died, -scene.dice.between(0, 6)) : day;
}

/** Often close to midnight at one facility or the other. */
export function someTimeOn({ dice }, day) {
  const midnight = midnightBefore(day, zones[dice.pick(FACILITIES)]);
  return midnight + dice.pick([0, HOUR / 2, DAY - HOUR / 2, dice.between(1, 23) * HOUR, 9 * HOUR]);
}

export function someUnit({ dice }, facilityId = dice.pick(FACILITIES)) {
  return { facilityId, unitId: dice.pick(unitsAt[facilityId]) };
}

/** Each resident has a bed of their own on every unit, but now and then asks for another's. */
export function someBed(scene, person, facilityId) {
  const place = someUnit(scene, facilityId);
  const at = scene.book.people.indexOf(person);
  const own = at < 0 ? scene.book.people.length : at;
  return { ...place, bedId: bedOn(place.unitId, own + Number(scene.dice.chance(0.04))) };
}

export const someFact = ({ book, dice }, kind, test = () => true) => dice.pick(standing(book[kind]).filter(test));

export const somePerson = (scene) => someFact(scene, 'people', ({ isStaff }) => !isStaff || scene.dice.chance(0.5));

/** What every record about a person begins with. `dated` is when it was last given its date. */
export const about = ({ book }, person, id, parent) => ({
  id,
  person,
  dated: book.now,
  filedAt: parent?.filedAt ?? person.main,
});

/** The step that deletes one fact of a kind. */
export const deleting = (kind, command, after) => (scene) => {
  const fact = someFact(scene, kind);
  return (
    fact && {
      send: [command, { id: fact.id }],
      note() {
        fact.deleted = true;
        after?.(scene.book, fact);
      },
    }
  );
};
