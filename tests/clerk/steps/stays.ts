import assert from 'node:assert';
import { newId, residentForm, stayForm } from '../forms';
import { standing } from '../model/book';
import { earliest, latest, plus } from '../model/calendar';
import { endFact, endStoppedCourses, giveBack, redateEnding } from '../model/endings';
import { todayAt } from '../model/homes';
import { ENDINGS, isAway, makeSense, PLACINGS, spellsOf, withStays } from '../model/stays';
import { someBed, someDay, someFact, todayFor } from './choices';

const someResident = (scene, test = () => true) => someFact(scene, 'people', (each) => !each.isStaff && test(each));

export function keepStays(book, person, stays) {
  assert(stays && makeSense(stays), 'The product accepted stays that cannot be true');
  // An ending that is now the first stay keeps the place where it happened.
  stays[0].place = spellsOf(person.stays).find(({ stay }) => stay === stays[0])?.place ?? stays[0].place;
  person.stays = stays;
  for (const { place } of stays) if (place) book.wentLive[place.facilityId] ??= todayAt(book, place.facilityId);
}

export function admitAt(scene, facilityId, daysAgo) {
  const { book, dice } = scene;
  const person = { id: newId(book), isStaff: false, stays: [], jobs: [] };
  const place = dice.chance(0.05) ? { facilityId, unitId: null, bedId: null } : someBed(scene, person, facilityId);
  const date = plus(todayAt(book, facilityId), -(daysAgo ?? 0));
  const stay = { kind: 'admit', date, place, undated: daysAgo === undefined, entered: book.now };
  return {
    send: residentForm(person, stay),
    person,
    makes: [{ facts: () => person.stays, query: ['stays.list', { id: person.id }] }],
    note() {
      book.people.push(person);
      keepStays(book, person, [stay]);
    },
  };
}

/** Whatever happened before an undated admission shows that they were here by then. */
const madeRoomFor = ({ kind, date }, stays) =>
  stays.map((stay, at) =>
    stay.undated && (at === 0 ? kind !== 'admit' : kind === 'death') && stay.date > date ? { ...stay, date } : stay,
  );

function openFacts({ book, dice }, person) {
  const theirs = (kind, isOpen) =>
    dice.some(
      standing(book[kind]).filter((fact) => fact.person === person && isOpen(fact)),
      0.6,
    );
  return {
    cases: theirs('cases', ({ outcome }) => !outcome),
    courses: theirs('courses', ({ ending }) => !ending),
    precautions: theirs('precautions', ({ end }) => end === null),
  };
}

const idsOf = (facts) => facts.map(({ id }) => id);

/** Tries a few people and days for one that makes sense, and now and then sends one that does not. */
function recording(kind, { until } = {}) {
  function attempt(scene) {
    const { book, dice } = scene;
    const away = kind === 'return' && someResident(scene, isAway);
    const person = away || someResident(scene);
    const date = latest(someDay(scene, person), away && away.stays.at(-1).date);
    const spells = spellsOf(person.stays);
    const then = (spells.findLast((spell) => spell.date <= date) ?? spells[0]).place;
    const { facilityId } = then;
    const goesTo = { move: facilityId, transfer: 3 - facilityId, admit: dice.pick([facilityId, 1, 2]) }[kind];
    const stay = {
      id: newId(book),
      kind,
      date,
      place: goesTo ? someBed(scene, person, goesTo) : then,
      entered: book.now,
    };
    const endDate = earliest(plus(date, dice.between(0, 6)), todayFor(book, person));
    const added = until ? [stay, { kind: until, date: endDate, entered: book.now }] : [stay];
    const stays = withStays(madeRoomFor(stay, person.stays), ...added);
    const from = stays && spellsOf(stays).find((spell) => spell.stay === stay).from;
    return { person, added, stays, isNoChange: kind === 'move' && from?.bedId === stay.place.bedId };
  }
  return (scene) => {
    const { book, dice } = scene;
    if (kind === 'return' && !someResident(scene, isAway) && dice.chance(0.8)) return undefined;
    let tried = attempt(scene);
    for (let tries = dice.chance(0.05) ? 0 : 8; tries > 0 && !tried.stays; tries--) tried = attempt(scene);
    if (!tried.stays && dice.chance(0.7)) return undefined;
    const { person, added, stays, isNoChange } = tried;
    const [stay, end] = added;
    const open = ENDINGS.includes(kind) ? openFacts(scene, person) : {};
    const ending = open.cases && {
      endCaseIds: idsOf(open.cases),
      endTreatmentIds: idsOf(open.courses),
      endPrecautionIds: idsOf(open.precautions),
    };
    return {
      send: stayForm(person, stay, { until: end?.date, ...ending }),
      note() {
        if (isNoChange) return;
        keepStays(book, person, stays);
        for (const [sort, facts] of Object.entries(open))
          for (const fact of facts) endFact(book, sort, fact, stay, stay.date);
        if (ending) endStoppedCourses(book, person, stay);
      },
    };
  };
}

