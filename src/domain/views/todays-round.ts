import { z } from 'zod';
import { listId } from '../core/fields';
import { groupBy } from '../core/group-by';
import { Hook } from '../core/hook';
import { anyOf } from '../core/limits';
import { defineQuery, type QueryContext } from '../core/query';
import { byId } from '../core/store';
import { standingFlags } from '../people/flags';
import { findPeople } from '../people/people-filter';
import { fullName, type Person, type PersonFields } from '../people/person';
import { personRow, personRowSchema } from '../people/person-row';
import { caseRights } from '../people/rights';
import { readReference, type Reference } from '../reference/reference';
import { compareNaturally } from '../text/matching';
import { addDays, dateIn, daysBetween } from '../time/calendar';

export const taskSchema = z.object({
  kind: z.string(),
  personId: z.string(),
  title: z.string(),
  detail: z.string(),
  earlier: z.literal(true).optional().describe('It is still owed, but changes nothing about care today'),
});

/** Its area adds what its dialog needs. */
export type Task = z.infer<typeof taskSchema>;

export interface Round extends QueryContext {
  reference: Reference;
  /** Those of the chosen places, whether or not they are still there. */
  everyone: ReadonlyMap<string, Person>;
  present: ReadonlyMap<string, Person>;
  /** No later than today anywhere. */
  yesterday: string;
  zoneOf: (personId: string) => string;
  /** Such as "Day 3". */
  dayOf: (personId: string, first: string) => string;
}

export interface TaskSource<Schema extends z.ZodObject = z.ZodObject> {
  schema: Schema;
  /** `precautions` are those in force, which give a person a stop even with no task. */
  find(
    round: Round,
  ): Promise<{ tasks: (Task & z.infer<Schema>)[]; precautions?: { personId: string; displayText: string }[] }>;
}

/** A person's tasks are in the order of their ranks. */
export const roundTasks = new Hook<TaskSource>('views');

const stopSchema = z.object({
  person: personRowSchema,
  precautions: z.array(z.string()).describe('Those in force now'),
  tasks: z.array(taskSchema),
});

export type Stop = z.infer<typeof stopSchema>;

/** A carrier, or a resident with a device or a chronic wound, is on the round even with no task. */
export const isFlagged = ({ personType, status, flags }: PersonFields): boolean =>
  personType === 'Client' && status === 'C' && standingFlags(flags).length > 0;

const unitSchema = z.object({ label: z.string(), stops: z.array(stopSchema) });

export const todaysRound = defineQuery({
  name: 'round.today',
  summary: 'Who needs something today, by unit and in room order',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/round' },
  input: z.object({ facilityIds: anyOf(listId).optional(), unitIds: anyOf(listId).optional() }),
  output: z.array(unitSchema),
  outputWith(catalogue) {
    const kinds = catalogue.addedTo(roundTasks).map(({ schema }) => schema) as [z.ZodObject];
    return z.array(
      unitSchema.extend({ stops: z.array(stopSchema.extend({ tasks: z.array(z.discriminatedUnion('kind', kinds)) })) }),
    );
  },
  shows: (units) => units.flatMap(({ stops }) => stops.map(({ person }) => person.id)),
  async run(filter, context) {
    const { store, catalogue, now } = context;
    const reference = await readReference(store);
    const { places } = reference;
    const everyone = byId(await findPeople(store, filter, places));
    const present = byId([...everyone.values()].filter(({ status }) => status === 'C'));
    const zoneOf = (personId: string): string => places.timeZone(present.get(personId)?.facilityId ?? 0);
    const dayOf = (personId: string, first: string): string =>
      `Day ${daysBetween(first, dateIn(now, zoneOf(personId))) + 1}`;
    const round = {
      ...context,
      reference,
      everyone,
      present,
      yesterday: addDays(dateIn(now, 'UTC'), -1),
      zoneOf,
      dayOf,
    };
    const added = [];
    for (const source of catalogue.addedTo(roundTasks)) added.push(await source.find(round));
    const [tasks, inForce] = [added.flatMap((each) => each.tasks), added.flatMap((each) => each.precautions ?? [])];
    const tasksOf = groupBy(tasks, ({ personId }) => personId);
    const precautionsOf = groupBy(inForce, ({ personId }) => personId);
    const stops = [...everyone.values()]
      .filter((person) => tasksOf.has(person.id) || precautionsOf.has(person.id) || isFlagged(person))
      .map((person) => ({
        person: personRow(person, places),
        precautions: [...new Set(precautionsOf.get(person.id)?.map(({ displayText }) => displayText))],
        tasks: tasksOf.get(person.id) ?? [],
      }))
      .toSorted(
        ({ person: a }, { person: b }) =>
          Number(a.status !== 'C') - Number(b.status !== 'C') ||
          compareNaturally(a.personType, b.personType) ||
          a.facilityId - b.facilityId ||
          compareNaturally(a.location, b.location) ||
          compareNaturally(fullName(a), fullName(b)),
      );
    function labelOf({ person }: Stop): string {
      if (person.status !== 'C') return 'No longer here';
      return person.personType === 'Staff' ? 'Staff' : places.distinctUnitName(person.unitId ?? 0) || 'No unit';
    }
    return [...groupBy(stops, labelOf)].map(([label, ofUnit]) => ({ label, stops: ofUnit }));
  },
});
