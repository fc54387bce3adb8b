import type { QueryContext } from '../core/query';
import { can } from '../core/rights';
import { chosenTexts } from '../lists/pick-lists';
import { breakdownReport, viewInput } from '../practice/breakdown-report';
import { newestFirst } from '../practice/sighting-filter';
import { readReference } from '../reference/reference';
import { reportHeading, type ReportHeading } from '../reference/report-heading';
import { counted } from '../reports/chart';
import { defineReport } from '../reports/define-report';
import { tableOf, yesNoCell, type ReportColumn } from '../reports/report';
import { describeRange } from '../time/date-range';
import { wallClock } from '../time/wall-time';
import { readChecklist } from './checklist';
import { describeAnswer, ppe } from './ppe-audit';
import { findPpe, ppeFilter, rangeIn, type PpeFilter } from './ppe-filter';
import { ppeCompliance, ppeGroupingLabels } from './ppe-queries';
import { ppeRowMaker, type PpeRow } from './ppe-row';
import { ppeRights } from './rights';

async function heading(filter: PpeFilter, context: QueryContext): Promise<ReportHeading> {
  const { store, timeZone } = context;
  const [reference, { forms, steps, auditTypes }] = [await readReference(store), await readChecklist(store)];
  return reportHeading(
    reference,
    context,
    filter,
    {
      Dates: [describeRange(...rangeIn(filter, timeZone), reference.settings.dateFormat, timeZone)],
      Moment: chosenTexts(forms, filter.sectionNames),
      'Observation Point': filter.observationPoints?.map((choice) =>
        typeof choice === 'string' ? choice : (steps.find(({ id }) => id === choice)?.label ?? ''),
      ),
      'Audit Type': chosenTexts(auditTypes, filter.auditTypes),
      'HCW Type': chosenTexts(reference.workerTypes, filter.workerTypes),
      Observer: filter.observers,
      Showing: filter.includeDeleted ? ['deleted audits too'] : filter.active ? [] : ['deleted audits'],
    },
    rangeIn(filter, timeZone),
  );
}

export const ppeComplianceExport = defineReport({
  name: 'ppe.complianceExport',
  summary: 'The PPE report, as the tables and charts that its workbook and PDF hold',
  right: ppeRights.read,
  route: { method: 'POST', path: '/api/ppe/audit/compliance/export' },
  input: ppeCompliance.input.extend(viewInput),
  async run(input, context) {
    const [breakdown, { settings }] = [await ppeCompliance.run(input, context), await readReference(context.store)];
    const view = { ...input, groupLabel: ppeGroupingLabels[input.groupBy] };
    const { details, ...rest } = await heading(input, context);
    return breakdownReport(breakdown, view, ppe, settings, {
      details: [...details, counted(breakdown.audits, 'audit')],
      ...rest,
      landscape: true,
    });
  },
});

export const ppeAuditsExport = defineReport({
  name: 'ppe.export',
  summary: 'Every matching PPE audit, as the table that its workbook holds',
  right: ppeRights.read,
  route: { method: 'POST', path: '/api/ppe/audit/export' },
  input: ppeFilter,
  async run(filter, context) {
    const { audits, reference, checklist } = await findPpe(filter, context);
    const steps = checklist.steps.filter(
      ({ id, archived }) => !archived || audits.some(({ answers }) => id in answers),
    );
    const columns: ReportColumn<PpeRow>[] = [
      ['Collection Date', (row) => wallClock(row.collectionDate, reference.places.timeZone(row.facilityId))],
      ['Facility', (row) => row.facility],
      ['Unit', (row) => row.unit],
      ['Observer', (row) => row.observerName],
      ['Audit Type', (row) => row.auditType],
      ['HCW Type', (row) => row.workerType],
      ['Compliance Score', (row) => (row.score === null ? '--' : { percent: row.score })],
      ['Yes', (row) => row.yes],
      ['Yes, but too short', (row) => row.incomplete],
      ['No', (row) => row.no],
      ...steps.map((step): ReportColumn<PpeRow> => [step.label, (row) => describeAnswer(row, step.id)]),
      can(context.user, ppeRights.readComments) && ['Comments', (row) => row.comments],
      (filter.includeDeleted || !filter.active) && ['Deleted', (row) => yesNoCell(row.isDeleted)],
    ];
    return {
      title: 'PPE Observations',
      filedAs: 'Observations (PPE)',
      ...(await heading(filter, context)),
      tables: [tableOf('Observations', columns, newestFirst(audits).map(ppeRowMaker(reference, checklist)))],
      notes: [
        'The score is Yes over Yes plus No, for the whole audit. A Yes that was too short is still a Yes.',
        ...ppe.notes,
      ],
    };
  },
});
