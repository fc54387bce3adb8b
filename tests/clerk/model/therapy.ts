import { standing } from './book';
import { daysFrom, isWithin, plus } from './calendar';
import { classOf, isSystemic } from './entries';
import { facilitiesIn, isAsked, todayAt } from './homes';
import { daysAsked, isOfType, tally } from './tally';
import { countsThere, wasNoResident, homesOn, placeOf, spentAt } from './whereabouts';

const lastDayOf = ({ start, end, typedDays }) => (typedDays === null ? end : plus(start, typedDays - 1));

const groupOf = ({ groupBy }, { drug, provider }) =>
  ({ medication: drug, classification: classOf[drug], provider })[groupBy];

const coursesAsked = (book, question) =>
  standing(book.courses).filter(
    (course) =>
      isOfType(question, course.person) &&
      isSystemic(course) === (question.systemic ?? isSystemic(course)) &&
      course.prophylactic === (question.prophylactic ?? course.prophylactic) &&
      course.drug === (question.drug ?? course.drug),
  );

/** It starts when they are no resident, and has no day in these facilities. */
function wasNeverGiven(book, course, facilityIds) {
  const { person, start } = course;
  const isIn = (day) => homesOn(person, day).some(({ facilityId }) => facilityIds.includes(facilityId));
  return wasNoResident(person, start) && ![start, ...daysFrom(start, lastDayOf(course) ?? todayAt(book, 1))].some(isIn);
}

export const coursesBegun = (book, question) =>
  coursesAsked(book, question).filter((course) => {
    const place = placeOf(course, course.start);
    return (
      isAsked(question, place) &&
      isWithin(course.start, question.from, question.to) &&
      course.start <= todayAt(book, place.facilityId) &&
      !wasNeverGiven(book, course, facilitiesIn(question))
    );
  });

export function medicationUsage(book, census, question) {
  const marks = coursesBegun(book, question).map((course) => ({
    day: course.start,
    person: course.person,
    group: groupOf(question, course),
  }));
  return tally(book, census, question, marks);
}

export function daysOfTherapy(book, census, question) {
  // A day that two courses share goes to the one that began first, and then by its prescriber's name.
  const courses = coursesAsked(book, question).toSorted((a, b) =>
    (a.start + a.provider).localeCompare(b.start + b.provider),
  );
  const marks = [];
  for (const day of daysAsked(book, question)) {
    const given = new Set();
    for (const course of courses) {
      const { person, drug, start } = course;
      if (!isWithin(day, start, lastDayOf(course)) || given.has(person.id + drug)) continue;
      if (!countsThere(book, question, spentAt(question, course, day, start), day)) continue;
      given.add(person.id + drug);
      marks.push({ day, person, group: groupOf(question, course) });
    }
  }
  return tally(book, census, question, marks, question.personType === 'Staff' ? {} : question);
}
