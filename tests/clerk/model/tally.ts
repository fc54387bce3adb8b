import { distinct } from './book';
import { daysFrom, earliest, periodStart } from './calendar';
import { isAsked, latestToday } from './homes';
import { residentDays, unitKey } from './resident-days';
import { poisson } from './statistics';

export const placeKeys = { unit: unitKey, facility: ({ facilityId }) => String(facilityId) };

/** The days that a question is about. Nothing counts past today. */
export const daysAsked = (book, question) =>
  daysFrom(question.from, earliest(question.to, latestToday(book, question)));

export const isOfType = ({ personType }, { isStaff }) => !personType || isStaff === (personType === 'Staff');

function cellOf(count, days, per, withInterval) {
  if (!per || !days) return { count };
  const rate = (events) => (events * per) / days;
  return { count, days, rate: rate(count), ...(withInterval && { interval: poisson(count).map(rate) }) };
}

/**
 * Adds up pencil marks, each `{ day, group, person }`, by group and period. Marks with the same `once` count once in
 * any cell. With `per`, each cell is over its resident days, and staff are counted apart.
 */
export function tally(book, census, question, allMarks, { per, withInterval } = {}) {
  const startOf = periodStart[question.timeScale];
  const daysBy = { all: daysAsked(book, question) };
  for (const day of daysBy.all) (daysBy[startOf(day)] ??= []).push(day);
  const periods = Object.keys(daysBy).slice(1);
  const places = per ? census.filter((place) => isAsked(question, place)) : [];
  const keyOf = placeKeys[question.groupBy];

  function daysOf(some) {
    const days = Object.entries(daysBy).map(([period, dates]) => [
      period,
      dates[0] && residentDays(book, some, { from: dates[0], to: dates.at(-1), askedFrom: question.from }),
    ]);
    // A total must not hide a period that has no rate.
    return { ...Object.fromEntries(days), ...(days.some(([, total]) => total === null) && { all: null }) };
  }

  function line(marks, days = {}) {
    const cells = ['all', ...periods].map((period) => {
      const within = marks.filter(({ day }) => period === 'all' || startOf(day) === period);
      const count = distinct(within.map((mark) => mark.once ?? mark)).length;
      return [period, cellOf(count, days[period], per, withInterval)];
    });
    return Object.fromEntries(cells);
  }

  const marks = allMarks.filter(({ person }) => !(per && person.isStaff));
  const everyonesDays = daysOf(places);
  const groups = distinct([...marks.map(({ group }) => group), ...(keyOf ? places.map(keyOf) : [])]).map((group) => [
    group,
    line(
      marks.filter((mark) => mark.group === group),
      keyOf ? daysOf(places.filter((place) => keyOf(place) === group)) : everyonesDays,
    ),
  ]);
  return {
    periods: periods.join(' '),
    groups: Object.fromEntries(groups),
    total: line(marks, everyonesDays),
    staffApart: line(allMarks.filter((mark) => !marks.includes(mark))),
  };
}
