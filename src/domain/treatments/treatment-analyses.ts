import { z } from 'zod';
import { defineAnalysis, groupingInput, type Scope } from '../analysis/analysis';
import { named } from '../analysis/groups';
import { daysInHome, Timeline, withoutOverlaps } from '../analysis/periods';
import { DENOMINATOR_METHOD, findingsOfRate, perInput } from '../analysis/rating';
import type { Group } from '../analysis/tabulate';
import { facilitiesAsked } from '../census/own-records';
import { Whereabouts } from '../census/whereabouts';
import { dateOrInstant, listChoice, listId } from '../core/fields';
import { anyOf, filterText } from '../core/limits';
import { byId, compareText, type Match } from '../core/store';
import { chosenIds, chosenTexts } from '../lists/pick-lists';
import { readEntries, readLists } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { personRecord, personType } from '../people/person';
import { personRowSchema, withPerson } from '../people/person-row';
import { personColumns, personFilterWords } from '../people/report-parts';
import { timeScaleInput } from '../practice/breakdown';
import type { Reference } from '../reference/reference';
import { dateCell, tableOf, yesNoCell, type Table } from '../reports/report';
import { fold, isAmong } from '../text/matching';
import { describeRange, isBetweenDates, type Bound } from '../time/date-range';
import { drugOf } from './drugs';
import { lastDayOf, treatmentRecord } from './treatment';
import { treatmentRowMaker, treatmentRowSchema, type TreatmentRow } from './treatment-row';

const groupings = { medication: 'Medication', classification: 'Class', provider: 'Provider' };

const input = z.object({
  facilityIds: anyOf(listId).optional(),
  unitIds: anyOf(listId)
    .optional()
    .describe('Where the person was when it started or, for days of therapy, on each day'),
  prescriptionStartDateFrom: dateOrInstant.optional(),
  prescriptionStartDateTo: dateOrInstant.optional(),
  medications: anyOf(listChoice).optional(),
  classifications: anyOf(filterText).optional(),
  providers: anyOf(filterText).optional(),
  prophylactic: z.boolean().optional(),
  systemic: z.boolean().optional().describe('True keeps only antibacterials that are not for the skin, eye or ear'),
  personType: personType.optional(),
  groupBy: groupingInput(groupings, 'medication'),
  timeScale: timeScaleInput.default('month'),
});

type Asked = z.output<typeof input>;

const datesOf = (asked: Asked): [Bound, Bound] => [asked.prescriptionStartDateFrom, asked.prescriptionStartDateTo];

/** Of any place, latest start first. */
async function treatmentsFor(
  asked: Asked,
  [index, match]: ['startDate' | 'endDate', Match],
  whereabouts: Whereabouts,
  scope: Scope,
): Promise<TreatmentRow[]> {
  const { medications } = await readLists(scope.store, 'medications');
  const wanted = chosenIds(medications.entries, asked.medications);
  const facilityIds = facilitiesAsked(asked, scope.reference);
  const toRow = await treatmentRowMaker(scope, scope.reference.places, whereabouts, facilityIds);
  return undeleted(await scope.store.find(treatmentRecord, index, match))
    .map((treatment) => toRow(treatment, []))
    .filter(
      (row) =>
        isAmong(wanted, drugOf(row, medications)?.id) &&
        isAmong(asked.classifications, row.classification) &&
        isAmong(asked.providers?.map(fold), row.provider && fold(row.provider)) &&
        row.prophylactic === (asked.prophylactic ?? row.prophylactic) &&
        row.systemic === (asked.systemic ?? row.systemic) &&
        row.personType === (asked.personType ?? row.personType),
    )
    .toSorted((a, b) => compareText(b.startDate, a.startDate) || compareText(b.id, a.id));
}

function beganAt(asked: Asked, scope: Scope): (row: TreatmentRow) => boolean {
  const facilityIds = facilitiesAsked(asked, scope.reference);
  return ({ facilityId, unitId, elsewhere }) =>
    facilityIds.includes(facilityId) && isAmong(asked.unitIds, unitId) && !elsewhere;
}

const rowSchema = treatmentRowSchema.extend({
  person: personRowSchema.nullable(),
  counted: z.int().describe('What it adds to the summary'),
});

export type PrescriptionRow = z.infer<typeof rowSchema>;

const detailsOf =
  (withDays: boolean) =>
  (rows: PrescriptionRow[], { settings }: Reference): Table =>
    tableOf<PrescriptionRow>(
      'Analysis Details',
      [
        ...personColumns(settings),
        ['Medication', (row) => row.medication],
        ['Class', (row) => row.classification],
        ['Prophylactic', (row) => yesNoCell(row.prophylactic)],
        ['Start Date', (row) => dateCell(row.startDate)],
        ['End Date', (row) => dateCell(row.endDate)],
        ['Rx DOT', (row) => row.days],
        withDays && ['Days Counted', (row) => row.counted],
        ['Dosage', (row) => row.dosage],
        ['Frequency', (row) => row.frequency],
        ['Route', (row) => row.route],
        ['Provider', (row) => row.provider],
      ],
      rows,
    );

