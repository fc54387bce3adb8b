/** A wall calendar. Days are `YYYY-MM-DD`, and instants are milliseconds. */

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const remembering = (work) => {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, work(key)).get(key);
};

const numberOf = remembering((day) => Date.parse(day) / DAY);
const dayOf = remembering((number) => new Date(number * DAY).toISOString().slice(0, 10));

export const plus = (day, days) => dayOf(numberOf(day) + days);
export const inTextOrder = (a, b) => (a < b ? -1 : Number(a > b));
export const earliest = (...days) => days.filter(Boolean).toSorted(inTextOrder)[0];
export const latest = (...days) => days.filter(Boolean).toSorted(inTextOrder).at(-1);

/** Both ends are included, and a missing one is open. */
export const isWithin = (day, from, to) => day >= (from ?? day) && day <= (to ?? day);

export function daysFrom(first, last) {
  const days = [];
  for (let day = first; day <= last; day = plus(day, 1)) days.push(day);
  return days;
}

const hourlyDates = remembering((timeZone) => {
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short' });
  return remembering((hour) => format.format(hour * HOUR));
});

/** For zones that are whole hours from UTC. */
export const dayAt = (instant, zone) => hourlyDates(zone)(Math.floor(instant / HOUR));

export function midnightBefore(day, zone) {
  let instant = Date.parse(day) - DAY;
  while (dayAt(instant, zone) < day) instant += HOUR;
  return instant;
}

export const monthOf = (day) => `${day.slice(0, 7)}-01`;

export function monthsLater(day, months) {
  const [year, month] = day.split('-').map(Number);
  return new Date(Date.UTC(year, month - 1 + months)).toISOString().slice(0, 10);
}

export const lastOfMonth = remembering((day) => plus(monthsLater(day, 1), -1));

/** The first day of the period that holds a day. Weeks begin on Sunday. */
export const periodStart = {
  day: (day) => day,
  week: (day) => plus(day, -new Date(day).getUTCDay()),
  month: monthOf,
  quarter: (day) => monthsLater(day, -((Number(day.slice(5, 7)) - 1) % 3)),
  year: (day) => `${day.slice(0, 4)}-01-01`,
};

/** A vaccine season begins on 1 July. */
export const seasonStart = (day) => `${Number(day.slice(0, 4)) - Number(day.slice(5) < '07-01')}-07-01`;
