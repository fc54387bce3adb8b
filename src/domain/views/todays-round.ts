import { z } from 'zod';
import { caseRecord } from '../case-record/case';
import { caseRights } from '../case-record/rights';
import { findPrecautions, placedPrecautionSchema, type PlacedPrecaution } from '../cases/list-precautions';
import { listId } from '../core/fields';
import { groupBy } from '../core/group-by';
import { anyOf } from '../core/limits';
import { defineQuery } from '../core/query';
import { byId } from '../core/store';
import { labRecord, storedLabSchema } from '../labs/lab';
import { textOf } from '../lists/pick-lists';
import { readLists } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { findPeople } from '../people/people-filter';
import { fullName } from '../people/person';
import { personRow, personRowSchema } from '../people/person-row';
import { Places } from '../places/places';
import { readReference } from '../reference/reference';
import { compareNaturally } from '../text/matching';
import { addDays, dateIn, daysBetween, formatDate } from '../time/calendar';
import { owedTimeOuts } from '../treatments/list-treatments';
import { treatmentRowSchema } from '../treatments/treatment-row';

/** Most precautions are advised for about this long. */
const REVIEW_AFTER_DAYS = 5;
/** The slowest cultures take eight weeks. */
const PENDING_DAYS = 90;

const words = { personId: z.string(), title: z.string(), detail: z.string() };

const taskSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('case'), ...words, caseId: z.string() }),
  z.object({ kind: z.literal('precaution'), ...words, precaution: placedPrecautionSchema }),
  z.object({ kind: z.literal('lab'), ...words, lab: storedLabSchema }),
  z.object({ kind: z.literal('timeOut'), ...words, treatment: treatmentRowSchema }),
]);

export type Task = z.infer<typeof taskSchema>;

const stopSchema = z.object({
  person: personRowSchema,
  precautions: z.array(z.string()).describe('Those in force now'),
  tasks: z.array(taskSchema),
});

export type Stop = z.infer<typeof stopSchema>;

/** Saving a precaution, changed or not, is its review. */
function whyDue(
  precaution: PlacedPrecaution,
  caseIsOpen: boolean,
  resolvedAt: string | undefined,
  today: string,
  zone: string,
): string | undefined {
  const { updated, startDate, endDate, caseId } = precaution;
  if (!precaution.isolating) return undefined;
  if (caseId && !caseIsOpen && updated <= (resolvedAt ?? updated)) return 'Its case has ended';
  const days = daysBetween(dateIn(updated > startDate ? updated : startDate, zone), today);
  return endDate === null && days >= REVIEW_AFTER_DAYS ? `Not reviewed for ${days} days` : undefined;
}

export const todaysRound = defineQuery({
  name: 'round.today',
  summary: 'Who needs something today, by unit and in room order',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/round' },
  input: z.object({ facilityIds: anyOf(listId).optional(), unitIds: anyOf(listId).optional() }),
  output: z.array(z.object({ label: z.string(), stops: z.array(stopSchema) })),
  shows: (units) => units.flatMap(({ stops }) => stops.map(({ person }) => person.id)),
  async run(filter, context) {
    const { store, now } = context;
    const reference = await readReference(store);
    const places = new Places(reference);
    const everyone = byId(await findPeople(store, filter, places));
    const people = byId([...everyone.values()].filter(({ status }) => status === 'C'));
    const zoneOf = (personId: string): string => places.timeZone(people.get(personId)?.facilityId ?? 0);
    const dayOf = (personId: string, first: string): string =>
      `Day ${daysBetween(first, dateIn(now, zoneOf(personId))) + 1}`;
    const here = <Row extends { personId: string; active: boolean }>(rows: readonly Row[]): Row[] =>
      undeleted(rows).filter(({ personId }) => people.has(personId));
    const yesterday = addDays(dateIn(now, 'UTC'), -1);

    const tasks: Task[] = here(await store.find(caseRecord, 'openSince', {})).map(({ id, personId, ...infection }) => ({
      kind: 'case',
      personId,
      caseId: id,
      title: `${textOf(reference.sites, infection.siteId)} case`,
      detail: [
        dayOf(personId, infection.onsetDate),
        infection.confirmed ? 'confirmed' : 'suspected',
        infection.primaryOrganism ?? infection.infectionType,
      ]
        .filter(Boolean)
        .join(', '),
    }));

    const inForce = here(await findPrecautions({ start: yesterday }, reference, context)).filter(
      ({ state }) => state === 'active',
    );
    for (const precaution of inForce) {
      const { personId, caseId, displayText } = precaution;
      const [infection, zone] = [caseId ? await store.get(caseRecord, caseId) : undefined, zoneOf(personId)];
      const detail = whyDue(precaution, Boolean(infection?.openSince), infection?.updated, dateIn(now, zone), zone);
      if (detail)
        tasks.push({ kind: 'precaution', personId, precaution, title: `Review ${displayText} precautions`, detail });
    }

    const { labResults } = await readLists(store, 'labResults');
    // A result matters after a discharge too: to the next home, and to those who shared the room.
    for (const lab of undeleted(await store.find(labRecord, 'date', { from: addDays(yesterday, -PENDING_DAYS) }))) {
      const detail = [lab.source, `collected ${formatDate(lab.collectionDate, reference.settings.dateFormat)}`]
        .filter(Boolean)
        .join(', ');
      if (labResults.is(lab.result, 'pending') && everyone.has(lab.personId))
        tasks.push({ kind: 'lab', personId: lab.personId, lab, title: 'Lab result pending', detail });
    }

    for (const treatment of await owedTimeOuts([...people.keys()], context)) {
      const { personId, timeOut, medication, startDate, endDate } = treatment;
      tasks.push({
        kind: 'timeOut',
        personId,
        treatment,
        title: `Antibiotic time-out ${timeOut === 'due' ? 'due' : 'overdue'}`,
        detail:
          timeOut === 'missed' && endDate
            ? `${medication} ended ${formatDate(endDate, reference.settings.dateFormat)}`
            : `${dayOf(personId, startDate)} of ${medication}`,
      });
    }

    const [tasksOf, precautionsOf] = [
      groupBy(tasks, ({ personId }) => personId),
      groupBy(inForce, ({ personId }) => personId),
    ];
    const stops = [...everyone.values()]
      .filter(({ id }) => tasksOf.has(id) || precautionsOf.has(id))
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
