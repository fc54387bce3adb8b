import { z } from 'zod';
import type { Scope } from '../analysis/analysis';
import { placeGroupings } from '../analysis/groups';
import { Timeline } from '../analysis/periods';
import { catheterNights, isCatheterAssociated, readCatheters, type CathetersOf } from '../census/catheters';
import { nightsIn, unitKey } from '../census/whereabouts';
import { calendarDate, listId, recordId } from '../core/fields';
import { groupBy } from '../core/group-by';
import { chosenIds } from '../lists/pick-lists';
import { readLists } from '../lists/storage';
import { poisson } from '../numbers/statistics';
import { personRowSchema, withPerson } from '../people/person-row';
import { timeScaleInput } from '../practice/breakdown';
import { counted } from '../reports/chart';
import { Denominators, firstRecords, type Counted as Place } from '../resident-days/denominators';
import { compareNaturally, isAmong } from '../text/matching';
import { earlier, later } from '../time/calendar';
import type { DateRange } from '../time/date-range';
import { siteCode } from './case-evidence';
import { casesFor, countedCases } from './counted-cases';

export const catheterFiguresSchema = z.object({
  catheterDays: z.int().describe('Nights in the home with an indwelling urethral catheter'),
  residentDays: z.int().describe('Nights in the home, from the stays. Typed days are not used'),
  utilisation: z.number().nullable().describe('Catheter days over resident days, from 0 to 1'),
  infections: z.int().describe('Catheter-associated UTIs'),
  rate: z.number().nullable().describe('Per 1,000 catheter days'),
  interval: z.object({ lower: z.number(), upper: z.number() }).nullable().describe('Exact Poisson, 95%'),
});

const lineSchema = z.object({
  key: z.string(),
  label: z.string(),
  cells: z.array(catheterFiguresSchema).describe('One for each column'),
  total: catheterFiguresSchema,
});

const utiSchema = z.object({
  id: recordId,
  personId: recordId,
  person: personRowSchema.nullable().describe('Null for someone who is now at another facility'),
  onsetDate: calendarDate,
  facilityId: listId,
  unitId: listId.nullable(),
  infectionType: z.string().nullable(),
  isCounted: z.boolean(),
  disagrees: z.boolean().describe('Its type says otherwise than the flags'),
});

export const catheterUseSchema = z.object({
  columns: z.array(z.object({ key: z.string(), label: z.string() })),
  totals: lineSchema,
  places: z.array(lineSchema).describe('When grouped by unit or facility'),
  cases: z.array(utiSchema).describe('Those that count, and those of the type "With catheter" that do not'),
  notices: z.array(z.string()),
});

export type CatheterFigures = z.infer<typeof catheterFiguresSchema>;
export type CatheterLine = z.infer<typeof lineSchema>;
export type CatheterUti = z.infer<typeof utiSchema>;
export type CatheterUse = z.infer<typeof catheterUseSchema>;

export const catheterUseInput = countedCases.extend({
  groupBy: z.string().max(50).optional().describe('`unit` or `facility`. Any other gives no places'),
  timeScale: timeScaleInput.default('month'),
});

type Asked = z.output<typeof catheterUseInput>;

const PER = 1000;

const NOT_RECORDED =
  'Some of these dates come before the home began keeping its stays and catheters here, so they have no catheter rate or utilisation. Choose later dates.';
const ENTERED_LATER =
  'Some catheter days come from stays that were entered later, and may lack residents who had left by then. Check that their stays and flags are here.';
const TYPED_DAYS =
  'Catheter days are counted from the stays, so utilisation takes its resident days from the stays too, and not from those that were typed. Check that the stays are complete.';

function urinarySites({ infectionSites }: Asked, { reference: { sites } }: Scope): number[] {
  const chosen = chosenIds(sites, infectionSites);
  return sites.filter((site) => siteCode(site) === 'uti' && isAmong(chosen, site.id)).map(({ id }) => id);
}

/** Filters that leave out every resident's UTI would give a rate of 0 that means nothing. */
export const canHaveCatheterUtis = (asked: Asked, scope: Scope): boolean =>
  asked.personType !== 'Staff' && urinarySites(asked, scope).length > 0;

/** Of the cases that incidence counts. The flags decide, as they do the days. */
async function findUtis(asked: Asked, cathetersOf: CathetersOf, scope: Scope): Promise<CatheterUti[]> {
  if (!canHaveCatheterUtis(asked, scope)) return [];
  const { infectionTypes } = await readLists(scope.store, 'infectionTypes');
  const urinary = { infectionSites: urinarySites(asked, scope), personType: 'Client' as const };
  return (await casesFor({ ...asked, ...urinary, useCurrentLocation: false }, scope)).flatMap(
    ({ infection, person }) => {
      const { id, personId, onsetDate, facilityId, unitId, siteId, infectionType } = infection;
      const isCounted = isCatheterAssociated(cathetersOf(infection), onsetDate);
      const disagrees = infectionTypes
        .ofSite(siteId)
        .is(infectionType, isCounted ? 'without-catheter' : 'with-catheter');
      const uti = { id, personId, onsetDate, facilityId, unitId, infectionType, isCounted, disagrees };
      return isCounted || disagrees ? withPerson(uti, person, scope.reference.places) : [];
    },
  );
}

