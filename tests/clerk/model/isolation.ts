import { standing } from './book';
import { dayAt, isWithin } from './calendar';
import { facilitiesIn, zones } from './homes';
import { daysAsked, isOfType, placeKeys, tally } from './tally';
import { countsThere, isKnownAt, spentAt } from './whereabouts';

/** Where a day counts, if the precaution touches it by that facility's clock. */
function isolatedAt(question, precaution, day) {
  if (day > precaution.ending?.date) return undefined;
  // It cannot have begun at a facility where the day of their arrival had not yet dawned.
  const begunOn = dayAt(precaution.start, zones[2]);
  for (const [facilityId, zone] of Object.entries(zones)) {
    const [first, last] = [dayAt(precaution.start, zone), precaution.end && dayAt(precaution.end, zone)];
    const place = isWithin(day, first, last) && spentAt(question, precaution, day, first, begunOn);
    if (place && place.facilityId === Number(facilityId)) return place;
  }
  return undefined;
}

function siteOf({ case: infection }, question) {
  if (infection && !isKnownAt(facilitiesIn(question), infection, infection.onset)) return 'Case at another facility';
  return infection && !infection.deleted ? infection.site : 'No case';
}

/** A day that two precautions share goes to the one that began first, and then by the order of the lists. */
const listed = ({ names }, precaution, question) =>
  100 * names.precautionTypes[precaution.kind].id + (names.sites[siteOf(precaution, question)]?.id ?? 0);

export function isolationDays(book, census, question) {
  const precautions = standing(book.precautions)
    .filter(({ kind, start, end }) => kind !== 'Enhanced Barrier' && start !== end && start <= book.now)
    .filter(({ person }) => isOfType(question, person))
    .toSorted((a, b) => a.start - b.start || listed(book, a, question) - listed(book, b, question));
  const marks = [];
  for (const day of daysAsked(book, question)) {
    const counted = new Set();
    for (const precaution of precautions) {
      const { person, kind } = precaution;
      const key = question.uniqueCount ? person.id : person.id + kind;
      const place = isolatedAt(question, precaution, day);
      if (counted.has(key) || !countsThere(book, question, place, day)) continue;
      counted.add(key);
      const group = { precaution: kind, infectionSite: siteOf(precaution, question) }[question.groupBy];
      marks.push({ day, person, group: group ?? placeKeys[question.groupBy](place) });
    }
  }
  return tally(book, census, question, marks);
}
