import { standing } from './book';
import { dayAt, daysFrom, latest, midnightBefore, MINUTE, plus } from './calendar';
import { zones } from './homes';
import { placeOf } from './whereabouts';

/**
 * What a death, a discharge or a resolution ends. Each ended fact notes what ended it and how it stood before, so that
 * a new date or a deletion can be followed.
 */

const ways = {
  cases: ({ onset }, date, { kind }) => ({
    resolved: latest(date, onset),
    outcome: kind === 'death' ? 'Deceased' : 'Discharged',
    detail: null,
  }),
  courses({ start, end, typedDays }, date) {
    if (date < start) return { deleted: true };
    if (end !== null && end <= date) return {};
    return { end: date, typedDays: typedDays && Math.min(typedDays, daysFrom(start, date).length) };
  },
  precautions(precaution, date, _, now) {
    const zone = zones[placeOf({ ...precaution, dated: Infinity }, date).facilityId];
    const endOfDay = midnightBefore(plus(date, 1), zone) - MINUTE;
    const end = Math.min(dayAt(now, zone) <= date ? now : endOfDay, precaution.end ?? Infinity);
    return { end: Math.max(end, precaution.start) };
  },
};

/** A time-out that stopped or changed a course ends it on its day, unless it is over by then. */
export function cutAtTimeOut(course) {
  const { end, typedDays, timeOut } = course;
  course.planned = { end, typedDays };
  if ((end ?? timeOut.date) >= timeOut.date) Object.assign(course, { end: timeOut.date, typedDays: null });
}

/** As if the time-out had been entered afterwards. */
function beforeTimeOut(fact, change) {
  const { planned } = fact;
  Object.assign(fact, planned);
  change();
  if (planned) cutAtTimeOut(fact);
}

export function endFact(book, kind, fact, cause, date) {
  beforeTimeOut(fact, () => {
    const changes = ways[kind](fact, date, cause, book.now);
    const before = Object.fromEntries(Object.keys(changes).map((field) => [field, fact[field]]));
    Object.assign(fact, changes, { ending: { cause, date, before } });
  });
}

/** A course that is begun with the end that a death or discharge gave the one before was prescribed as long as that. */
export function shareEnding(book, former, next) {
  const { ending } = former;
  const { end } = former.planned ?? former;
  if (!ending || next.end !== end) return;
  next.end = { end, ...ending.before }.end;
  endFact(book, 'courses', next, ending.cause, ending.date);
}

/** A course that its time-out stopped before a death or discharge would otherwise have ended then. */
export function endStoppedCourses(book, person, stay) {
  const runsOn = ({ end }) => end === null || end > stay.date;
  for (const course of standing(book.courses))
    if (course.person === person && course.planned && !runsOn(course) && runsOn(course.planned))
      endFact(book, 'courses', course, stay, stay.date);
}

function endedBy(book, cause) {
  return Object.keys(ways).flatMap((kind) =>
    book[kind].filter(({ ending }) => ending?.cause === cause).map((fact) => ({ kind, fact })),
  );
}

export function giveBack(book, cause, only = () => true) {
  for (const { fact } of endedBy(book, cause))
    if (only(fact)) beforeTimeOut(fact, () => Object.assign(fact, fact.ending.before, { ending: null }));
}

export function redateEnding(book, cause, date) {
  const ended = endedBy(book, cause);
  giveBack(book, cause);
  for (const { kind, fact } of ended) endFact(book, kind, fact, cause, date);
}
