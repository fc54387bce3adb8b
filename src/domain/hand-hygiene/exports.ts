import { z } from 'zod';
import { timeScaleLabels, wallClock } from '../core/calendar';
import { describeRange } from '../core/date-range';
import { can } from '../core/permissions';
import { defineQuery, type QueryContext } from '../core/query';
import type { Cell, Report, Table } from '../core/report';
import { chosenTexts } from '../organization/pick-lists';
import { Places } from '../organization/places';
import { readReference, type Reference } from '../organization/reference';
import { reportHeading } from '../organization/report-heading';
import { formatPercent } from '../core/percent';
import { statusLabels, type Tally } from './compliance';
import { COMPLIANCE_NOTES, complianceChart } from './compliance-charts';
import { complianceReport, type LabelledTally } from './compliance-report';
import { groupingLabels } from './grouping';
import { filterWireNames, findObservations, observationFilter, type ObservationFilter } from './observation-filter';
import { observationRowMaker } from './observation-row';

function heading(
  filter: ObservationFilter,
  reference: Reference,
  context: QueryContext,
): Promise<Pick<Report, 'details' | 'dateFormat'>> {
  const { moments, workerTypes, settings } = reference;
  return reportHeading(reference, context, filter, {
    Dates: [describeRange(filter.start, filter.end, settings.dateFormat, context.timeZone)],
    Moment: chosenTexts(moments, filter.moments),
    'HCW Type': chosenTexts(workerTypes, filter.workerTypes),
    Observer: filter.observers,
    Outcome: filter.outcomes,
    Compliance: filter.compliance?.map((status) => statusLabels[status]),
    Showing: filter.active ? [] : ['deleted observations'],
  });
}

function tallyTable(label: string, rows: readonly LabelledTally[], overall: Tally): Table {
  const percent = (value: number | null): Cell => (value === null ? 'No data' : { percent: value });
  const cells = (row: LabelledTally): Cell[] => [
    row.label,
    row.complete,
    row.incomplete,
    row.missed,
    row.total,
    percent(row.compliance),
    percent(row.strictCompliance),
  ];
  return {
    title: `By ${label}`,
    columns: [label, 'Complete', 'Incomplete', 'Missed', 'Total', 'Compliance', 'Strict compliance'],
    rows: rows.map(cells),
    totals: cells({ ...overall, label: 'Total' }),
  };
}

export const complianceExport = defineQuery({
  name: 'observations.complianceExport',
  summary: 'The hand hygiene report, as the tables and charts that its workbook and PDF hold',
  right: 'observation.read',
  route: { method: 'GET', path: '/api/hh/compliance/export', names: filterWireNames },
  input: complianceReport.input,
  output: z.custom<Report>(),
  async run(input, context) {
    const reference = await readReference(context.store);
    const { overall, groups, periods } = await complianceReport.run(input, context);
    const { details, dateFormat } = await heading(input, reference, context);
    const views = [
      [groupingLabels[input.groupBy], groups],
      [timeScaleLabels[input.timeScale], periods],
    ] as const;
    return {
      title: 'Hand Hygiene Compliance',
      dateFormat,
      details: [
        ...details,
        `Compliance ${formatPercent(overall.compliance)}, strict ${formatPercent(overall.strictCompliance)}, n = ${overall.total}`,
      ],
      charts: views.map(([label, rows]) => complianceChart(`Compliance by ${label}`, rows, reference.settings)),
      tables: views.map(([label, rows]) => tallyTable(label, rows, overall)),
      notes: COMPLIANCE_NOTES,
    };
  },
});

export const observationsExport = defineQuery({
  name: 'observations.export',
  summary: 'Every matching observation, as the table that its workbook holds',
  right: 'observation.read',
  route: { method: 'GET', path: '/api/hh/observations/export', names: filterWireNames },
  input: observationFilter,
  output: z.custom<Report>(),
  async run(filter, context) {
    const reference = await readReference(context.store);
    const places = new Places(reference);
    const withComments = can(context.user, 'observation.readComments');
    const rows = (await findObservations(context.store, filter, reference))
      .toSorted((a, b) => b.collectionDate - a.collectionDate)
      .map(observationRowMaker(reference))
      .map((row): Cell[] => [
        wallClock(row.collectionDate, places.timeZone(row.facilityId)),
        row.facility,
        row.unitName,
        row.observerName,
        row.workerType,
        row.moment,
        row.outcome.outcome,
        row.outcome.seconds,
        statusLabels[row.status],
        ...(withComments ? [row.comments] : []),
      ]);
    const columns = [
      'Collection Date',
      'Facility',
      'Unit',
      'Observer',
      'HCW Type',
      'Moment',
      'Outcome',
      'Seconds',
      'Compliance',
    ];
    return {
      title: 'Hand Hygiene Observations',
      ...(await heading(filter, reference, context)),
      charts: [],
      tables: [{ title: 'Observations', columns: withComments ? [...columns, 'Comments'] : columns, rows }],
      notes: COMPLIANCE_NOTES,
    };
  },
});
