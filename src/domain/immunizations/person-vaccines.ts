import { z } from 'zod';
import { recordId } from '../core/fields';
import { defineQuery } from '../core/query';
import type { Code } from '../lists/define-list';
import { readLists } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { readPersonRow } from '../people/person-row';
import { personRights } from '../people/rights';
import { readPlaces } from '../places/places';
import { dateIn } from '../time/calendar';
import { immunizationRecord, immunizationSchema } from './immunization';
import { seasonOf } from './seasons';
import { coverageState, inDateOrder, standingOf } from './standing';
import { countsToward } from './vaccine-types';

/** Offered in every season. */
const SEASONAL = ['influenza', 'covid-19'] as const;
/** Offered to a resident who has had none. When another is needed depends on the vaccine, and is not judged here. */
const ONCE = ['pneumococcal'] as const;

const vaccineSchema = z.object({
  description: z.string().describe('The immunization type'),
  season: z.int().nullable().describe('Null for one that is not given each season, where a record of any date counts'),
  state: coverageState,
  record: immunizationSchema
    .nullable()
    .describe('The dose or the refusal that decides the state. For one that is due, the last of an earlier season'),
});

export type PersonVaccine = z.infer<typeof vaccineSchema>;

export const personVaccines = defineQuery({
  name: 'immunizations.ofPerson',
  summary: 'Which routine vaccines a current resident or staff member has had, has declined or has no record of',
  right: personRights.read,
  route: { method: 'GET', path: '/api/clients/:id/vaccines' },
  input: z.object({ id: recordId }),
  output: z.array(vaccineSchema),
  async run(input, context) {
    const { store, now } = context;
    const person = await readPersonRow(input, context);
    if (person.status !== 'C') return [];
    const { immunizationTypes: types } = await readLists(store, 'immunizationTypes');
    const thisSeason = seasonOf(dateIn(now, (await readPlaces(store)).timeZone(person.facilityId)));
    const history = undeleted(await store.find(immunizationRecord, 'personId', person.id));

    const standingIn = (season: number | null) => (code: Code<'immunizationTypes'>) => {
      const type = types.entryFor(code);
      if (!type || type.archived) return [];
      const records = history.filter(countsToward(type.displayText, types));
      const counted = records.filter(({ date }) => season === null || seasonOf(date) === season);
      const { state, last = inDateOrder(records).at(-1) } = standingOf(counted);
      return { description: type.displayText, season, state, record: last ?? null };
    };
    return [
      ...SEASONAL.flatMap(standingIn(thisSeason)),
      ...(person.personType === 'Client' ? ONCE.flatMap(standingIn(null)) : []),
    ];
  },
});
