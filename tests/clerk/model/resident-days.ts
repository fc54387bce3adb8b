import { residentsIn, standing } from './book';
import { daysFrom, earliest, lastOfMonth, latest, monthOf, monthsLater, plus } from './calendar';
import { todayAt } from './homes';
import { spellsOf } from './stays';
import { nightOf, placeOf } from './whereabouts';

const DAYS_TO_ENTER_A_ROSTER = 14;
const DAYS_OF_HINDSIGHT = 92;

export const unitKey = ({ facilityId, unitId }) => `${facilityId} ${unitId ?? 0}`;

/** For each place that has ever had a resident or a typed number: its nights by date, and from when they are whole. */
export function takeCensus(book) {
  const spells = residentsIn(book).flatMap(({ stays }) => spellsOf(stays));
  const census = new Map();
  for (const { facilityId, unitId } of [...spells.map(({ place }) => place), ...book.typedDays]) {
    const ofFacility = spells.filter(({ place }) => place.facilityId === facilityId);
    const undated = ofFacility.filter(
      ({ stay, kind, place, date }) =>
        kind === 'admit' &&
        stay.undated &&
        place.unitId === unitId &&
        date <= plus(book.wentLive[facilityId], DAYS_TO_ENTER_A_ROSTER),
    );
    const wholeFrom = latest(earliest(...ofFacility.map(({ date }) => date)), ...undated.map(({ date }) => date));
    census.set(unitKey({ facilityId, unitId }), { facilityId, unitId, wholeFrom, nights: {} });
  }
  for (const person of residentsIn(book)) {
    for (const day of daysFrom(person.stays[0].date, todayAt(book, 1))) {
      const place = nightOf(person, day);
      if (!place || day > todayAt(book, place.facilityId)) continue;
      const { nights } = census.get(unitKey(place));
      nights[day] = (nights[day] ?? 0) + 1;
    }
  }
  return [...census.values()];
}

/** Whether a case or course from before a facility went live shows that the history of these days was entered. */
function hasHistory(book, facilityId, from, to) {
  const dated = [
    ...standing(book.cases).map((each) => [each, each.onset]),
    ...standing(book.courses).map((each) => [each, each.start]),
  ];
  return dated.some(
    ([fact, day]) =>
      day >= plus(from, -DAYS_OF_HINDSIGHT) &&
      day <= to &&
      day < book.wentLive[facilityId] &&
      placeOf(fact, day).facilityId === facilityId,
  );
}

function daysInMonth(book, { facilityId, unitId, wholeFrom, nights }, month, { from, to, askedFrom }) {
  const monthSoFar = daysFrom(month, earliest(lastOfMonth(month), todayAt(book, facilityId)));
  const days = monthSoFar.filter((day) => day >= from && day <= to);
  if (days.length === 0) return 0;
  const typedHere = book.typedDays.filter((each) => each.facilityId === facilityId && each.month === month);
  const typed = typedHere.find((each) => each.unitId === unitId);
  if (typed) return (typed.total * days.length) / monthSoFar.length;
  // What is typed for a facility's units stands for those who have no unit too.
  const isVouchedFor = unitId === null && typedHere.length > 0;
  if (!wholeFrom || days[0] < wholeFrom) return isVouchedFor ? 0 : null;
  const total = days.reduce((sum, day) => sum + (nights[day] ?? 0), 0);
  const isUnrecorded = total > 0 && days[0] < book.wentLive[facilityId] && !hasHistory(book, facilityId, askedFrom, to);
  return isUnrecorded && !isVouchedFor ? null : total;
}

/** Null when any part of them is not known. */
export function residentDays(book, places, dates) {
  let total = 0;
  for (let month = monthOf(dates.from); month <= dates.to; month = monthsLater(month, 1)) {
    for (const place of places) {
      const days = daysInMonth(book, place, month, dates);
      if (days === null) return null;
      total += days;
    }
  }
  return total;
}
