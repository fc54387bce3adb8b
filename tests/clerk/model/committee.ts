import { compliance, complianceByGroup, handsSeen, ppeStepsSeen } from './audits';
import { standing } from './book';
import { earliest, isWithin, lastOfMonth, monthOf, monthsLater, periodStart, plus, seasonStart } from './calendar';
import { facilitiesIn, todayAt, unitsAt } from './homes';
import { infectionRates } from './infections';
import { covers, outbreakCounts, outbreakFigures } from './outbreaks';
import { stewardship } from './stewardship';
import { daysOfTherapy } from './therapy';
import { coverage } from './vaccines';

const totalsOf = ({ groups, total }) => ({
  ...Object.fromEntries(Object.entries(groups).map(([group, line]) => [group, line.all])),
  Total: total.all,
});

const byMonth = ({ all: _, ...months }, figure) =>
  Object.fromEntries(Object.entries(months).map(([month, cell]) => [month, figure(cell)]));

function controlChart(total) {
  const rated = Object.values(byMonth(total, (cell) => cell)).filter(({ days }) => days);
  const sum = (field) => rated.reduce((soFar, cell) => soFar + cell[field], 0);
  const mean = (1000 * sum('count')) / sum('days');
  const error = (days) => 3 * Math.sqrt((1000 * mean) / days);
  const point = ({ rate, days }) =>
    days && { rate, mean, upper: mean + error(days), lower: Math.max(0, mean - error(days)) };
  return rated.length < 2 ? {} : byMonth(total, point);
}

function outbreaksAsked(book, question) {
  const isThere = (outbreak) =>
    question.unitIds?.some(
      (unitId) => unitsAt[outbreak.facilityId].includes(unitId) && covers(outbreak, { ...outbreak, unitId }),
    ) ?? true;
  return standing(book.outbreaks).filter((each) => facilitiesIn(question).includes(each.facilityId) && isThere(each));
}

function outbreakLine(book, outbreak) {
  const { residents, staff, both } = outbreakCounts(book, null, { outbreak });
  return {
    resolved: outbreak.resolved,
    residentCases: residents.cases,
    attackRate: outbreakFigures(book, null, { outbreak }).residentAttackRate.percent,
    staffCases: staff.cases,
    deaths: both.deaths,
  };
}

/** Outbreaks have no name, so those that were declared on one day are told apart by their figures. */
export const inOrder = (lines) =>
  lines.toSorted(
    (a, b) =>
      a.declared.localeCompare(b.declared) ||
      (a.resolved ?? '').localeCompare(b.resolved ?? '') ||
      ['residentCases', 'staffCases', 'deaths', 'attackRate'].map((field) => a[field] - b[field]).find(Boolean) ||
      0,
  );

export function committeeReport(book, census, { date, timeScale, ...place }) {
  const today = todayAt(book, facilitiesIn(place)[0]);
  function periodOf(day) {
    const from = periodStart[timeScale](day);
    return { ...place, from, to: earliest(lastOfMonth(monthsLater(from, timeScale === 'month' ? 0 : 2)), today) };
  }
  const rated = { per: 1000, timeScale: 'month' };
  const infections = (dates, groupBy = 'infectionSite') =>
    infectionRates(book, census, { ...dates, ...rated, groupBy });
  const antibiotics = (dates) =>
    daysOfTherapy(book, census, { ...dates, ...rated, systemic: true, groupBy: 'classification' });
  const outbreaks = outbreaksAsked(book, place);

  function atAGlance(dates) {
    const figure = ({ days: _, ...cell }) => cell;
    const share = ({ n, compliance: percent }) => ({ n, percent });
    return {
      infections: figure(infections(dates).total.all),
      antibiotics: figure(antibiotics(dates).total.all),
      outbreaks: { count: outbreaks.filter(({ declared }) => isWithin(declared, dates.from, dates.to)).length },
      handHygiene: share(compliance(handsSeen(book, dates))),
      ppe: share(compliance(ppeStepsSeen(book, dates))),
    };
  }

  const period = periodOf(date);
  const trend = { ...period, from: monthsLater(monthOf(period.to), -12) };
  const infectionTrend = infections(trend).total;
  const handsByMonth = Object.keys(infectionTrend)
    .slice(1)
    .map((from) => [from, handsSeen(book, { ...place, from, to: earliest(lastOfMonth(from), period.to) })])
    .filter(([, seen]) => seen.length > 0);
  const firstRated = Object.entries(antibiotics(trend).total).find(([month, { days }]) => month !== 'all' && days)?.[0];
  const drugTrend = Object.entries(firstRated ? antibiotics({ ...period, from: firstRated }).groups : {});
  return {
    glance: [period, periodOf(plus(period.from, -1)), periodOf(monthsLater(period.from, -12))].map(atAGlance),
    controlChart: controlChart(infectionTrend),
    bySite: totalsOf(infections(period)),
    byUnit: totalsOf(infections(period, 'unit')),
    staffCases: infections(period).staffApart.all.count,
    outbreaks: inOrder(
      outbreaks
        .filter(({ declared, resolved }) => declared <= period.to && (resolved ?? period.to) >= period.from)
        .map((outbreak) => ({ declared: outbreak.declared, ...outbreakLine(book, outbreak) })),
    ),
    handHygiene: complianceByGroup(handsSeen(book, period)),
    handHygieneChart:
      handsByMonth.length > 1 &&
      Object.fromEntries(handsByMonth.map(([month, seen]) => [month, compliance(seen).compliance])),
    ppe: complianceByGroup(ppeStepsSeen(book, period)),
    antibiotics: totalsOf(antibiotics(period)),
    antibioticChart: Object.fromEntries(drugTrend.map(([group, line]) => [group, byMonth(line, ({ rate }) => rate)])),
    stewardship: stewardship(book, census, period).Total,
    coverage: coverage(book, census, { ...period, from: seasonStart(period.to), activeOnly: true }),
  };
}
