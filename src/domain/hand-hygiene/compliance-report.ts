import { z } from 'zod';
import { periodOf, periodsBetween, TIME_SCALES } from '../core/calendar';
import { defineQuery } from '../core/query';
import { readReference } from '../organization/reference';
import { STATUSES, tally, tallySchema } from './compliance';
import { GROUPINGS, groupObservations, splitByPeriod } from './grouping';
import { filterWireNames, findObservations, observationFilter } from './observation-filter';

const MAX_EMPTY_PERIODS = 400;

const input = observationFilter.extend({
  groupBy: z.enum(GROUPINGS).default('moment'),
  timeScale: z.enum(TIME_SCALES).default('week'),
});

const labelledTally = tallySchema.extend({ label: z.string() });
export type LabelledTally = z.infer<typeof labelledTally>;

const reportSchema = z.object({
  overall: tallySchema,
  groups: z.array(labelledTally),
  periods: z
    .array(labelledTally)
    .describe('From the first period with an observation to the last; empty ones too, unless there are over 400'),
});

export type ComplianceReport = z.infer<typeof reportSchema>;

export const complianceReport = defineQuery({
  name: 'observations.compliance',
  summary: 'Hand hygiene compliance: overall, by group and by period',
  right: 'observation.read',
  route: { method: 'GET', path: '/api/hh/compliance', names: filterWireNames },
  input,
  output: reportSchema,
  async run({ groupBy, timeScale, ...filter }, { store }) {
    const reference = await readReference(store);
    const { weekSystem } = reference.settings;
    const observations = await findObservations(store, filter, reference);
    const byPeriod = splitByPeriod(observations, timeScale, weekSystem);
    const [first, last] = [observations[0], observations.at(-1)];
    const spanned = first && last ? periodsBetween(first.date, last.date, timeScale, weekSystem) : [];
    // One record from a clock set to 1970 must not bury the rest under thousands of empty periods.
    const periods =
      spanned.length - byPeriod.size > MAX_EMPTY_PERIODS ? spanned.filter(({ start }) => byPeriod.has(start)) : spanned;
    return {
      overall: tally(observations),
      groups: groupObservations(observations, groupBy, reference).map(({ label, observations: members }) => ({
        label,
        ...tally(members),
      })),
      periods: periods.map(({ label, start }) => ({ label, ...tally(byPeriod.get(start) ?? []) })),
    };
  },
});

const summaryRow = z.object({
  year: z.int(),
  dategroup: z.int().describe('The number of the day, week, month or quarter within the year; or the year'),
  period: z.string(),
  status: z.enum(STATUSES),
  total: z.int(),
  ...Object.fromEntries(GROUPINGS.map((name) => [name, z.string().optional()])),
});

export const complianceSummary = defineQuery({
  name: 'observations.summary',
  summary: 'Hand hygiene counts: one row for each period, group and status',
  right: 'observation.read',
  route: { method: 'GET', path: '/api/hh/summary', names: filterWireNames },
  input,
  output: z.array(summaryRow),
  async run({ groupBy, timeScale, ...filter }, { store }) {
    const reference = await readReference(store);
    const { weekSystem } = reference.settings;
    const observations = await findObservations(store, filter, reference);
    return [...splitByPeriod(observations, timeScale, weekSystem)].flatMap(([start, inPeriod]) => {
      const { year, number: dategroup, label: period } = periodOf(start, timeScale, weekSystem);
      return groupObservations(inPeriod, groupBy, reference).flatMap((group) => {
        const counts = tally(group.observations);
        return STATUSES.filter((status) => counts[status] > 0).map((status) => ({
          year,
          dategroup,
          period,
          [groupBy]: group.label,
          status,
          total: counts[status],
        }));
      });
    });
  },
});
