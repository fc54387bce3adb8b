import { z } from 'zod';
import { caseRecord } from '../case-record/case';
import { precautionRecord } from '../cases/precaution';
import { describePlace, readStays, stayLabel } from '../census/stay';
import { recordId } from '../core/fields';
import { defineQuery } from '../core/query';
import { compareText, type Reader } from '../core/store';
import { employmentEvents } from '../employment/employment-events';
import { describeImmunization, immunizationRecord } from '../immunizations/immunization';
import { labRecord } from '../labs/lab';
import { textOf } from '../lists/pick-lists';
import { readEntries } from '../lists/storage';
import { noteRecord } from '../notes/note';
import { caseNumberOf, linkRecord } from '../outbreaks/link';
import { nameOutbreak, outbreakRecord } from '../outbreaks/outbreak';
import { undeleted } from '../people/about-person';
import { flagLabel } from '../people/flags';
import { readPersonRow, type PersonRow } from '../people/person-row';
import { personRights } from '../people/rights';
import { Places } from '../places/places';
import { readReference, type Reference } from '../reference/reference';
import { dateIn, formatDate } from '../time/calendar';
import { treatmentRecord } from '../treatments/treatment';

const eventSchema = z.object({
  date: z.string(),
  kind: z.enum(['stay', 'employment', 'flag', 'case', 'precaution', 'lab', 'treatment', 'immunization', 'note']),
  title: z.string(),
  detail: z.string().nullish(),
  caseId: z.string().nullish(),
});

export type TimelineEvent = z.infer<typeof eventSchema>;

interface Subject extends Reference {
  person: PersonRow;
  store: Reader;
  places: Places;
  /** The day of an instant, where the person is. */
  day: (instant: string) => string;
}

/** Each gives its events oldest first. Within a day, events keep the order of this list. */
const sources: ((subject: Subject) => Promise<TimelineEvent[]>)[] = [
  async ({ store, person, places }) =>
    (await readStays(store, person.id)).map((stay) => ({
      date: stay.date,
      kind: 'stay',
      title: stayLabel(stay),
      detail: describePlace(stay, places),
    })),

  ({ store, person, places }) => employmentEvents(store, person.id, places),

  ({ person }) =>
    Promise.resolve(
      undeleted(person.flags).flatMap((flag): TimelineEvent[] => [
        { date: flag.startDate, kind: 'flag', title: `Flagged: ${flagLabel(flag)}` },
        ...(flag.endDate
          ? [{ date: flag.endDate, kind: 'flag' as const, title: `Flag ended: ${flagLabel(flag)}` }]
          : []),
      ]),
    ),

  async ({ store, person, sites }) =>
    undeleted(await store.find(caseRecord, 'personId', person.id)).flatMap((infection) => {
      const { id: caseId, onsetDate, resolutionDate, infectionType, outcome } = infection;
      const [name, common] = [`${textOf(sites, infection.siteId)} case`, { kind: 'case', caseId } as const];
      return [
        { ...common, date: onsetDate, title: `${name} began`, detail: infectionType },
        ...(resolutionDate ? [{ ...common, date: resolutionDate, title: `${name} ended`, detail: outcome }] : []),
      ];
    }),

  async ({ store, person, sites, places }) => {
    const events: TimelineEvent[] = [];
    for (const link of undeleted(await store.find(linkRecord, 'personId', person.id))) {
      const outbreak = await store.get(outbreakRecord, link.outbreakId);
      const name = outbreak ? `the ${nameOutbreak(outbreak, sites, places)}` : 'an outbreak at another facility';
      const title = `Case ${caseNumberOf(link)} of ${name}`;
      events.push({ date: link.onsetDate, kind: 'case', title, caseId: link.caseId });
    }
    return events;
  },

  async ({ store, person, precautionTypes, day }) =>
    undeleted(await store.find(precautionRecord, 'personId', person.id)).flatMap((precaution) => {
      const { caseId, startDate, endDate } = precaution;
      const [name, common] = [
        textOf(precautionTypes, precaution.precautionId),
        { kind: 'precaution', caseId } as const,
      ];
      return [
        { ...common, date: day(startDate), title: `Start of ${name} precautions` },
        ...(endDate ? [{ ...common, date: day(endDate), title: `End of ${name} precautions` }] : []),
      ];
    }),

  async ({ store, person }) =>
    undeleted(await store.find(labRecord, 'personId', person.id)).map((lab) => ({
      date: lab.collectionDate,
      kind: 'lab',
      title: `Lab result: ${lab.result}`,
      detail: [lab.source, lab.procedure, lab.organism].filter(Boolean).join(', '),
      caseId: lab.caseId,
    })),

  async ({ store, person, settings }) => {
    const medications = await readEntries(store, 'medications');
    return undeleted(await store.find(treatmentRecord, 'personId', person.id)).map((each) => ({
      date: each.startDate,
      kind: 'treatment',
      title: `Start of ${each.customMedication ?? textOf(medications, each.medicationId ?? 0)}`,
      detail: each.endDate && `until ${formatDate(each.endDate, settings.dateFormat)}`,
      caseId: each.caseId,
    }));
  },

  async ({ store, person }) =>
    undeleted(await store.find(immunizationRecord, 'personId', person.id)).map((each) => ({
      date: each.date,
      kind: 'immunization',
      title: describeImmunization(each),
      detail: each.declinedReason ?? each.vaccineType,
    })),

  async ({ store, person, day }) =>
    undeleted(await store.find(noteRecord, 'personId', person.id)).map(({ created, createdBy, content, caseId }) => ({
      date: day(created),
      kind: 'note',
      title: `${caseId ? 'Case note' : 'Note'} by ${createdBy}`,
      detail: content,
      caseId,
    })),
];

export const personTimeline = defineQuery({
  name: 'people.timeline',
  summary: 'Everything that has happened to one person, newest first',
  right: personRights.read,
  route: { method: 'GET', path: '/api/clients/:id/timeline' },
  input: z.object({ id: recordId }),
  output: z.object({ personId: z.string(), events: z.array(eventSchema) }),
  shows: ({ personId }) => [personId],
  async run(input, context) {
    const { store } = context;
    const [person, reference] = [await readPersonRow(input, context), await readReference(store)];
    const places = new Places(reference);
    const day = (instant: string): string => dateIn(instant, places.timeZone(person.facilityId));
    const events: TimelineEvent[] = [];
    for (const source of sources) events.push(...(await source({ ...reference, person, store, places, day })));
    return { personId: person.id, events: events.toSorted((a, b) => compareText(a.date, b.date)).toReversed() };
  },
});
