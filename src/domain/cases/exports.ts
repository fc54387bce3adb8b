import { CRITERIA_LABELS, criteriaOf, notificationLabels, NOTIFICATIONS, type Notification } from '../case-record/case';
import { outbreakLinks } from '../case-record/hooks';
import { groupBy } from '../core/group-by';
import type { QueryContext } from '../core/query';
import { describeLab } from '../labs/lab';
import { siteKey } from '../lists/meanings';
import { chosenTexts } from '../lists/pick-lists';
import { readEntries } from '../lists/storage';
import { fullName, shownId, statusLabel } from '../people/person';
import { ELSEWHERE, personColumns, personFilterWords } from '../people/report-parts';
import { caseRights } from '../people/rights';
import { readReference, type Reference } from '../reference/reference';
import {
  rangeWords,
  reportHeading,
  type FilterWords,
  type ReportDates,
  type ReportHeading,
} from '../reference/report-heading';
import { defineReport } from '../reports/define-report';
import { orSay } from '../reports/for-readers';
import { dateCell, stacked, tableOf, yesNoCell, type ReportColumn, type Table } from '../reports/report';
import { dateIn, formatDate, formatInstant } from '../time/calendar';
import type { Bound } from '../time/date-range';
import { wallClock } from '../time/wall-time';
import { describeTreatment } from '../treatments/treatment-row';
import { caseFilter, findCases, type CaseFilter } from './case-filter';
import { caseRows, type CaseRow } from './case-row';
import { definitionsMet, describeOutcome, describeVerdict, symptomNames } from './describe-case';
import { notifiedWord } from './notified';

const CRITERIA_NOTE = 'Criteria are the revised McGeer definitions. They support surveillance and do not diagnose.';

export async function caseFilterWords(
  filter: CaseFilter,
  reference: Reference,
  context: QueryContext,
): Promise<FilterWords> {
  const range = (from: Bound, to: Bound): string[] => rangeWords(from, to, reference.settings, context.timeZone);
  return {
    Also:
      filter.withArrivals && filter.unitIds?.length && !filter.useCurrentLocation
        ? ['open cases of residents who have moved there']
        : [],
    'Place by': filter.useCurrentLocation ? ['current location'] : [],
    Onset: range(filter.onsetDateFrom, filter.onsetDateTo),
    Created: range(filter.createDateFrom, filter.createDateTo),
    Updated: range(filter.updateDateFrom, filter.updateDateTo),
    'Infection Site': chosenTexts(reference.sites, filter.infectionSites),
    Type: filter.infectionSiteSubTypes,
    Symptom: chosenTexts(reference.symptoms, filter.symptoms),
    Outcome: [...(filter.outcomes ?? []), ...(filter.outcomeSubTypes ?? [])],
    Status: filter.caseStatus === undefined ? [] : [filter.caseStatus ? 'Confirmed' : 'Suspected'],
    Criteria: filter.criteria && [CRITERIA_LABELS[filter.criteria]],
    'Criteria Changed': filter.criteriaChanged === undefined ? [] : [filter.criteriaChanged ? 'Yes' : 'No'],
    Origin: filter.origins,
    Precaution: chosenTexts(reference.precautionTypes, filter.precautions),
    [filter.orDiagnosed ? 'Primary Organism, Type or Site' : 'Primary Organism']: filter.primaryOrganisms,
    Result: filter.results,
    Treatment: chosenTexts(await readEntries(context.store, 'medications'), filter.medications),
    Notified: NOTIFICATIONS.flatMap((name) =>
      filter[name] === undefined ? [] : `${notificationLabels[name]} ${yesNoCell(filter[name])}`,
    ),
    ...personFilterWords(filter),
    Showing: filter.active ? [] : ['deleted cases'],
  };
}

/** The first of a filter's three ranges that is set. */
function datesOf(filter: CaseFilter): ReportDates | undefined {
  const ranges: ReportDates[] = [
    [filter.onsetDateFrom, filter.onsetDateTo],
    [filter.createDateFrom, filter.createDateTo],
    [filter.updateDateFrom, filter.updateDateTo],
  ];
  return ranges.find((range) => range.some((bound) => bound !== undefined));
}

