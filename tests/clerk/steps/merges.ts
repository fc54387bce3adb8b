import { courseForm, doseForm, newId } from '../forms';
import { standing } from '../model/book';
import { daysFrom, earliest, plus } from '../model/calendar';
import { openJudgement } from '../model/criteria';
import { changesBy, mergeCases, mergePeople, undoMerge } from '../model/merges';
import { isAway } from '../model/stays';
import { about, facilityOf, someFact, todayFor } from './choices';
import { admitAt, keepStays } from './stays';

/** Someone who is here already, or away, or has left, is admitted as a new person. */
function admitAgain(scene) {
  const { book, dice } = scene;
  const twin = someFact(scene, 'people', isAway) ?? someFact(scene, 'people', ({ isStaff }) => !isStaff);
  const today = todayFor(book, twin);
  const date = earliest(plus(twin.stays.at(-1).date, dice.between(-2, 8)), today);
  const facilityId = dice.chance(0.8) ? facilityOf(twin) : 3 - facilityOf(twin);
  const step = admitAt(scene, facilityId, dice.chance(0.2) ? undefined : daysFrom(date, today).length - 1);
  Object.assign(step.person, { twin });
  return step;
}

const twinOf = (book, person) => standing(book.people).find((other) => other.twin === person || person.twin === other);

/** The same dose or course, on the person's other record. */
function enterTwice(scene) {
  const { book, dice } = scene;
  const [kind, form] = dice.pick([
    ['doses', doseForm],
    ['courses', courseForm],
  ]);
  const original = someFact(scene, kind, ({ person, follows }) => twinOf(book, person) && !follows);
  if (!original) return undefined;
  const unlinked = { case: undefined, timeOut: null, planned: null, ending: null };
  const copy = { ...original, ...unlinked, ...about(scene, twinOf(book, original.person), newId(book)) };
  return {
    send: form(book, copy),
    note() {
      book[kind].push(copy);
      if (kind === 'courses') openJudgement(book, copy);
    },
  };
}

const describe = ({ kind, date, place, undated, entered }) => JSON.stringify([kind, date, place, undated, entered]);

const listsOf = (...people) =>
  people.map((person) => ({ facts: () => person.stays, query: ['stays.list', { id: person.id }] }));

function mergeTwoPeople(scene) {
  const { book, dice } = scene;
  const first =
    (dice.chance(0.7) && someFact(scene, 'people', (each) => twinOf(book, each))) || someFact(scene, 'people');
  const alike = (each) => each !== first && each.isStaff === first.isStaff;
  const [kept, other] = dice.shuffled([first, twinOf(book, first) ?? someFact(scene, 'people', alike)]);
  if (!kept || !other) return undefined;
  return {
    send: ['person.merge', { id: kept.id, otherId: other.id }],
    makes: kept.isStaff ? [] : listsOf(kept),
    note() {
      const changes = changesBy(book, () => mergePeople(book, kept, other));
      if (!kept.isStaff) keepStays(book, kept, kept.stays);
      book.merges.push({ of: 'person', kept, other, changes, stays: kept.stays.map(describe) });
    },
  };
}

function mergeTwoCases(scene) {
  const { book } = scene;
  const repeats = (a) => (b) => a !== b && a.person === b.person && a.site === b.site;
  const kept = someFact(scene, 'cases', (each) => standing(book.cases).some(repeats(each)));
  const other = kept && someFact(scene, 'cases', repeats(kept));
  return (
    other && {
      send: ['case.merge', { id: kept.id, otherId: other.id }],
      note() {
        const changes = changesBy(book, () => mergeCases(book, kept, other));
        book.merges.push({ of: 'case', kept, other, changes, stays: [] });
      },
    }
  );
}

const undoing = (of) => (scene) => {
  const { book } = scene;
  const merge = book.merges.at(-1);
  if (merge?.of !== of) return undefined;
  const { kept, other, stays } = merge;
  // No rule says which record a stay that has been corrected since belongs to.
  if (!stays.every((stay) => kept.stays.map(describe).includes(stay))) return undefined;
  return {
    send: [`${of}.unmerge`, { id: kept.id, otherId: other.id }],
    makes: of === 'case' || kept.isStaff ? [] : listsOf(kept, other),
    note() {
      undoMerge(book, merge);
      book.merges.pop();
    },
  };
};

export const mergeSteps = {
  'admit someone twice': [3, admitAgain],
  'enter a dose or course twice': [2, enterTwice],
  'merge people': [3, mergeTwoPeople],
  'merge cases': [4, mergeTwoCases],
  'undo a merge of people': [4, undoing('person')],
  'undo a merge of cases': [4, undoing('case')],
};