function someStay(scene) {
  const person = someResident(scene, ({ stays }) => stays.length > 1 || scene.dice.chance(0.2));
  return [person, person && scene.dice.pick(person.stays.filter(({ id }) => id))];
}

function redateStay(scene) {
  const { book, dice } = scene;
  const [person, stay] = someStay(scene);
  if (!stay) return undefined;
  const at = person.stays.indexOf(stay);
  const wanted = earliest(plus(stay.date, dice.between(-8, 8)), todayFor(book, person));
  const between = earliest(latest(wanted, person.stays[at - 1]?.date), person.stays[at + 1]?.date);
  const date = dice.chance(0.8) ? between : wanted;
  return {
    send: ['stay.correct', { id: stay.id, date }],
    note() {
      const isMoved = date !== stay.date;
      // Given another date, it is no longer one that was entered as it happened.
      Object.assign(stay, { undated: false }, isMoved && { date, entered: 0 });
      const others = person.stays.toSpliced(at, 1);
      keepStays(book, person, date === between ? person.stays : withStays(others, stay));
      if (isMoved) redateEnding(book, stay, date);
      if (ENDINGS.includes(stay.kind)) endStoppedCourses(book, person, stay);
    },
  };
}

function correctPlace(scene) {
  const [person, stay] = someStay(scene);
  if (!PLACINGS.includes(stay?.kind)) return undefined;
  const place = someBed(scene, person, scene.dice.chance(0.7) ? stay.place.facilityId : undefined);
  return {
    send: ['stay.correct', { id: stay.id, ...place }],
    note() {
      stay.place = place;
      keepStays(scene.book, person, person.stays);
    },
  };
}

function deleteStay(scene) {
  const [person, stay] = someStay(scene);
  if (!stay) return undefined;
  const spells = spellsOf(person.stays);
  const next = spells.slice(person.stays.indexOf(stay)).find(({ state }) => state !== 'away');
  // A leave that never happened had no return either.
  const gone = [stay, stay.kind === 'leave' && next?.kind === 'return' && next.stay];
  const left = person.stays.filter((each) => !gone.includes(each));
  if (!makeSense(left) && scene.dice.chance(0.8)) return undefined;
  return {
    send: ['stay.delete', { id: stay.id }],
    note() {
      keepStays(scene.book, person, left);
      giveBack(scene.book, stay);
    },
  };
}

export const staySteps = {
  admit: [2, (scene) => admitAt(scene, scene.dice.pick([1, 2]), scene.dice.between(0, 20))],
  'admit with no date': [1, (scene) => admitAt(scene, scene.dice.pick([1, 2]))],
  readmit: [3, recording('admit')],
  'enter a past stay': [1, recording('admit', { until: 'discharge' })],
  leave: [3, recording('leave')],
  'leave and return': [2, recording('leave', { until: 'return' })],
  return: [3, recording('return')],
  move: [5, recording('move')],
  transfer: [5, recording('transfer')],
  'transfer out': [1, recording('transferOut')],
  discharge: [3, recording('discharge')],
  die: [3, recording('death')],
  'redate a stay': [5, redateStay],
  "correct a stay's place": [3, correctPlace],
  'delete a stay': [3, deleteStay],
};
