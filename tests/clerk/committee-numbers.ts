import { groupKnownAs, knownAs, rowsByName } from './first-names';
import { inOrder } from './model/committee';

/** Reads every number out of the committee report's tables, charts and notes. */

const numbersIn = (cell) =>
  (
    String(cell)
      .replaceAll(',', '')
      .match(/\d+(\.\d+)?/g) ?? []
  ).map(Number);
const allRows = ({ rows, totals }) => (totals ? [...rows, totals] : rows);

function readGlance({ columns, rows: [infections, antibiotics, outbreaks, handHygiene, ppe] }) {
  function rated(cell) {
    const [figure, count] = cell.split('\n').map(numbersIn);
    return { count: count?.[0], rate: figure[0], interval: figure.slice(1) };
  }
  function share(cell) {
    const [[percent], [n]] = cell.split('\n').map(numbersIn);
    return { n, percent };
  }
  return columns.slice(1).map((_, at) => ({
    infections: rated(infections[at + 1]),
    antibiotics: rated(antibiotics[at + 1]),
    outbreaks: { count: numbersIn(outbreaks[at + 1])[0] },
    handHygiene: share(handHygiene[at + 1]),
    ppe: share(ppe[at + 1]),
  }));
}

/** By month, the value of each series. */
function readChart(chart, read) {
  const months = chart?.categories.map(({ label }) => `${label.slice(0, 7)}-01`) ?? [];
  return Object.fromEntries(months.map((month, at) => [month, read(chart.series.map(({ values }) => values[at]))]));
}

export function readCommitteeReport({ tables, notes }, _, book) {
  const table = (title) => tables.find((each) => each.title.startsWith(title));
  const readRates = (title, groupBy) =>
    rowsByName(
      allRows(table(title))
        .filter(([label, count]) => count > 0 || groupBy === 'unit' || label === 'Total')
        .map(([label, count, days, rate, interval]) => [
          label === 'Total' ? label : groupKnownAs(book, groupBy, label),
          { count, days: numbersIn(days)[0], rate: rate.decimal, interval: numbersIn(interval) },
        ]),
    );
  const readAudit = (title, list) =>
    rowsByName(
      allRows(table(title)).map(([label, n, compliance, interval, strict]) => [
        knownAs(book, list, label),
        { n, compliance: compliance.percent, interval: numbersIn(interval), strict: strict.percent },
      ]),
    );
  const outbreaks = table('Outbreaks').rows.filter((row) => row.length > 1);
  const [drugChart] = table('Antibiotic use').charts;
  const [[starts, withoutCriteria, asymptomaticBacteriuria, overdue]] = table('Stewardship').rows;
  return {
    glance: readGlance(table('At a glance')),
    controlChart: readChart(table('At a glance').charts[0], ([rate, mean, upper, lower]) => ({
      rate,
      mean,
      upper,
      lower,
    })),
    bySite: readRates('Infections by site', 'infectionSite'),
    byUnit: readRates('Infections by unit', 'unit'),
    staffCases: numbersIn(notes.find((note) => /^\d+ staff case/.test(note)))[0],
    outbreaks: inOrder(
      outbreaks.map(([, declared, resolved, residentCases, attackRate, staffCases, deaths]) => ({
        declared: declared.date,
        resolved: resolved.date,
        residentCases,
        attackRate: attackRate?.percent ?? null,
        staffCases,
        deaths,
      })),
    ),
    handHygiene: readAudit('Hand hygiene', 'moments'),
    handHygieneChart: readChart(table('Hand hygiene').charts[0], ([compliance]) => compliance),
    ppe: readAudit('PPE', 'ppeForms'),
    antibiotics: readRates('Antibiotic use', 'classification'),
    antibioticChart: rowsByName(
      drugChart?.series.flatMap(({ name, values }, at) =>
        values.some(Boolean) ? [[name, readChart(drugChart, (each) => each[at])]] : [],
      ) ?? [],
    ),
    stewardship: { starts, withoutCriteria, asymptomaticBacteriuria, overdue },
    coverage: rowsByName(
      table('Vaccine coverage').rows.map(([vaccine, who, covered, declined, people, coverage]) => [
        `${knownAs(book, 'immunizationTypes', vaccine)}: ${who}`,
        { covered, declined, people, percent: coverage?.percent },
      ]),
    ),
  };
}
