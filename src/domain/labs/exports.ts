import type { QueryContext } from '../core/query';
import { can } from '../core/rights';
import { chosenTexts, textOf } from '../lists/pick-lists';
import { readEntries } from '../lists/storage';
import { personColumns, personFilterWords } from '../people/report-parts';
import { staffRights } from '../people/rights';
import { readReference, type Reference } from '../reference/reference';
import { reportHeading, type ReportDates, type ReportHeading } from '../reference/report-heading';
import { defineReport } from '../reports/define-report';
import { dateCell, tableOf, yesNoCell, type ReportColumn, type Table } from '../reports/report';
import { describeRange } from '../time/date-range';
import { countInFigures } from './colony-count';
import { specimenMethodLabels, testDetails } from './lab';
import { findLabs, labFilter, type LabFilter } from './lab-filter';
import { labRow, type LabRow } from './lab-row';
import { countColumns, labSummary, SUMMARY_NOTE, type LabSummaryRow } from './list-labs';
import { describeResistance } from '../lists/resistance';
import { labRights } from './rights';

function heading(filter: LabFilter, reference: Reference, context: QueryContext): Promise<ReportHeading> {
  const dates: ReportDates = [filter.start ?? filter.collectionStart, filter.end ?? filter.collectionEnd];
  return reportHeading(
    reference,
    context,
    filter,
    {
      Dates: [describeRange(...dates, reference.settings.dateFormat, context.timeZone)],
      'Infection Site': chosenTexts(reference.sites, filter.site),
      Organism: filter.organism,
      Result: filter.result,
      Source: filter.source,
      Procedure: filter.procedure,
      Reason: filter.reason,
      ...personFilterWords(filter),
      Showing: filter.recent ? ['the most recent for each person'] : [],
    },
    dates,
  );
}

const labReport = { right: labRights.read, input: labFilter } as const;

export const labsExport = defineReport({
  ...labReport,
  name: 'labs.workbook',
  summary: 'Every matching lab result, as the table that its workbook holds',
  route: { method: 'GET', path: '/api/labs/table/export' },
  async run(filter, context) {
    const reference = await readReference(context.store);
    const medications = await readEntries(context.store, 'medications');
    const rows = (await findLabs(filter, reference, context)).map(({ lab, person }) =>
      labRow(lab, person, reference.places),
    );
    const columns: ReportColumn<LabRow>[] = [
      ...personColumns(reference.settings),
      ['Result', (row) => row.result],
      ['Organism', (row) => row.organism],
      ['Linked', (row) => yesNoCell(row.caseId !== null)],
      ['Procedure', (row) => row.procedure],
      ['Source', (row) => row.source],
      ['Reason', (row) => row.reason],
      ['Facility', (row) => row.facility],
      ['Location', (row) => row.location],
      ['Lab ID', (row) => row.labId],
      ['Collection Date', (row) => dateCell(row.collectionDate)],
      ['Culture Date', (row) => dateCell(row.cultureDate)],
      ['Specimen Method', (row) => row.specimenMethod && specimenMethodLabels[row.specimenMethod]],
      ['C. difficile Test', (row) => row.difficileTest && testDetails.difficileTest.answers[row.difficileTest]],
      ['Colony Count', (row) => (row.colonyComparator || row.colonyCountTo ? countInFigures(row) : row.colonyCount)],
      ['Colony Unit', (row) => (row.colonyCount === null ? null : row.colonyUnit)],
      [
        'Susceptibilities',
        (row) =>
          row.susceptibilities.map((each) => `${textOf(medications, each.medicationId)} ${each.result}`).join('; ') ||
          null,
      ],
      ['Notes', (row) => row.notes],
      ['Resistance', (row) => describeResistance(row.resistance)],
    ];
    return {
      title: 'Lab Results',
      filedAs: 'lab_report',
      ...(await heading(filter, reference, context)),
      tables: [tableOf('Lab Results', columns, rows)],
    };
  },
});

export const labSummaryExport = defineReport({
  ...labReport,
  name: 'labs.summaryWorkbook',
  summary: 'The summary of lab results, as the table that its workbook holds',
  route: { method: 'GET', path: '/api/labs/summary/export' },
  async run(filter, context) {
    const rows = await labSummary.run({ ...filter, withTotal: true }, context);
    const counts = (group: 'residents' | 'staff', label: string): ReportColumn<LabSummaryRow>[] =>
      countColumns(rows).map(([count, title]) => [`${label} ${title}`, (row) => row[group][count]]);
    const table: Table = tableOf(
      'Lab Summary',
      [
        ['Date', ({ dateKey }) => (dateKey === 'Total' ? dateKey : dateCell(dateKey))],
        ...counts('residents', 'Resident'),
        ...(can(context.user, staffRights.read) ? counts('staff', 'Staff') : []),
      ],
      rows.slice(0, -1),
      rows.at(-1),
    );
    return {
      title: 'Lab Summary',
      filedAs: 'lab_summary',
      ...(await heading(filter, await readReference(context.store), context)),
      tables: [table],
      notes: [SUMMARY_NOTE],
    };
  },
});
