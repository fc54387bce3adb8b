import { readCommitteeReport } from './committee-numbers';
import { firstName, groupKnownAs, knownAs, rowsByName } from './first-names';
import { idOf } from './forms';
import { placeKeys } from './model/tally';

/** For each question: the query that asks it, its input, and its answer in the shape of the clerk's. */

const placeOf = ({ facilityIds, unitIds }) => ({ facilityIds, unitIds });
const between = ({ from, to }, first, last) => ({ [first]: from, [last]: to });

function analysisInput(question) {
  const { personType, groupBy, timeScale, per } = question;
  return { ...placeOf(question), personType, groupBy, timeScale, per };
}

const caseInput = (question, book) => ({
  ...analysisInput(question),
  ...between(question, 'onsetDateFrom', 'onsetDateTo'),
  measure: question.measure,
  caseStatus: question.confirmed,
  infectionSites: question.site && [idOf(book, 'sites', question.site)],
});

const courseInput = (question, book) => ({
  ...analysisInput(question),
  ...between(question, 'prescriptionStartDateFrom', 'prescriptionStartDateTo'),
  systemic: question.systemic,
  prophylactic: question.prophylactic,
  medications: question.drug && [idOf(book, 'medications', question.drug)],
});

const datedInput = (question) => ({
  ...analysisInput(question),
  ...between(question, 'start', 'end'),
  uniqueCount: question.uniqueCount,
  status: question.activeOnly && ['C'],
});

const outbreakInput = ({ outbreak }) => ({ id: outbreak.id });

function readSummary({ summary: { columns, groups, totals, apart, per } }, { groupBy }, book) {
  const cell = ({ count, residentDays, value, interval }) => ({
    count,
    ...(residentDays &&
      per && { days: residentDays, rate: value, interval: interval && [interval.lower, interval.upper] }),
  });
  const line = ({ cells, total }) => ({
    all: cell(total),
    ...Object.fromEntries(columns.map(({ key }, at) => [key, cell(cells[at])])),
  });
  return {
    periods: columns.map(({ key }) => key).join(' '),
    // A course that was typed as 0 days leaves a row that counts nothing.
    groups: rowsByName(
      groups
        .filter(({ total }) => total.count > 0 || groupBy in placeKeys)
        .map((group) => [groupKnownAs(book, groupBy, group.label), line(group)]),
    ),
    total: line(totals),
    staffApart: apart[0] && line(apart[0]),
  };
}

function readSymptoms({ summary: { columns, groups, totals } }, _, book) {
  const counts = groups.flatMap(({ label, cells }) =>
    columns.map((column, at) => [
      firstName(book, 'symptoms', label, knownAs(book, 'sites', column.label)),
      cells[at].count,
    ]),
  );
  return { total: totals.total.count, ...rowsByName(counts.filter(([, count]) => count > 0)) };
}

const readCoverage = (rows, _, book) =>
  rowsByName(
    rows.map(({ description, who, covered, declined, people, coverage }) => [
      `${knownAs(book, 'immunizationTypes', description)}: ${who}`,
      { covered, declined, people, percent: coverage },
    ]),
  );

const readStewardship = ({ overall, providers }) =>
  rowsByName([overall, ...providers].map(({ provider, ...counts }) => [provider, counts]));

function readCounts(row) {
  const counts = (cases, word) => ({
    cases,
    ...Object.fromEntries(['active', 'confirmed', 'hospitalized'].map((each) => [each, row[`${word(each)}Cases`]])),
    deaths: row[`${word('death')}Cases`],
  });
  const of = (who) => (word) => who + word[0].toUpperCase() + word.slice(1);
  return {
    residents: counts(row.residentCases, of('resident')),
    staff: counts(row.staffCases, of('staff')),
    both: counts(row.totalCases, String),
    firstOnset: row.firstCaseDate,
    lastOnset: row.lastCaseDate,
    days: row.daysInOutbreak,
  };
}

const readFigures = (figures, _, book) => ({
  residentAttackRate: figures.residentAttackRate,
  staffAttackRate: figures.staffAttackRate,
  caseFatality: figures.caseFatality,
  vaccinated: rowsByName(
    figures.vaccinated.map(({ vaccine, ...share }) => [knownAs(book, 'immunizationTypes', vaccine), share]),
  ),
  earliestOver: figures.earliestOver,
  roommates: rowsByName(figures.roommates.map(({ personId, lastShared }) => [personId, lastShared])),
  backToWork: figures.staff.map(({ returnDate }) => returnDate ?? 'not known').toSorted(),
});

const readCurve = (rows) => rowsByName(rows.map((row) => [`${row.start} ${row.individualType}`, row.total]));

const committeeInput = (question) => ({ ...placeOf(question), date: question.date, timeScale: question.timeScale });

const ways = {
  symptomDetails: ['analysis.symptom-details', caseInput, readSymptoms],
  caseFrequency: ['analysis.case-frequency', caseInput, readSummary],
  infectionRates: ['analysis.infection-rates', caseInput, readSummary],
  medicationUsage: ['analysis.medication-usage', courseInput, readSummary],
  daysOfTherapy: ['analysis.days-of-therapy', courseInput, readSummary],
  immunizationRates: ['analysis.immunization-rates', datedInput, readSummary],
  isolationDays: ['analysis.isolation-days', datedInput, readSummary],
  coverage: ['analysis.coverage', datedInput, readCoverage],
  stewardship: ['treatments.stewardship', datedInput, readStewardship],
  outbreakCounts: ['outbreaks.get', outbreakInput, readCounts],
  outbreakFigures: ['outbreaks.figures', outbreakInput, readFigures],
  epiCurve: ['outbreaks.summary', ({ outbreak }) => ({ outbreakIds: [outbreak.id] }), readCurve],
  committeeReport: ['analysis.committeeReport', committeeInput, readCommitteeReport],
};

export async function productsAnswers({ desk, book }, questions) {
  const answers = [];
  for (const question of questions) {
    const [query, inputOf, read] = ways[question.about];
    answers.push(read(await desk.ask(query, inputOf(question, book), book.now, question.onlyAt), question, book));
  }
  return answers;
}
