import { z } from 'zod';
import { defineAnalysis, groupingInput } from '../analysis/analysis';
import { named, ofSite, placeGroupingLabels, placeGroupings } from '../analysis/groups';
import { daysInHome, Timeline, withoutOverlaps } from '../analysis/periods';
import type { Group } from '../analysis/tabulate';
import { Whereabouts, type Where } from '../census/whereabouts';
import { check } from '../core/problem';
import { chosenTexts } from '../lists/pick-lists';
import { personColumns, personFilterWords } from '../people/report-parts';
import { timeScaleInput } from '../practice/breakdown';
import { dateCell, tableOf, yesNoCell } from '../reports/report';
import { addDays, dateIn } from '../time/calendar';
import { describeRange } from '../time/date-range';
import { findPrecautions, placedPrecautionSchema, precautionFilter, type PlacedPrecaution } from './list-precautions';
import { lastDayIn } from './precaution';

export const NOT_WITH_UNIQUE = 'Group by Precaution is disabled when Unique Count is On';

const CASE_ELSEWHERE = 'Case at another facility';

export const siteShown = ({ caseElsewhere, infectionCase }: PlacedPrecaution): string | undefined =>
  caseElsewhere ? CASE_ELSEWHERE : infectionCase?.infectionSite;

const groupings = { infectionSite: 'Infection Site', precaution: 'Precaution', ...placeGroupingLabels };
const rowSchema = placedPrecautionSchema.extend({ counted: z.int().describe('What it adds to the summary') });
export type IsolationRow = z.infer<typeof rowSchema>;

export const isolationDays = defineAnalysis({
  slug: 'isolation-days',
  title: 'Isolation Days',
  counts: ['isolation day', 'isolation days'],
  groupings,
  method: [
    'An isolation day is one kind of precaution for one person on one calendar day that they spent at least partly in the home. The first and last days count, up to today, and only those within the chosen dates. Unique Count takes each person and day once, under the precaution that began first.',
    'Each day counts on the unit where the person then was. Enhanced Barrier is not isolation, and never counts.',
    `In the details, Isolation Days is the whole precaution, and Days Counted is its part of this summary. "${CASE_ELSEWHERE}" has the precautions of a case that began there after the resident had left.`,
  ],
  input: precautionFilter.omit({ personId: true, caseId: true }).extend({
    uniqueCount: z.boolean().default(false),
    groupBy: groupingInput(groupings, 'facility'),
    timeScale: timeScaleInput.default('month'),
  }),
  row: rowSchema,
  async find(asked, scope) {
    const { groupBy, uniqueCount } = asked;
    check({ groupBy: uniqueCount && groupBy === 'precaution' && NOT_WITH_UNIQUE });
    const timeline = new Timeline([asked.start, asked.end], asked.timeScale, scope);
    const { places } = scope.reference;
    const byPlace = placeGroupings(places);
    const groupOf = (row: PlacedPrecaution, place: Where): Group => {
      if (groupBy === 'precaution') return named(row.displayText);
      if (groupBy !== 'infectionSite') return byPlace[groupBy](place);
      if (row.caseElsewhere) return named(CASE_ELSEWHERE);
      return row.infectionCase
        ? ofSite(row.infectionCase.infectionSite, scope.reference.sites)
        : named(null, 'No case');
    };
    const zones = new Set(scope.reference.facilities.map(({ timeZone }) => timeZone));
    // A day's margin, because its dates differ by the clock of the facility where they are spent.
    const anywhere = {
      facilityIds: [],
      unitIds: [],
      start: timeline.from && addDays(timeline.from, -1),
      end: addDays(timeline.to, 1),
    };
    const rows = (await findPrecautions({ ...asked, ...anywhere }, scope.reference, scope)).filter(
      ({ isolating }) => isolating,
    );
    const daysOf = daysInHome(await Whereabouts.read(scope.store, rows), asked, timeline, scope);
    const spans = rows.flatMap((item) =>
      [...zones]
        .flatMap((zone) =>
          daysOf(item, dateIn(item.startDate, zone), lastDayIn(item, zone)).filter(
            ({ facilityId }) => places.timeZone(facilityId) === zone,
          ),
        )
        .map((spell) => ({
          ...spell,
          item,
          rank: [item.startDate, item.precautionId, item.infectionCase?.siteId, item.id].join(' '),
          key: uniqueCount ? item.personId : `${item.personId} ${item.precautionId}`,
        })),
    );
    const pieces = withoutOverlaps(spans)
      .toReversed()
      .flatMap(({ item, ...spell }) =>
        timeline.split(spell).map((part) => ({ item, group: groupOf(item, spell), ...part })),
      );
    return { pieces, columns: timeline.columns(pieces) };
  },
  rows: (rows: PlacedPrecaution[], amounts) => rows.map((row) => ({ ...row, counted: amounts.get(row) ?? 0 })),
  details: (rows, { places, settings }) =>
    tableOf<IsolationRow>(
      'Analysis Details',
      [
        ...personColumns(settings),
        ['Facility', (row) => places.facilityName(row.facilityId)],
        ['Unit', (row) => places.unitName(row.unitId)],
        ['Infection Site', siteShown],
        ['Precaution', (row) => row.displayText],
        ['Start Date', (row) => dateCell(row.firstDay)],
        ['End Date', (row) => dateCell(row.lastDay)],
        ['Isolation Days', (row) => row.isolationDays],
        ['Days Counted', (row) => row.counted],
      ],
      rows,
    ),
  dates: ({ start, end }) => [start, end],
  filterWords: (asked, { reference: { settings, precautionTypes, sites }, timeZone }) => ({
    Dates: [describeRange(asked.start, asked.end, settings.dateFormat, timeZone)],
    Precaution: chosenTexts(precautionTypes, asked.precautions),
    'Infection Site': chosenTexts(sites, asked.infectionSites),
    'Unique Count': [yesNoCell(asked.uniqueCount)],
    ...personFilterWords(asked),
  }),
});