const ofTreatments = {
  groupings,
  row: rowSchema,
  async rows(
    rows: TreatmentRow[],
    amounts: Map<TreatmentRow, number>,
    { store, reference }: Scope,
  ): Promise<PrescriptionRow[]> {
    const [places, people] = [reference.places, byId(await store.all(personRecord))];
    return rows.map((row) => ({
      ...withPerson(row, people.get(row.personId), places),
      counted: amounts.get(row) ?? 0,
    }));
  },
  dates: datesOf,
  filterWords: async (asked: Asked, { store, reference, timeZone }: Scope) => ({
    Dates: [describeRange(...datesOf(asked), reference.settings.dateFormat, timeZone)],
    Medication: chosenTexts(await readEntries(store, 'medications'), asked.medications),
    Class: asked.classifications,
    Provider: asked.providers,
    Prophylactic: asked.prophylactic === undefined ? [] : [yesNoCell(asked.prophylactic)],
    'Systemic antibacterial': asked.systemic === undefined ? [] : [yesNoCell(asked.systemic)],
    ...personFilterWords(asked),
  }),
};

export const medicationUsage = defineAnalysis({
  ...ofTreatments,
  slug: 'medication-usage',
  title: 'Medication Usage',
  counts: ['prescription', 'prescriptions'],
  method: [
    'Each prescription counts once, in the period of its start date and on the unit where the person was that day. One that lay wholly before their admission, or after they had died or left, does not count.',
  ],
  input,
  details: detailsOf(false),
  async find(asked, scope) {
    const timeline = new Timeline(datesOf(asked), asked.timeScale, scope);
    const dates = { from: timeline.from, to: timeline.to };
    const rows = await treatmentsFor(asked, ['startDate', dates], await Whereabouts.read(scope.store), scope);
    const hasBegun = ({ facilityId, unitId, startDate }: TreatmentRow): boolean =>
      timeline.within([{ facilityId, unitId, from: startDate, to: startDate }]).length > 0;
    const groupOf = (row: TreatmentRow): Group => named(row[asked.groupBy]);
    const begun = rows.filter(beganAt(asked, scope)).filter(hasBegun);
    return timeline.counting(begun, groupOf, ({ startDate }) => startDate);
  },
});

const STAFF_APART = { key: 'staff apart', label: 'Days for staff (a count, not in the rate)' };

export const daysOfTherapy = defineAnalysis({
  ...ofTreatments,
  slug: 'days-of-therapy',
  title: 'Days of Therapy',
  counts: ['day of therapy', 'days of therapy'],
  method: [
    'A day of therapy is one drug for one person on one calendar day that they spent at least partly in the home, whatever the doses or routes. The first and last days count, up to today, and only those within the chosen dates. A typed number counts that many days from the start date. Each day counts on the unit where the person then was.',
    DENOMINATOR_METHOD,
    'The days of one course are not separate events, so this rate has no Poisson interval.',
  ],
  input: input.extend({ per: perInput.optional().describe('Without it, the figures are days') }),
  details: detailsOf(true),
  async find(asked, scope) {
    const per = asked.personType === 'Staff' ? undefined : asked.per;
    const timeline = new Timeline(datesOf(asked), asked.timeScale, scope);
    const whereabouts = await Whereabouts.read(scope.store);
    const rows = await treatmentsFor(asked, ['endDate', { from: timeline.from }], whereabouts, scope);
    const daysOf = daysInHome(whereabouts, asked, timeline, scope);
    const spans = rows.flatMap((item) =>
      daysOf(item, item.startDate, lastDayOf(item)).map((spell) => ({
        ...spell,
        item,
        rank: [item.startDate, item.provider, item.id].join(' '),
        key: `${item.personId} ${fold(item.medication)}`,
      })),
    );
    const groupFor = (row: TreatmentRow): Group =>
      per && row.personType === 'Staff' ? STAFF_APART : named(row[asked.groupBy]);
    const all = withoutOverlaps(spans)
      .toReversed()
      .flatMap(({ item, facilityId, unitId, ...days }) =>
        timeline.split(days).map((part) => ({ item, place: { facilityId, unitId }, group: groupFor(item), ...part })),
      );
    // A course that was given no days stays in the details, where its number is edited.
    for (const item of rows.filter(beganAt(asked, scope))) {
      if (item.daysOfTherapy === 0 && isBetweenDates(item.startDate, timeline.from, timeline.to))
        all.push({
          item,
          place: item,
          group: groupFor(item),
          column: timeline.periodOf(item.startDate).from,
          amount: 0,
        });
    }
    return findingsOfRate(all, STAFF_APART, per && { ...asked, per, withInterval: false }, timeline, scope);
  },
});
