import { z } from 'zod';
import { defineQuery } from '../core/query';
import { chosenIds, textOf } from '../lists/pick-lists';
import {
  breakDown,
  breakdownSchema,
  grouped,
  sharedGroupingLabels,
  sharedGroupings,
  timeScaleInput,
  type Grouping,
  type LabelledTally,
} from '../practice/breakdown';
import { STATUSES, tally } from '../practice/tally';
import { readReference, type Reference } from '../reference/reference';
import { isAmong } from '../text/matching';
import { periodOf } from '../time/calendar';
import { splitByPeriod } from '../time/periods';
import { momentIdsOf } from './observation';
import { findCounted, observationFilter, type CountedObservation } from './observation-filter';
import { observationRights } from './rights';

export const groupingLabels = { moment: 'Moment', ...sharedGroupingLabels } as const;
export const GROUPINGS = Object.keys(groupingLabels) as [keyof typeof groupingLabels];

const input = observationFilter.extend({
  groupBy: z.enum(GROUPINGS).default('moment'),
  timeScale: timeScaleInput.default('week'),
});

function groupingFor(
  { groupBy, moments: chosenMoments }: z.output<typeof input>,
  reference: Reference,
): Grouping<CountedObservation> {
  if (groupBy !== 'moment') return sharedGroupings(reference)[groupBy];
  const { moments } = reference;
  const wanted = chosenIds(moments, chosenMoments);
  return {
    // A moment that the filter leaves out would show only the few observations that it shares with the others.
    keysOf: ({ observation }) => momentIdsOf(observation).filter((id) => isAmong(wanted, id)),
    labelOf: (id) => textOf(moments, id),
    order: moments,
  };
}

export const complianceReport = defineQuery({
  name: 'observations.compliance',
  summary: 'Hand hygiene compliance: overall, by group and by period',
  right: observationRights.read,
  route: { method: 'GET', path: '/api/hh/compliance' },
  input,
  output: breakdownSchema,
  async run(asked, { store }) {
    const reference = await readReference(store);
    const timing = { timeScale: asked.timeScale, weekSystem: reference.settings.weekSystem };
    return breakDown(await findCounted(store, asked, reference), groupingFor(asked, reference), timing);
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
  right: observationRights.read,
  route: { method: 'GET', path: '/api/hh/summary' },
  input,
  output: z.array(summaryRow),
  async run(asked, { store }) {
    const reference = await readReference(store);
    const [{ timeScale, groupBy }, { weekSystem }] = [asked, reference.settings];
    const [observations, grouping] = [await findCounted(store, asked, reference), groupingFor(asked, reference)];
    return [...splitByPeriod(observations, { timeScale, weekSystem })].flatMap(([start, inPeriod]) => {
      const { year, number: dategroup, label: period } = periodOf(start, timeScale, weekSystem);
      return grouped(inPeriod, grouping).flatMap(({ label, items }) => {
        const counts = tally(items);
        return STATUSES.filter((status) => counts[status] > 0).map((status) => ({
          year,
          dategroup,
          period,
          [groupBy]: label,
          status,
          total: counts[status],
        }));
      });
    });
  },
});

/** The lowest compliance; of equals, the one missed most often. Undefined when nothing was missed. */
export function weakestOf(groups: readonly LabelledTally[]): LabelledTally | undefined {
  return groups
    .filter(({ missed }) => missed > 0)
    .toSorted((a, b) => b.missed / b.total - a.missed / a.total || b.missed - a.missed)[0];
}
