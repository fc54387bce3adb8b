import { z } from 'zod';
import { isEnding, PLACING_KINDS, readStays } from '../census/stay';
import { calendarDate, listId, recordId } from '../core/fields';
import { defineQuery } from '../core/query';
import { found, type Reader } from '../core/store';
import { labRecord } from '../labs/lab';
import { accountsFor } from '../labs/strains';
import type { Strain } from '../lists/strain-codes';
import type { List, Lists } from '../lists/list';
import { readLists } from '../lists/storage';
import { flagLabel, standingFlags } from '../people/flags';
import { fullName, personRecord, type PersonFields } from '../people/person';
import { readPersonRow } from '../people/person-row';
import { personRights } from '../people/rights';
import { unitRecord } from '../places/places';
import { addDays, dateIn } from '../time/calendar';
import { unflaggedResults } from './unflagged-results';

/** By then, a result that nobody has made a flag was judged not to need one. */
const UNFLAGGED_DAYS = 90;

const residentSchema = z.object({
  personId: recordId.nullable().describe('Null for a resident who is not yet on record'),
  name: z.string().nullable(),
  movingIn: z.boolean(),
  onLeave: z.boolean().describe('A roommate who is away, and whose bed is held'),
});

const riskSchema = z.object({
  carrier: residentSchema,
  organisms: z
    .array(
      z.object({
        name: z.string(),
        positiveOn: calendarDate.nullable().describe('For a lab result that is not yet a flag'),
      }),
    )
    .describe('Those that the other is not known to carry'),
  atRisk: residentSchema,
  openings: z.array(z.string()).describe('The devices and chronic wounds of the one at risk, which raise the risk'),
});

export type BedRisk = z.infer<typeof riskSchema>;

interface Sharer {
  resident: BedRisk['carrier'];
  strains: (Strain & { positiveOn: string | null })[];
  openings: string[];
}

const NEWCOMER: Sharer = {
  resident: { personId: null, name: null, movingIn: true, onLeave: false },
  strains: [],
  openings: [],
};

async function sharerOf(
  person: PersonFields,
  movingIn: boolean,
  since: string,
  lists: Lists<'labResults' | 'organisms'>,
  store: Reader,
): Promise<Sharer> {
  const flags = standingFlags(person.flags);
  const results = unflaggedResults(await store.find(labRecord, 'personId', person.id), person.flags, lists);
  return {
    resident: { personId: person.id, name: fullName(person), movingIn, onLeave: person.onLeave && !movingIn },
    strains: [
      ...flags.filter(({ kind }) => kind === 'organism').map((flag) => ({ ...flag, positiveOn: null })),
      ...results
        .filter((lab) => lab.collectionDate >= since)
        .map((lab) => ({ ...lab, positiveOn: lab.collectionDate })),
    ],
    openings: [...new Set(flags.filter(({ kind }) => kind !== 'organism').map(flagLabel))],
  };
}

function riskTo(other: Sharer, carrier: Sharer, organisms: List<'organisms'>): BedRisk[] {
  const unshared = carrier.strains
    .filter((strain) => !other.strains.some((known) => accountsFor(known, strain, organisms)))
    .map(({ organism, resistance, positiveOn }) => ({
      name: flagLabel({ kind: 'organism', organism, resistance: resistance && [...resistance] }),
      positiveOn,
    }));
  if (unshared.length === 0) return [];
  return [{ carrier: carrier.resident, organisms: unshared, atRisk: other.resident, openings: other.openings }];
}

async function hasMovedOnSince(personId: string, date: string, store: Reader): Promise<boolean> {
  const later = (await readStays(store, personId)).filter((stay) => stay.date > date);
  return later.some(({ kind }) => PLACING_KINDS.includes(kind) || isEnding(kind));
}

export const bedRisks = defineQuery({
  name: 'moves.bedRisks',
  summary: 'The carriers and residents at risk that giving someone this bed would put in one room',
  right: personRights.read,
  route: { method: 'GET', path: '/api/beds/:id/risks' },
  input: z.object({
    id: listId.describe('The bed'),
    personId: recordId.optional().describe('Who would have it. By default, a new resident who has no flags'),
    date: calendarDate
      .optional()
      .describe('For a late entry. If they have moved again or left since, there is no risk'),
  }),
  output: z.array(riskSchema),
  shows: (risks) => risks.flatMap(({ carrier, atRisk }) => [carrier, atRisk].flatMap(({ personId }) => personId ?? [])),
  async run({ id, personId, date }, context) {
    const { store, now, timeZone } = context;
    const rooms = (await store.all(unitRecord)).flatMap((unit) => unit.rooms);
    const { beds } = found(rooms.find((room) => room.beds.some((bed) => bed.id === id)));
    const person = personId ? await readPersonRow({ id: personId }, context) : undefined;
    if (person && date && (await hasMovedOnSince(person.id, date, store))) return [];

    const lists = await readLists(store, 'labResults', 'organisms');
    const since = addDays(dateIn(now, timeZone), -UNFLAGGED_DAYS);
    const mover = person ? await sharerOf(person, true, since, lists, store) : NEWCOMER;
    const risks: BedRisk[] = [];
    for (const bed of beds.filter((each) => each.id !== id)) {
      for (const occupant of await store.find(personRecord, 'bedId', bed.id)) {
        if (occupant.id === person?.id || occupant.status !== 'C' || occupant.mergedInto) continue;
        const roommate = await sharerOf(occupant, false, since, lists, store);
        risks.push(...riskTo(roommate, mover, lists.organisms), ...riskTo(mover, roommate, lists.organisms));
      }
    }
    return risks.toSorted((a, b) => b.openings.length - a.openings.length);
  },
});
