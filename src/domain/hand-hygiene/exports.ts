import type { QueryContext } from '../core/query';
import { can } from '../core/rights';
import { chosenTexts } from '../lists/pick-lists';
import { breakdownReport, viewInput } from '../practice/breakdown-report';
import { newestFirst } from '../practice/sighting-filter';
import { readReference, type Reference } from '../reference/reference';
import { reportHeading, type ReportHeading } from '../reference/report-heading';
import { defineReport } from '../reports/define-report';
import { tableOf, yesNoCell, type ReportColumn } from '../reports/report';
import { describeRange } from '../time/date-range';
import { wallClock } from '../time/wall-time';
import { handHygiene } from './compliance';
import { complianceReport, groupingLabels } from './compliance-report';
import { assignedNameLabel } from './observation';
import { findCounted, observationFilter, type ObservationFilter } from './observation-filter';
import { describeCustomTypes, describeMoments, observationRowMaker, type ObservationRow } from './observation-row';
import { observationRights } from './rights';

function heading(filter: ObservationFilter, reference: Reference, context: QueryContext): Promise<ReportHeading> {
  const { moments, workerTypes, settings } = reference;
  return reportHeading(
    reference,
    context,
    filter,
    {
      Dates: [describeRange(filter.start, filter.end, settings.dateFormat, context.timeZone)],
      Moment: chosenTexts(moments, filter.moments),
      'HCW Type': chosenTexts(workerTypes, filter.workerTypes),
      Observer: filter.observers,
      [assignedNameLabel(settings) ?? 'Assigned Name']: filter.assignedName ? [filter.assignedName] : [],
      Outcome: filter.outcomes,
      Compliance: filter.compliance?.map((status) => handHygiene.statusLabels[status]),
      Showing: filter.includeDeleted ? ['deleted observations too'] : filter.active ? [] : ['deleted observations'],
    },
    [filter.start, filter.end],
  );
}

export const complianceExport = defineReport({
  name: 'observations.complianceExport',
  summary: 'The hand hygiene report, as the tables and charts that its workbook and PDF hold',
  right: observationRights.read,
  route: { method: 'GET', path: '/api/hh/compliance/export' },
  input: complianceReport.input.extend(viewInput),
  async run(input, context) {
    const reference = await readReference(context.store);
    const view = { ...input, groupLabel: groupingLabels[input.groupBy] };
    const breakdown = await complianceReport.run(input, context);
    return breakdownReport(breakdown, view, handHygiene, reference.settings, await heading(input, reference, context));
  },
});

export const observationsExport = defineReport({
  name: 'observations.export',
  summary: 'Every matching observation, as the table that its workbook holds',
  right: observationRights.read,
  route: { method: 'GET', path: '/api/hh/observations/export' },
  input: observationFilter,
  async run(filter, context) {
    const reference = await readReference(context.store);
    const withPrivate = can(context.user, observationRights.readComments);
    const assigned = withPrivate && assignedNameLabel(reference.settings);
    const observations = newestFirst(await findCounted(context.store, filter, reference));
    const rowOf = observationRowMaker(reference);
    const rows = observations.map(({ observation, status }) => rowOf(observation, status));
    const columns: ReportColumn<ObservationRow>[] = [
      ['Collection Date', (row) => wallClock(row.collectionDate, reference.places.timeZone(row.facilityId))],
      ['Facility', (row) => row.facility],
      ['Unit', (row) => row.unitName],
      ['Observer', (row) => row.observerName],
      ['HCW Type', (row) => row.workerType],
      assigned ? [assigned, (row) => row.assignedName] : false,
      ['Moment', describeMoments],
      ['Outcome', (row) => row.outcome.outcome],
      ['Seconds', (row) => row.outcome.seconds],
      [
        'Minimum Seconds',
        ({ outcome: { outcome }, minimumSeconds }) => (outcome === 'Missed' ? null : minimumSeconds[outcome]),
      ],
      ['Compliance', (row) => handHygiene.statusLabels[row.status]],
      rows.some((row) => row.customTypes.length > 0) && ['Custom Types', (row) => describeCustomTypes(row) || null],
      withPrivate && ['Comments', (row) => row.comments],
      (filter.includeDeleted || !filter.active) && ['Deleted', (row) => yesNoCell(!row.active)],
    ];
    return {
      title: 'Hand Hygiene Observations',
      filedAs: 'Observations (Hand Hygiene)',
      ...(await heading(filter, reference, context)),
      tables: [tableOf('Observations', columns, rows)],
      notes: handHygiene.notes,
    };
  },
});