function disagreements(cases: readonly CatheterUti[]): string[] {
  const [left = 0, taken = 0] = [false, true].map(
    (isCounted) => cases.filter((each) => each.disagrees && each.isCounted === isCounted).length,
  );
  return [
    left > 0 &&
      `The catheter rate leaves out ${counted(left, 'UTI')} of the type "With catheter", where no flag shows a urethral catheter that had been in for more than 2 days. Add any flag that is missing.`,
    taken > 0 &&
      `The catheter rate counts ${counted(taken, 'UTI')} of the type "Without catheter", where a flag shows a catheter on the day of onset or the day before. Correct whichever is wrong.`,
  ].filter((notice) => notice !== false);
}

/** What one place has in one period. */
interface Tally extends Pick<CatheterFigures, 'catheterDays' | 'residentDays' | 'infections'> {
  /** The stays held everyone who lived there. */
  isKnown: boolean;
}

/** Sums first, then divides. */
function figuresOf(tallies: readonly Tally[]): CatheterFigures {
  const sum = (field: Exclude<keyof Tally, 'isKnown'>): number =>
    tallies.reduce((total, tally) => total + tally[field], 0);
  const [catheterDays, residentDays, infections] = [sum('catheterDays'), sum('residentDays'), sum('infections')];
  const isKnown = tallies.every((tally) => tally.isKnown);
  const limits = isKnown && catheterDays > 0 ? poisson(infections) : null;
  const rate = (events: number): number => (events * PER) / catheterDays;
  return {
    catheterDays,
    residentDays,
    utilisation: isKnown && residentDays > 0 ? catheterDays / residentDays : null,
    infections,
    rate: limits && rate(infections),
    interval: limits && { lower: rate(limits.lower), upper: rate(limits.upper) },
  };
}

/** The one account of catheter days, utilisation and catheter-associated UTI. Filters narrow the cases, never the days. */
export async function catheterUse(asked: Asked, scope: Scope): Promise<CatheterUse> {
  const { reference } = scope;
  const timeline = new Timeline([asked.onsetDateFrom, asked.onsetDateTo], asked.timeScale, scope);
  const cathetersOf = await readCatheters(scope.store);
  const cases = (await findUtis(asked, cathetersOf, scope)).filter(
    (each) => timeline.within([{ ...each, from: each.onsetDate, to: each.onsetDate }]).length > 0,
  );
  const infections = cases.filter(({ isCounted }) => isCounted);
  const withTyped = await Denominators.read(asked, reference, scope, infections);
  const census = withTyped.fromStaysAlone();
  // With no first date, the figures begin with the facilities' records, or with an earlier case.
  const firstDays = [...census.places.map(({ wentLive }) => wentLive), ...cases.map(({ onsetDate }) => onsetDate)];
  const from = timeline.from ?? firstDays.reduce(earlier, timeline.to);
  const whole = { from, to: timeline.to };
  const ends = from <= whole.to ? [from, whole.to] : [];
  const columns = timeline.columns(ends.map((day) => ({ column: timeline.periodOf(day).from })));
  const firstRecord = await firstRecords(census, from, scope);
  const infectionsAt = groupBy(infections, unitKey);

  function talliesOf(place: Place): Tally[] {
    const catheters = place.stays.map((stay) => ({ stay, own: cathetersOf(stay) })).filter(({ own }) => own.length > 0);
    return columns.map(({ key }) => {
      const range: DateRange = { from: later(key, from), to: earlier(timeline.periodOf(key).to, whole.to) };
      const days = { ...range, to: earlier(range.to, place.today) };
      const began = infectionsAt.get(unitKey(place)) ?? [];
      return {
        catheterDays: catheters.reduce((sum, { stay, own }) => sum + catheterNights(stay, own, days), 0),
        residentDays: place.stays.reduce((sum, stay) => sum + nightsIn(stay, days.from, days.to), 0),
        infections: began.filter(({ onsetDate }) => range.from <= onsetDate && onsetDate <= range.to).length,
        isKnown: census.total(range, (each) => each === place, firstRecord) !== null,
      };
    });
  }

  const rows = census.places.map((place) => ({ place, tallies: talliesOf(place) }));
  const line = (key: string, label: string, own: typeof rows): CatheterLine => ({
    key,
    label,
    cells: columns.map((_, at) => figuresOf(own.flatMap(({ tallies }) => tallies[at] ?? []))),
    total: figuresOf(own.flatMap(({ tallies }) => tallies)),
  });
  function linesBy(grouping: 'unit' | 'facility'): CatheterLine[] {
    const groupOf = placeGroupings(reference.places)[grouping];
    return [...groupBy(rows, ({ place }) => groupOf(place).key)]
      .flatMap(([key, own]) => (own[0] ? line(key, groupOf(own[0].place).label, own) : []))
      .filter(({ total }) => total.residentDays + total.infections > 0)
      .toSorted((a, b) => compareNaturally(a.label, b.label));
  }
  const isKnown = rows.every(({ tallies }) => tallies.every((tally) => tally.isKnown));
  return {
    columns,
    totals: line('', 'Total', rows),
    places: asked.groupBy === 'unit' || asked.groupBy === 'facility' ? linesBy(asked.groupBy) : [],
    cases,
    notices: [
      ...(isKnown ? [] : [NOT_RECORDED]),
      ...(withTyped.isTypedIn(whole) ? [TYPED_DAYS] : []),
      ...(isKnown && firstRecord.size > 0 && census.cautions(whole, reference.settings.dateFormat).length > 0
        ? [ENTERED_LATER]
        : []),
      ...disagreements(cases),
    ],
  };
}
