import { z } from 'zod';
import { defineQuery, type Query } from '../../domain/core/query';
import type { ListName } from '../../domain/lists/define-list';
import { named, offered, textOf } from '../../domain/lists/pick-lists';
import { readEntries } from '../../domain/lists/storage';
import { readChecklist } from '../../domain/ppe/checklist';
import { findPpe, ppeFilter, type JudgedStep } from '../../domain/ppe/ppe-filter';
import { ppeGroupings } from '../../domain/ppe/ppe-queries';
import { CONFIG_ID } from '../../domain/ppe/ppe-row';
import { ppeRights } from '../../domain/ppe/rights';
import { questionOf, questionSchema } from '../../domain/ppe/sections';
import { grouped, type Grouping } from '../../domain/practice/breakdown';
import { tally } from '../../domain/practice/tally';
import { periodOf, TIME_SCALES, type TimeScale } from '../../domain/time/calendar';
import { splitByPeriod } from '../../domain/time/periods';

const catalogue = (name: string, summary: string, path: string, list: ListName): Query =>
  defineQuery({
    name,
    summary,
    right: ppeRights.read,
    route: { method: 'GET', path },
    input: z.object({}),
    output: z.array(named.extend({ name: z.string() })),
    run: async (_, { store }) =>
      offered(await readEntries(store, list)).map(({ id, displayText }) => ({ id, displayText, name: displayText })),
  });

const ops = defineQuery({
  name: 'ppe.ops',
  summary: 'The PPE sections, each with its observation points',
  right: ppeRights.read,
  route: { method: 'GET', path: '/api/ppe/config/ops' },
  input: z.object({}),
  output: z.object({
    id: z.int(),
    data: z.object({ ops: z.array(z.object({ id: z.int(), name: z.string(), questions: z.array(questionSchema) })) }),
  }),
  async run(_, { store }) {
    const { forms, steps } = await readChecklist(store);
    const sections = offered(forms).map(({ id, displayText }) => ({
      id,
      name: displayText,
      questions: offered(steps)
        .filter(({ formId }) => formId === id)
        .map(questionOf),
    }));
    return { id: CONFIG_ID, data: { ops: sections } };
  },
});

const FIELDS = {
  sectionName: 'moment',
  moment: 'moment',
  observationPoint: 'observationPoint',
  auditType: 'auditType',
  hcw: 'workerType',
  hcwType: 'workerType',
  observer: 'observer',
  unit: 'unit',
  facility: 'facility',
} as const;
type Field = keyof typeof FIELDS;

const isScale = (name: string): name is TimeScale => TIME_SCALES.some((scale) => scale === name);
const counts = z.array(
  z.looseObject({ count: z.int() }).describe('With each field of `groupBy`, and `year` when one is a time scale'),
);

const summary = defineQuery({
  name: 'ppe.summary',
  summary: 'PPE counts: for Yes, No and Incomplete, one row for each group and period',
  right: ppeRights.read,
  route: { method: 'POST', path: '/api/ppe/audit/summary' },
  input: ppeFilter.extend({
    groupBy: z
      .array(z.enum([...(Object.keys(FIELDS) as Field[]), ...TIME_SCALES]))
      .max(8)
      .default(['sectionName', 'week']),
  }),
  output: z.object({ yes: counts, no: counts, incomplete: counts }),
  async run({ groupBy, ...filter }, context) {
    const findings = await findPpe(filter, context);
    const groupings = ppeGroupings(findings);
    const { weekSystem } = findings.reference.settings;
    const { forms, steps } = findings.checklist;
    const split = (name: Field | TimeScale, items: JudgedStep[]): { fields: object; items: JudgedStep[] }[] => {
      if (isScale(name))
        return [...splitByPeriod(items, { timeScale: name, weekSystem })].map(([start, members]) => {
          const { year, number } = periodOf(start, name, weekSystem);
          return { fields: { year, [name]: number }, items: members };
        });
      const grouping: Grouping<JudgedStep> = groupings[FIELDS[name]];
      return grouped(items, grouping).map(({ key, label, items: members }) => ({
        fields:
          name === 'observationPoint'
            ? { observationPoint: textOf(steps, Number(key)), sectionName: textOf(forms, members[0]?.formId ?? 0) }
            : { [name]: label },
        items: members,
      }));
    };
    const rows = groupBy
      .reduce(
        (groups, name) =>
          groups.flatMap((group) =>
            split(name, group.items).map(({ fields, items }) => ({ fields: { ...group.fields, ...fields }, items })),
          ),
        [{ fields: {}, items: findings.steps }],
      )
      .map(({ fields, items }) => ({ fields, ...tally(items) }));
    const listOf = (status: 'complete' | 'missed' | 'incomplete'): z.infer<typeof counts> =>
      rows.filter((row) => row[status] > 0).map((row) => ({ ...row.fields, count: row[status] }));
    return { yes: listOf('complete'), no: listOf('missed'), incomplete: listOf('incomplete') };
  },
});

export const ppeAdapters: Query[] = [
  ops,
  summary,
  catalogue('ppe.auditTypes', 'The audit types on offer', '/api/ppe/audit-types', 'auditTypes'),
  catalogue('ppe.workerTypes', 'The worker types on offer', '/api/ppe/hcw', 'workerTypes'),
];
