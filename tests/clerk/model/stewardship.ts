import { plus } from './calendar';
import { meetsMcGeerForUrine, positiveUrines } from './criteria';
import { isSystemic } from './entries';
import { todayAt } from './homes';
import { coursesBegun } from './therapy';
import { wasNoResident, placeOf } from './whereabouts';

const isStart = (course) => isSystemic(course) && !course.follows;
const isTreatment = (course) => isStart(course) && !course.prophylactic;
const caseOf = (course) => (course.case?.deleted ? undefined : course.case);

const isWithoutCriteria = (course) => isTreatment(course) && (!caseOf(course) || course.metLoeb === false);

function treatsBacteriuria(course, book) {
  const infection = caseOf(course);
  if (!isTreatment(course) || !infection) return false;
  if (infection.site === 'AUTI' || infection.detail === 'ASB') return true;
  const grew = infection.site === 'UTI' && positiveUrines(book, infection).length > 0;
  return grew && course.metLoeb === false && !meetsMcGeerForUrine(book, infection);
}

function isOverdue(course, book) {
  const { start, end, person, timeOut } = course;
  const [third, fourth] = [plus(start, 2), plus(start, 3)];
  const isOwed = isTreatment(course) && (end ?? third) >= third && !wasNoResident(person, fourth);
  return isOwed && !timeOut && todayAt(book, placeOf(course, start).facilityId) > fourth;
}

const measures = {
  starts: isStart,
  withoutCriteria: isWithoutCriteria,
  asymptomaticBacteriuria: treatsBacteriuria,
  overdue: isOverdue,
};

export function stewardship(book, _, question) {
  const counts = {};
  for (const course of coursesBegun(book, question)) {
    for (const [measure, applies] of Object.entries(measures)) {
      for (const who of ['Total', course.provider]) {
        counts[who] ??= {};
        counts[who][measure] = (counts[who][measure] ?? 0) + Number(applies(course, book));
      }
    }
  }
  return counts;
}
