import { plus } from './calendar';
import { meetsMcGeerForUrine, positiveUrines } from './criteria';
import { isSystemic } from './entries';
import { facilitiesIn, todayAt } from './homes';
import { coursesBegun } from './therapy';
import { isKnownAt, placeOf, wasNoResident } from './whereabouts';

const isStart = (course) => isSystemic(course) && !course.follows;
const isTreatment = (course) => isStart(course) && !course.prophylactic;

function isWithoutCriteria(course, _, facilityIds) {
  const infection = course.case;
  const isDeleted = infection?.deleted && isKnownAt(facilityIds, infection, infection.onset);
  return isTreatment(course) && (!infection || isDeleted || course.metLoeb === false);
}

function treatsBacteriuria(course, book, facilityIds) {
  const infection = course.case;
  if (!isTreatment(course) || !infection || infection.deleted) return false;
  if (!isKnownAt(facilityIds, infection, infection.onset)) return false;
  if (infection.site === 'AUTI' || infection.detail === 'ASB') return true;
  const grew = positiveUrines(book, infection).some((lab) => isKnownAt(facilityIds, lab, lab.collected));
  return infection.site === 'UTI' && grew && course.metLoeb === false && !meetsMcGeerForUrine(book, infection);
}

function isOverdue(course, book, facilityIds) {
  const { start, end, person, timeOut } = course;
  const [third, fourth] = [plus(start, 2), plus(start, 3)];
  const isOwed = isTreatment(course) && (end ?? third) >= third && !wasNoResident(person, fourth, facilityIds);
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
        counts[who][measure] = (counts[who][measure] ?? 0) + Number(applies(course, book, facilitiesIn(question)));
      }
    }
  }
  return counts;
}
