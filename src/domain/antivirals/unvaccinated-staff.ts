import { z } from 'zod';
import { recordId } from '../core/fields';
import { defineQuery } from '../core/query';
import { byId } from '../core/store';
import { employmentRecord, worksDuring } from '../employment/employment';
import { immunizationRecord } from '../immunizations/immunization';
import { seasonDates, seasonOf } from '../immunizations/seasons';
import { inDateOrder } from '../immunizations/standing';
import { vaccinesAgainst } from '../immunizations/vaccine-types';
import { readLists } from '../lists/storage';
import { readOutbreakRow } from '../outbreaks/outbreak-row';
import { isExposed } from '../outbreaks/staff-at-risk';
import { peopleIn, readGroups } from '../people/about-person';
import { fullName, personRecord } from '../people/person';
import { personRow, personRowSchema } from '../people/person-row';
import { staffRights } from '../people/rights';
import { readPlaces } from '../places/places';
import { compareNaturally } from '../text/matching';
import { addDays, dateIn, earlier, formatDate } from '../time/calendar';
import { namedEntrySchema } from './entry';
import { causesOf, episodeOf } from './episode';
import { readHistories } from './history';

const DAYS_TO_PROTECT = 14;

export const stateLabels = {
  noRecord: 'No record',
  declined: 'Declined',
  recent: `Dose under ${DAYS_TO_PROTECT} days old`,
};

const rowSchema = z.object({
  person: personRowSchema,
  state: z.enum(['noRecord', 'declined', 'recent']).describe('`recent` is a first dose under 14 days old'),
  date: z.string().nullable().describe('Of that dose, or of their last refusal'),
  declinedReason: z.string().nullable(),
  antiviral: namedEntrySchema.nullable(),
});

export type UnvaccinatedRow = z.infer<typeof rowSchema>;

export const jobOf = ({ person }: UnvaccinatedRow): string =>
  [person.employeeType, person.location].filter(Boolean).join(', ');

export function describeProtection(
  { state, date, declinedReason }: UnvaccinatedRow,
  dateFormat: string,
): string | null {
  return state === 'recent' && date
    ? `Counts from ${formatDate(addDays(date, DAYS_TO_PROTECT), dateFormat)}`
    : declinedReason;
}

export const unvaccinatedStaff = defineQuery({
  name: 'antivirals.unvaccinatedStaff',
  summary: "The staff of an outbreak's area whom this season's vaccine does not protect",
  right: staffRights.read,
  route: { method: 'GET', path: '/api/outbreak/:id/unvaccinated-staff' },
  input: z.object({ id: recordId }),
  output: z
    .array(z.object({ vaccine: z.string(), staff: z.int().describe('Employed in the area'), rows: z.array(rowSchema) }))
    .describe('One for each vaccine against its organisms'),
  shows: (lists) => lists.flatMap(({ rows }) => rows.map(({ person }) => person.id)),
  async run(input, context) {
    const { store, now } = context;
    const [outbreak, places] = [await readOutbreakRow(input, context), await readPlaces(store)];
    const lists = await readLists(store, 'sites', 'organisms', 'immunizationTypes');
    const episode = await episodeOf(outbreak, lists, store);
    const day = earlier(dateIn(now, places.timeZone(outbreak.facilityId)), episode.to);
    const spells = (await store.all(employmentRecord)).filter(
      (spell) => isExposed(outbreak, spell) && worksDuring(spell, { from: day, to: day }),
    );
    const [ids, people] = [[...peopleIn(spells)], byId(await store.all(personRecord))];
    const staff = ids
      .flatMap((id) => people.get(id) ?? [])
      .toSorted((a, b) => compareNaturally(fullName(a), fullName(b)));
    const dosesOf = await readGroups(store, immunizationRecord, 'personId', ids);
    const historyOf = await readHistories(store, ids);
    const { influenza, covid } = causesOf(outbreak, lists);
    const types = new Set(vaccinesAgainst(outbreak.organism, lists.organisms));
    if (influenza) types.add('influenza');
    if (covid) types.add('covid-19');
    const seasonStart = seasonDates(seasonOf(episode.from)).from;

    return [...types].map((type) => ({
      vaccine: lists.immunizationTypes.labelFor(type),
      staff: staff.length,
      rows: staff.flatMap((person): UnvaccinatedRow[] => {
        const records = inDateOrder(dosesOf(person.id)).filter(
          ({ description, date }) =>
            lists.immunizationTypes.is(description, type) && date >= seasonStart && date <= day,
        );
        const dose = records.find(({ declined }) => !declined);
        if (dose && addDays(dose.date, DAYS_TO_PROTECT) <= day) return [];
        const refusal = dose ? undefined : records.at(-1);
        return [
          {
            person: personRow(person, places),
            state: dose ? 'recent' : refusal ? 'declined' : 'noRecord',
            date: (dose ?? refusal)?.date ?? null,
            declinedReason: refusal?.declinedReason ?? null,
            antiviral: historyOf(person.id, episode).at(-1)?.entry ?? null,
          },
        ];
      }),
    }));
  },
});
