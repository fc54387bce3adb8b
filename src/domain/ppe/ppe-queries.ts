import { z } from 'zod';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery } from '../core/query';
import { textOf } from '../lists/pick-lists';
import {
  breakDown,
  breakdownSchema,
  sharedGroupingLabels,
  sharedGroupings,
  timeScaleInput,
  type Grouping,
} from '../practice/breakdown';
import { newestFirst } from '../practice/sighting-filter';
import { distinctNames } from '../text/matching';
import { hasAnswer } from './ppe-audit';
import { findPpe, ppeFilter, type JudgedStep, type PpeFindings } from './ppe-filter';
import { ppeRowMaker, ppeRowSchema } from './ppe-row';
import { ppeRights } from './rights';

export const ppeGroupingLabels = {
  moment: 'Moment',
  observationPoint: 'Observation Point',
  auditType: 'Audit Type',
  ...sharedGroupingLabels,
} as const;
export type PpeGrouping = keyof typeof ppeGroupingLabels;
export const PPE_GROUPINGS = Object.keys(ppeGroupingLabels) as [PpeGrouping];

export function ppeGroupings({
  reference,
  checklist: { forms, steps, auditTypes },
}: PpeFindings): Record<PpeGrouping, Grouping<JudgedStep>> {
  return {
    ...sharedGroupings(reference),
    moment: { keysOf: (step) => [step.formId], labelOf: (id) => textOf(forms, id), order: forms },
    observationPoint: {
      keysOf: (step) => [step.stepId],
      labelOf: (id) => steps.find((step) => step.id === id)?.label ?? '',
      order: steps,
    },
    auditType: { keysOf: (step) => [step.auditTypeId], labelOf: (id) => textOf(auditTypes, id), order: auditTypes },
  };
}

export const ppeCompliance = defineQuery({
  name: 'ppe.compliance',
  summary: 'PPE compliance: overall, by group and by period',
  right: ppeRights.read,
  route: { method: 'POST', path: '/api/ppe/audit/compliance' },
  input: ppeFilter.extend({
    groupBy: z.enum(PPE_GROUPINGS).default('moment'),
    timeScale: timeScaleInput.default('week'),
  }),
  output: breakdownSchema.extend({ audits: z.int() }),
  async run({ groupBy, timeScale, ...filter }, context) {
    const findings = await findPpe(filter, context);
    const { weekSystem } = findings.reference.settings;
    return {
      ...breakDown(findings.steps, ppeGroupings(findings)[groupBy], { timeScale, weekSystem }),
      audits: findings.audits.filter(hasAnswer).length,
    };
  },
});

export const searchPpeAudits = defineQuery({
  name: 'ppe.search',
  summary: 'PPE audits, newest first',
  right: ppeRights.read,
  route: { method: 'POST', path: '/api/ppe/audit/search' },
  input: ppeFilter.extend(pagingInput(10)),
  output: pageSchema(ppeRowSchema)
    .omit({ content: true })
    .extend({ records: z.array(ppeRowSchema), total: z.int(), page: z.int() }),
  async run(input, context) {
    const { audits, reference, checklist } = await findPpe(input, context);
    const { content: records, ...totals } = pageOf(newestFirst(audits), input, ppeRowMaker(reference, checklist));
    return { ...totals, records, total: totals.totalElements, page: totals.number };
  },
});

export const listPpeObservers = defineQuery({
  name: 'ppe.observers',
  summary: 'The names of everyone who has audited PPE',
  right: ppeRights.read,
  route: { method: 'GET', path: '/api/ppe/observers' },
  input: ppeFilter.pick({ start: true, end: true, facilityIds: true }),
  output: z.array(z.string()),
  run: async (input, context) =>
    distinctNames((await findPpe(ppeFilter.parse(input), context)).audits.map((audit) => audit.observerName)),
});
