import { z } from 'zod';
import { dateIn, daysBetween } from '../core/calendar';
import { groupBy } from '../core/group-by';
import type { QueryContext } from '../core/query';
import { stampsSchema } from '../core/record';
import { found } from '../core/store';
import type { DateRange } from '../core/date-range';
import { employmentRecord } from '../employment/employment';
import { labelsOf } from '../organization/lists/storage';
import { textOf } from '../organization/pick-lists';
import { Places } from '../organization/places';
import { readReference, type Reference } from '../organization/reference';
import { undeleted } from '../people/about-person';
import { checklistOn } from './daily-items';
import { deathIn, linksOf, type Link } from './link';
import { outbreakRecord, outbreakSchema, scopeNames, type Outbreak } from './outbreak';
import { countStaffAtRisk } from './staff-at-risk';

const count = z.int();

const countersSchema = z.object({
  totalCases: count,
  residentCases: count,
  staffCases: count,
  activeCases: count,
  residentActiveCases: count,
  staffActiveCases: count,
  confirmedCases: count,
  residentConfirmedCases: count,
  staffConfirmedCases: count,
  hospitalizedCases: count,
  residentHospitalizedCases: count,
  staffHospitalizedCases: count,
  deathCases: count,
  residentDeathCases: count,
  staffDeathCases: count,
});

type Counters = z.infer<typeof countersSchema>;

/** Each line of an outbreak's table of counts: its name, what it counts, and its fields for residents, staff and both. */
export const COUNTERS: [
  string,
  (link: Link, outbreak: Outbreak) => boolean,
  keyof Counters,
  keyof Counters,
  keyof Counters,
][] = [
  ['Cases', () => true, 'residentCases', 'staffCases', 'totalCases'],
  [
    'Active',
    ({ outcome, diedOn }) => outcome === null && !diedOn,
    'residentActiveCases',
    'staffActiveCases',
    'activeCases',
  ],
  ['Confirmed', ({ confirmed }) => confirmed, 'residentConfirmedCases', 'staffConfirmedCases', 'confirmedCases'],
  [
    'Hospitalized',
    ({ outcome, hospitalizedDate }) => outcome === 'Hospitalized' || hospitalizedDate !== null,
    'residentHospitalizedCases',
    'staffHospitalizedCases',
    'hospitalizedCases',
  ],
  [
    'Deaths',
    (link, outbreak) => deathIn(outbreak, link) !== null,
    'residentDeathCases',
    'staffDeathCases',
    'deathCases',
  ],
];

function countersOf(outbreak: Outbreak, links: readonly Link[]): Counters {
  return Object.fromEntries(
    COUNTERS.flatMap(([, isCounted, residents, staff, both]) => {
      const matching = links.filter((link) => isCounted(link, outbreak));
      // Someone with two cases dies once.
      const counted =
        both === 'deathCases' ? [...new Map(matching.map((link) => [link.personId, link])).values()] : matching;
      const ofStaff = counted.filter(({ personType }) => personType === 'Staff').length;
      return [
        [residents, counted.length - ofStaff],
        [staff, ofStaff],
        [both, counted.length],
      ];
    }),
  ) as Counters;
}

export const outbreakRowSchema = outbreakSchema.extend(stampsSchema.shape).extend({
  ...countersSchema.shape,
  facility: z.string(),
  scopeDetail: z.array(z.string()).describe('The names of its units, or of its facility'),
  type: z.literal('Infection Site'),
  typeValue: z.string().describe('The infection site'),
  resolved: z.boolean(),
  firstCaseDate: z.string().nullable(),
  lastCaseDate: z.string().nullable(),
  daysInOutbreak: count.describe('The declared date is day 1'),
  staffOnRoster: count.describe('The ill staff, and those employed in its area on any of its days'),
});

export type OutbreakRow = z.infer<typeof outbreakRowSchema>;

/** From the first onset, or the declaration if that came first, to the day it ended or today. */
export function spanOf(
  outbreak: Pick<OutbreakRow, 'declaredDate' | 'resolvedDate' | 'firstCaseDate' | 'lastCaseDate'>,
  today: string,
): DateRange {
  const { declaredDate, resolvedDate, firstCaseDate, lastCaseDate } = outbreak;
  const days = [declaredDate, resolvedDate ?? today, firstCaseDate, lastCaseDate].filter((day) => day !== null);
  return { from: days.toSorted()[0] ?? today, to: days.toSorted().at(-1) ?? today };
}

export async function outbreakRows(
  outbreaks: readonly Outbreak[],
  reference: Reference,
  { store, now }: QueryContext,
): Promise<OutbreakRow[]> {
  const places = new Places(reference);
  const employment = outbreaks.length > 0 ? await store.all(employmentRecord) : [];
  const employedAt = groupBy(employment, ({ facilityId }) => facilityId);
  const rows: OutbreakRow[] = [];
  for (const outbreak of outbreaks) {
    const { id, facilityId, declaredDate, resolvedDate } = outbreak;
    const links = await linksOf(store, id);
    const onsets = links.map(({ onsetDate }) => onsetDate).toSorted();
    const lastDay = resolvedDate ?? dateIn(now, places.timeZone(facilityId));
    const cases = { firstCaseDate: onsets[0] ?? null, lastCaseDate: onsets.at(-1) ?? null };
    const spells = employedAt.get(facilityId);
    rows.push({
      ...outbreak,
      ...countersOf(outbreak, links),
      checklist: checklistOn(outbreak, lastDay),
      facility: places.facilityName(facilityId),
      scopeDetail: scopeNames(outbreak, places),
      type: 'Infection Site',
      typeValue: textOf(reference.sites, outbreak.siteId),
      resolved: resolvedDate !== null,
      ...cases,
      // A download from 0.1.0 with no right to staff has no employment, and the ill alone would make a rate of 100%.
      staffOnRoster: spells
        ? countStaffAtRisk(outbreak, spanOf({ ...outbreak, ...cases }, lastDay), undeleted(spells), links)
        : (outbreak.staffOnRoster ?? 0),
      daysInOutbreak: Math.max(daysBetween(declaredDate, lastDay), 0) + 1,
    });
  }
  return rows;
}

async function readRow(id: string, context: QueryContext): Promise<OutbreakRow> {
  const outbreak = found(await context.store.get(outbreakRecord, id));
  return found((await outbreakRows([outbreak], await readReference(context.store), context))[0]);
}

/** One that has been deleted is not found. */
export async function readOutbreakRow({ id }: { id: string }, context: QueryContext): Promise<OutbreakRow> {
  const row = await readRow(id, context);
  return found(row.active ? row : undefined);
}

/** What the commands on one outbreak share. */
export const onOutbreak = {
  version: 1,
  right: 'case.modify',
  labels: labelsOf({ organism: 'organisms', typeValue: 'sites' }),
  output: outbreakRowSchema,
  reply: ({ id }: { id: string }, context: QueryContext) => readRow(id, context),
} as const;
