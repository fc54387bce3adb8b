import { courseFields, courseForm, newId, timeOutForm } from '../forms';
import { standing } from '../model/book';
import { daysFrom, earliest, plus } from '../model/calendar';
import { openJudgement } from '../model/criteria';
import { cutAtTimeOut, shareEnding } from '../model/endings';
import { classOf, ROUTES } from '../model/entries';
import { about, deleting, someDayOfLife, someFact, somePerson, todayFor } from './choices';

const DRUGS = Object.keys(classOf);
const PRESCRIBERS = ['Prescriber A', 'Prescriber B'];

function someDates({ dice }, start, prophylactic) {
  const end = prophylactic && dice.chance(0.7) ? null : plus(start, dice.between(0, 14));
  const typedDays = dice.chance(0.15) ? dice.between(0, end ? daysFrom(start, end).length : 20) : null;
  return { start, end, typedDays };
}

function prescribe(scene) {
  const { book, dice } = scene;
  // Often it overlaps a course of the same drug.
  const twin = dice.chance(0.15) ? someFact(scene, 'courses') : undefined;
  const infection = !twin && dice.chance(0.7) ? someFact(scene, 'cases') : undefined;
  const person = (twin ?? infection)?.person ?? somePerson(scene);
  const near = twin?.start ?? infection?.onset ?? someDayOfLife(scene, person);
  const prophylactic = dice.chance(0.2);
  const course = {
    ...about(scene, person, newId(book), infection),
    ...someDates(scene, plus(near, dice.pick([-1, 0, 0, 0, 1, 3])), prophylactic),
    case: infection,
    prophylactic,
    drug: twin?.drug ?? dice.pick(DRUGS),
    route: dice.pick(['Oral', 'Oral', ...ROUTES]),
    provider: dice.pick(PRESCRIBERS),
  };
  return {
    send: courseForm(book, course),
    note() {
      book.courses.push(course);
      openJudgement(book, course);
    },
  };
}

function correctCourse(scene) {
  const { book, dice } = scene;
  const course = someFact(scene, 'courses');
  if (!course) return undefined;
  const start = earliest(plus(course.start, dice.pick([-4, -1, 0, 0, 2])), course.timeOut?.date);
  const changes = dice.pick([
    someDates(scene, start, course.prophylactic),
    { drug: dice.pick(DRUGS), provider: dice.pick(PRESCRIBERS) },
    { case: course.case ? undefined : someFact(scene, 'cases', ({ person }) => person === course.person) },
  ]);
  const edited = { ...course, ...changes };
  return {
    send: ['treatment.update', courseFields(book, edited)],
    note() {
      // An end that has been typed since is no longer a time-out's, or a discharge's, to give back.
      if (edited.end !== course.end || edited.typedDays !== course.typedDays)
        Object.assign(edited, { planned: null, ending: null });
      if (edited.start !== course.start || edited.case !== course.case) openJudgement(book, edited);
      Object.assign(course, edited, edited.start !== course.start && { dated: book.now });
    },
  };
}

function noteTimeOut(book, course, timeOut, begun, next) {
  const was = course.timeOut;
  if (was?.decision !== timeOut.decision || was.date !== timeOut.date) {
    Object.assign(course, course.planned, { planned: null });
    course.timeOut = timeOut;
    if (timeOut.decision !== 'continue') cutAtTimeOut(course);
  }
  if (begun && !next) begun.deleted = true;
  if (begun && next) {
    if (next.end !== begun.end) Object.assign(begun, { planned: null, ending: null });
    const start = begun.start === was.date ? timeOut.date : begun.start;
    if (start !== begun.start) openJudgement(book, begun, start);
    Object.assign(
      begun,
      { drug: next.drug, route: next.route, end: next.end },
      start !== begun.start && { start, dated: book.now },
    );
  }
  if (next && !begun) {
    book.courses.push(next);
    shareEnding(book, course, next);
    openJudgement(book, next);
  }
}

const reviewing = (isCorrection) => (scene) => {
  const { book, dice } = scene;
  const course = someFact(
    scene,
    'courses',
    ({ timeOut, start, person }) => Boolean(timeOut) === isCorrection && start <= todayFor(book, person),
  );
  if (!course) return undefined;
  const { person, start, prophylactic, provider } = course;
  const decision = dice.pick(['continue', 'stop', 'narrow', 'changeRoute', course.timeOut?.decision ?? 'narrow']);
  const date = earliest(plus(start, dice.between(1, 5)), todayFor(book, person), (course.planned ?? course).end);
  const begun = standing(book.courses).find(({ follows }) => follows === course);
  const change = {
    narrow: { drug: dice.pick(DRUGS.filter((drug) => drug !== course.drug)), route: course.route },
    changeRoute: { drug: course.drug, route: dice.pick(ROUTES.filter((route) => route !== course.route)) },
  }[decision];
  const next = change && {
    ...about(scene, person, newId(book), course),
    case: course.case,
    prophylactic,
    provider,
    ...change,
    follows: course,
    start: date,
    end: plus(date, dice.between(0, 8)),
    typedDays: null,
  };
  return {
    send: timeOutForm(book, course, { decision, date }, next, begun && !next && { deleteNext: true }),
    note: () => noteTimeOut(book, course, { decision, date }, begun, next),
  };
};

/** With the first course gone, the one that its time-out began is a start of its own. */
function freeFollower(book, course) {
  for (const next of standing(book.courses).filter(({ follows }) => follows === course)) next.follows = null;
}

export const courseSteps = {
  prescribe: [10, prescribe],
  'correct a course': [3, correctCourse],
  'hold a time-out': [4, reviewing(false)],
  'correct a time-out': [3, reviewing(true)],
  'delete a course': [1, deleting('courses', 'treatment.delete', freeFollower)],
};
