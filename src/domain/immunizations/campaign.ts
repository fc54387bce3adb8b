import { z } from 'zod';
import { listId, requiredText } from '../core/fields';
import { groupBy } from '../core/group-by';
import { anyOf } from '../core/limits';
import { defineQuery } from '../core/query';
import { can } from '../core/rights';
import type { Reader } from '../core/store';
import { readLists } from '../lists/storage';
import { percent } from '../numbers/percent';
import { undeleted } from '../people/about-person';
import { fullName, type Person } from '../people/person';
import { personRow, personRowSchema } from '../people/person-row';
import { personRights, staffRights } from '../people/rights';
import { readPlaces } from '../places/places';
import { compareNaturally } from '../text/matching';
import { Cohort } from './cohort';
import { immunizationRecord, type Immunization } from './immunization';
import { seasonDates } from './seasons';
import { coverageState, standingOf } from './standing';
import { countsToward } from './vaccine-types';

const input = z.object({
  description: requiredText(250).describe('The immunization type'),
  season: z.int().min(1900).max(2198).describe('The year in which it begins, on 1 July'),
  facilityIds: anyOf(listId).optional(),
  unitIds: anyOf(listId).optional(),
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
  state: coverageState,
  doses: z.int(),
  latest: z
    .object({ id: z.string(), date: z.string(), revision: z.int(), declinedReason: z.string().nullable() })
    .nullable(),
});

export type Coverage = z.infer<typeof coverageSchema>;
export type CampaignRow = z.infer<typeof rowSchema>;

async function inSeason(store: Reader, { description, season }: z.infer<typeof input>): Promise<Immunization[]> {
  const { immunizationTypes } = await readLists(store, 'immunizationTypes');
  return undeleted(await store.find(immunizationRecord, 'date', seasonDates(season))).filter(
    countsToward(description, immunizationTypes),
  );
}

function standing(records: readonly Immunization[]): Omit<CampaignRow, 'person'> {
  const { state, doses, last } = standingOf(records);
  return {
    state,
    doses,
    latest: last
      ? { id: last.id, date: last.date, revision: last.revision, declinedReason: last.declinedReason }
      : null,
  };
}

function coverageOf(rows: readonly Pick<CampaignRow, 'state'>[]): Coverage {
  const count = (state: CampaignRow['state']): number => rows.filter((row) => row.state === state).length;
  const [done, total] = [count('done'), rows.length];
  return { done, declined: count('declined'), due: count('due'), total, coverage: percent(done, total) };
}

export const vaccineCampaign = defineQuery({
  name: 'immunizations.campaign',
  summary: 'Who has had an immunization in a season, has declined it or is still due, in room order',
  right: personRights.read,
  route: { method: 'GET', path: '/api/immunization/campaign' },
  input,
  output: z.object({
    residents: coverageSchema,
    staff: coverageSchema.nullable().describe('Null for a caller who may not read staff'),
    rows: z
      .array(rowSchema)
      .describe('Someone who has since gone to a facility that is not the caller’s is only counted'),
  }),
  shows: ({ rows }) => rows.map((row) => row.person.id),
  async run(asked, context) {
    const places = await readPlaces(context.store);
    const byPerson = groupBy(await inSeason(context.store, asked), (each) => each.personId);
    // For a season that is not over, those of today.
    const { facilityIds, unitIds, season } = asked;
    const cohort = await Cohort.read({ facilityIds, unitIds, status: ['C'], end: seasonDates(season).to }, context);
    const members = cohort.members().map((member) => ({ ...member, ...standing(byPerson.get(member.personId) ?? []) }));
    const rows = members
      .flatMap(({ personId, state, doses, latest }): CampaignRow[] => {
        const person = cohort.person(personId);
        return person ? [{ person: personRow(person, places), state, doses, latest }] : [];
      })
      .toSorted(
        (a, b) =>
          compareNaturally(a.person.location, b.person.location) ||
          compareNaturally(fullName(a.person), fullName(b.person)),
      );
    const of = (type: Person['personType']): Coverage =>
      coverageOf(members.filter(({ personType }) => personType === type));
    return { residents: of('Client'), staff: can(context.user, staffRights.read) ? of('Staff') : null, rows };
  },
});

export const seasonDoses = defineQuery({
  name: 'immunizations.seasonDoses',
  summary: 'The doses of an immunization that were given in a season, to warn of a second one',
  right: personRights.read,
  route: { method: 'GET', path: '/api/immunization/season-doses' },
  input: input.omit({ unitIds: true }),
  output: z.array(z.object({ id: z.string(), personId: z.string(), date: z.string() })),
  run: async (asked, { store }) =>
    (await inSeason(store, asked))
      .filter((each) => !each.declined)
      .map(({ id, personId, date }) => ({ id, personId, date })),
});