async function readAll(
  filter: CaseFilter,
  context: QueryContext,
): Promise<{ rows: CaseRow[]; reference: Reference; heading: ReportHeading }> {
  const reference = await readReference(context.store);
  const { cases } = await findCases(filter, reference, context);
  context.progress?.(0.2);
  const rows = await caseRows(cases, reference, context);
  const outbreaks = await outbreakLinks(context.catalogue).named(context.store, filter.outbreakIds ?? [], reference);
  const facilityIds = filter.facilityIds?.length ? filter.facilityIds : outbreaks.map(({ facilityId }) => facilityId);
  const heading = await reportHeading(
    reference,
    context,
    { ...filter, facilityIds },
    {
      Outbreak: outbreaks.map(({ name }) => name),
      ...(await caseFilterWords(filter, reference, context)),
    },
    datesOf(filter),
  );
  return { rows, reference, heading };
}

const lines = (texts: readonly string[]): string | null => texts.join('; ') || null;

/** At the end, so that the columns which people's own spreadsheets refer to keep their letters. */
const LAST_COLUMNS: Notification[] = ['doctorNotified', 'publicHealthNotified'];

const notifiedColumn = (name: Notification): ReportColumn<CaseRow> => [
  notificationLabels[name],
  (row) => notifiedWord(row, name),
];

function workbookColumns(reference: Reference): ReportColumn<CaseRow>[] {
  const { dateFormat, rulesEngineEnabled } = reference.settings;
  const { places } = reference;
  const at = (instant: string, row: CaseRow): string =>
    formatInstant(instant, places.timeZone(row.facilityId), dateFormat);
  return [
    ...personColumns(reference.settings, 'MRN'),
    ['Individual Status', (row) => row.person && statusLabel(row.person)],
    ['Facility', (row) => row.facility],
    ['Current Location', (row) => row.person?.location],
    ['Onset Location', (row) => row.location],
    ['Onset Date', (row) => dateCell(row.onsetDate)],
    ['Onset Time', (row) => row.onsetTime],
    ['Infection Site', (row) => row.infectionSite],
    ['Infection Type', (row) => row.infectionType],
    ['C. difficile Episode', (row) => row.episode],
    ['Status', (row) => (row.confirmed ? 'Confirmed' : 'Suspected')],
    ['Symptoms', (row) => lines(symptomNames(row))],
    rulesEngineEnabled && ['Criteria', (row) => CRITERIA_LABELS[criteriaOf(row)]],
    rulesEngineEnabled && ['Definition Met', (row) => definitionsMet(row) || null],
    rulesEngineEnabled && ['Rules Version', (row) => row.rulesVersion],
    rulesEngineEnabled && [
      'Criteria Before',
      ({ criteriaChange }) => criteriaChange && describeVerdict(criteriaChange.was),
    ],
    rulesEngineEnabled && ['Why Criteria Changed', (row) => row.criteriaChange?.why],
    ['Origin', (row) => row.origin],
    ['Contact', (row) => row.contact],
    [
      'Precautions',
      (row) =>
        lines(
          row.precautions.map(
            (each) =>
              `${each.displayText}, ${at(each.startDate, row)} to ${each.endDate ? at(each.endDate, row) : 'open'}`,
          ),
        ),
    ],
    ['Primary Organism', (row) => row.primaryOrganism],
    ['Result', (row) => row.result],
    ['Lab Results', (row) => lines(row.labRecords.map((lab) => describeLab(lab, dateFormat)))],
    ['Treatment', (row) => lines(row.prescriptions.map((treatment) => describeTreatment(treatment, dateFormat)))],
    ['Hospitalized On', (row) => dateCell(row.hospitalizedDate)],
    ['Outcome', (row) => row.outcome ?? 'Not Resolved'],
    ['Outcome Detail', (row) => row.outcomeSubType],
    ['Resolution Date', (row) => dateCell(row.resolutionDate)],
    ...NOTIFICATIONS.filter((name) => !LAST_COLUMNS.includes(name)).map(notifiedColumn),
    ['Staff Isolation', (row) => row.staffIsolation],
    ['Isolation Start', (row) => dateCell(row.isolationStart)],
    ['Isolation End', (row) => dateCell(row.isolationEnd)],
    ['Notes', (row) => row.notes.map((note) => note.content).join('\n') || null],
    ['Created By', (row) => row.createdBy],
    ['Created', (row) => wallClock(row.created, places.timeZone(row.facilityId))],
    ['Updated By', (row) => row.updatedBy],
    ['Updated', (row) => wallClock(row.updated, places.timeZone(row.facilityId))],
    ...LAST_COLUMNS.map(notifiedColumn),
  ];
}

