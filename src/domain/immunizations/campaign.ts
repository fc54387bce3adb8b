import { z } from 'zod';
import { holdsDay, stayRecord } from '../census/stay';
import { dateIn } from '../core/calendar';
import { listId, requiredText } from '../core/fields';
import { groupBy } from '../core/group-by';
import { compareNaturally, fold, isAmong } from '../core/matching';
import { percent } from '../core/percent';
import { can } from '../core/permissions';
import { defineQuery, type QueryContext } from '../core/query';
import type { Reader } from '../core/store';
import type { Places } from '../organization/places';
import { readPlaces } from '../organization/reference';
import { undeleted } from '../people/about-person';
import { findPeople } from '../people/people-filter';
import { fullName, type Person } from '../people/person';
import { personRow, personRowSchema } from '../people/person-row';
import { immunizationRecord, type Immunization } from './immunization';
import { seasonDates } from './seasons';

const input = z.object({
  description: requiredText(250).describe('The immunization type'),
  season: z.int().min(1900).max(2198).describe('The year in which it begins, on 1 July'),
  facilityIds: z.array(listId).optional(),
  unitIds: z.array(listId).optional(),
});

const coverageSchema = z.object({
  done: z.int(),
  declined: z.int(),
  due: z.int(),
  total: z.int(),
  coverage: z.number().nullable().describe('done / total, in percent; null with nobody'),
});

const rowSchema = z.object({
  person: personRowSchema,
  state: z.enum(['done', 'declined', 'due']),
  doses: z.int(),
  latest: z
    .object({ id: z.string(), date: z.string(), revision: z.int(), declinedReason: z.string().nullable() })
    .nullable(),
});

export type Coverage = z.infer<typeof coverageSchema>;
export type CampaignRow = z.infer<typeof rowSchema>;

async function inSeason(store: Reader, { description, season }: z.infer<typeof input>): Promise<Immunization[]> {
  const wanted = fold(description);
  return undeleted(await store.find(immunizationRecord, 'date', seasonDates(season))).filter(
    (each) => fold(each.description) === wanted,
  );
}

/** Those here now. For a season that is over, the residents are those of its last day. */
async function peopleOf(
  { season, ...filter }: z.infer<typeof input>,
  places: Places,
  { store, now, timeZone }: QueryContext,
): Promise<Person[]> {
  const current = await findPeople(store, { ...filter, status: ['C'] }, places);
  const lastDay = seasonDates(season).to;
  if (dateIn(now, filter.facilityIds?.[0] ? places.timeZone(filter.facilityIds[0]) : timeZone) <= lastDay)
    return current;
  const thenHere = new Set(
    undeleted(await store.all(stayRecord))
      .filter(
        (stay) =>
          stay.presence !== 'gone' &&
          holdsDay(stay, lastDay) &&
          isAmong(filter.facilityIds, stay.facilityId) &&
          isAmong(filter.unitIds, stay.unitId),
      )
      .map((stay) => stay.personId),
  );
  const residents = (await findPeople(store, {}, places)).filter(({ id }) => thenHere.has(id));
  return [...residents, ...current.filter((person) => person.personType === 'Staff')];
}

function coverageOf(rows: readonly CampaignRow[]): Coverage {
  const count = (state: CampaignRow['state']): number => rows.filter((row) => row.state === state).length;
  const [done, total] = [count('done'), rows.length];
  return { done, declined: count('declined'), due: count('due'), total, coverage: percent(done, total) };
}

export const vaccineCampaign = defineQuery({
  name: 'immunizations.campaign',
  summary: 'Who has had an immunization in a season, has declined it or is still due, in room order',
  right: 'person.read',
  route: { method: 'GET', path: '/api/immunization/campaign' },
  input,
  output: z.object({
    residents: coverageSchema,
    staff: coverageSchema.nullable().describe('Null for a caller who may not read staff'),
    rows: z.array(rowSchema),
  }),
  shows: ({ rows }) => rows.map((row) => row.person.id),
  async run(asked, context) {
    const places = await readPlaces(context.store);
    const byPerson = groupBy(await inSeason(context.store, asked), (each) => each.personId);
    const rows = (await peopleOf(asked, places, context))
      .map((person): CampaignRow => {
        const records = byPerson.get(person.id) ?? [];
        const doses = records.filter((each) => !each.declined);
        const last = doses.at(-1) ?? records.at(-1);
        return {
          person: personRow(person, places),
          state: last ? (last.declined ? 'declined' : 'done') : 'due',
          doses: doses.length,
          latest: last
            ? { id: last.id, date: last.date, revision: last.revision, declinedReason: last.declinedReason }
            : null,
        };
      })
      .toSorted(
        (a, b) =>
          compareNaturally(a.person.location, b.person.location) ||
          compareNaturally(fullName(a.person), fullName(b.person)),
      );
    const of = (type: Person['personType']): Coverage =>
      coverageOf(rows.filter((row) => row.person.personType === type));
    return { residents: of('Client'), staff: can(context.user, 'staff.read') ? of('Staff') : null, rows };
  },
});

export const seasonDoses = defineQuery({
  name: 'immunizations.seasonDoses',
  summary: 'The doses of an immunization that were given in a season, to warn of a second one',
  right: 'person.read',
  route: { method: 'GET', path: '/api/immunization/season-doses' },
  input: input.omit({ unitIds: true }),
  output: z.array(z.object({ id: z.string(), personId: z.string(), date: z.string() })),
  run: async (asked, { store }) =>
    (await inSeason(store, asked))
      .filter((each) => !each.declined)
      .map(({ id, personId, date }) => ({ id, personId, date })),
});