export function caseTable(rows: CaseRow[], reference: Reference): Table {
  return tableOf('Infection Cases', workbookColumns(reference), rows);
}

const caseReport = { right: caseRights.read, input: caseFilter } as const;

export const casesExport = defineReport({
  ...caseReport,
  name: 'cases.workbook',
  summary: 'Every matching case, as the table that its workbook holds',
  route: { method: 'POST', path: '/api/infection/table/export' },
  async run(filter, context) {
    const { rows, reference, heading } = await readAll(filter, context);
    const notes = reference.settings.rulesEngineEnabled ? [CRITERIA_NOTE] : [];
    const today = formatDate(
      dateIn(context.now, reference.places.timeZone(filter.facilityIds?.[0] ?? reference.facilities[0]?.id ?? 0)),
      heading.dateFormat,
    );
    return {
      title: 'Infection Cases',
      filedAs: heading.covers?.period === today ? undefined : `Infection Cases ${today}`,
      ...heading,
      tables: [caseTable(rows, reference)],
      notes,
    };
  },
});

export const surveillanceReport = defineReport({
  ...caseReport,
  name: 'cases.report',
  summary: 'The Surveillance Report: matching cases by site, and their line list',
  route: { method: 'POST', path: '/api/infection/report/export' },
  async run(filter, context) {
    const { rows, reference, heading } = await readAll(filter, context);
    const { dateFormat, patientIdField, rulesEngineEnabled } = reference.settings;
    const counting = (title: string, test: (row: CaseRow) => boolean): ReportColumn<[string, CaseRow[]]> => [
      title,
      ([, cases]) => cases.filter(test).length,
    ];
    const bySite = tableOf(
      'Cases by infection site',
      [
        ['Infection Site', ([site]) => site],
        counting('Cases', () => true),
        counting('Confirmed', (row) => row.confirmed),
        rulesEngineEnabled && counting('Criteria Met', (row) => criteriaOf(row) === 'met'),
        counting('Not Resolved', (row) => !row.resolved),
      ],
      [
        ...groupBy(
          rows.toSorted((a, b) => a.siteId - b.siteId),
          (row) => row.infectionSite,
        ),
      ],
      ['Total', rows],
    );
    const lineList = tableOf<CaseRow>(
      'Line list',
      [
        [
          'Name',
          ({ person, personType }) =>
            stacked(
              person ? fullName(person) : ELSEWHERE,
              person && shownId(person, patientIdField)?.slice(0, 16),
              personType === 'Staff' && 'Staff',
            ),
        ],
        ['Onset Location', (row) => stacked(row.location, reference.facilities.length > 1 && row.facility)],
        ['Onset Date', (row) => dateCell(row.onsetDate)],
        ['Site/Type', (row) => stacked(row.infectionSite, row.infectionType, row.episode, row.origin)],
        [
          'Status',
          (row) =>
            stacked(
              row.confirmed ? 'Confirmed' : 'Suspected',
              rulesEngineEnabled &&
                `McGeer: ${row.ruleIds.length > 0 ? definitionsMet(row) : CRITERIA_LABELS[criteriaOf(row)]}`,
            ),
        ],
        ['Symptoms', (row) => symptomNames(row).join(', ')],
        [
          'Precautions',
          (row) => stacked(...row.precautions.map(({ displayText, state }) => `${displayText} (${state})`)),
        ],
        ['Organism, Result', (row) => stacked(row.primaryOrganism, row.result)],
        [
          'Treatment',
          (row) =>
            stacked(
              ...row.prescriptions.map((each) => `${each.medication} from ${formatDate(each.startDate, dateFormat)}`),
            ),
        ],
        ['Outcome', (row) => describeOutcome(row, dateFormat)],
      ],
      rows,
    );
    return {
      title: 'Surveillance Report',
      ...heading,
      landscape: true,
      tables: [orSay(bySite, 'No case matches the dates and filters above.'), ...(rows.length > 0 ? [lineList] : [])],
      notes:
        rows.length > 0
          ? [
              ...siteKey(
                rows.map((row) => row.infectionSite),
                reference.sites,
              ),
              ...(rulesEngineEnabled ? [CRITERIA_NOTE] : []),
            ]
          : [],
    };
  },
});
