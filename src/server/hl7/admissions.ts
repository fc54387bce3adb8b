import { readStays, samePlace, type Stay } from '../../domain/census/stay';
import { deleteStay, recordStay } from '../../domain/census/stay-commands';
import { Problem } from '../../domain/core/problem';
import type { Ledger, Saved } from '../../domain/imports/kind';
import { placeMatcher } from '../../domain/imports/match-place';
import { differences } from '../../domain/imports/records/matching';
import { shownRow } from '../../domain/imports/report';
import type { Place } from '../../domain/organization/places';
import { createPerson } from '../../domain/people/create-person';
import { mergePeople } from '../../domain/people/merge-people';
import { personRecord, type Person } from '../../domain/people/person';
import { fitsPatientId } from '../../domain/people/person-rules';
import { updatePerson } from '../../domain/people/update-person';
import type { FeedContext, Part, Review } from './feed-context';
import { Message, type Segment } from './message';
import { findPatient, idsIn, NeedsReview, readPatient, UNKNOWN_PERSON, type Patient } from './patient';

/** Discharge dispositions that mean death, in HL7's table 0112. */
const DIED = /^(2\d|4[012]|exp\w*|dec\w*)$/i;

interface Visit {
  unit: string | undefined;
  room: string | undefined;
  bed: string | undefined;
  /** When the event happened. */
  date: string | undefined;
  admissionDate: string | undefined;
  dischargeDate: string | undefined;
  dateOfDeath: string | undefined;
}

function readVisit(message: Message, pid: Segment, zone: string): Visit {
  const [pv1, evn] = [message.first('PV1'), message.first('EVN')];
  const date = evn.day(6, zone) ?? evn.day(2, zone) ?? message.first('MSH').day(7, zone);
  const [admissionDate, dischargeDate] = [pv1.day(44, zone), pv1.day(45, zone)];
  const died =
    pid.day(29, zone) ?? (pid.at(30) === 'Y' || DIED.test(pv1.at(36) ?? '') ? (dischargeDate ?? date) : undefined);
  // A death before the admission is a stale field, and must not end the stay.
  const dateOfDeath = died && died >= (admissionDate ?? '') && pid.at(30) !== 'N' ? died : undefined;
  return { unit: pv1.at(3), room: pv1.at(3, 2), bed: pv1.at(3, 3), date, admissionDate, dischargeDate, dateOfDeath };
}

/** One event about one resident. Each step resolves to whether it changed anything. */
class AdmissionEvent {
  constructor(
    private readonly patient: Patient,
    private readonly visit: Visit,
    private readonly context: FeedContext,
    private readonly ledger: Ledger,
    private readonly review: Review,
  ) {}

  async apply(event: string, formerIds: string[]): Promise<Saved['outcome']> {
    const { store } = this.ledger;
    const chosen = this.review.personId ? await store.get(personRecord, this.review.personId) : undefined;
    const person = chosen ?? (await findPatient(this.patient, 'admissions', store));
    if (event === 'A40') return (await this.merge(person, formerIds)) ? 'updated' : 'unchanged';
    if (!person && (event === 'A01' || event === 'A04')) return this.create();
    if (!person) throw new NeedsReview(UNKNOWN_PERSON, 'person');

    const stays = await readStays(store, person.id);
    const steps: Record<string, () => Promise<boolean>> = {
      A01: () => this.admit(person, stays),
      A04: () => this.admit(person, stays),
      A02: () => this.move(person, this.visit.date),
      A03: () => this.discharge(person),
      A11: () => this.cancelAdmission(person, stays),
      A13: () => this.takeBack(stays.slice(stays.findLastIndex(({ presence }) => presence !== 'gone') + 1)),
      A21: async () => !person.onLeave && this.record(person, { kind: 'leave', date: this.visit.date }),
      A22: async () => person.onLeave && this.record(person, { kind: 'return', date: this.visit.date }),
    };
    // A reviewer's choice of person is no reason to rename them.
    const corrected = !chosen && (await this.correct(person));
    const moved = await (steps[event]?.() ?? (this.visit.dateOfDeath ? this.discharge(person) : false));
    return corrected || moved ? 'updated' : 'unchanged';
  }

  private place(person?: Person): Place | undefined {
    const { reference, facilityId: named } = this.context;
    const { unit, room, bed } = this.visit;
    const facilityId = named ?? person?.facilityId;
    const anywhere = (): Place | undefined => (facilityId ? { facilityId, unitId: null, bedId: null } : undefined);
    if (!unit && !room && !bed) return person?.status === 'C' ? undefined : anywhere();

    const match = placeMatcher(reference.units);
    const within = (text: Partial<Visit>): (Place & { bedIds: number[] })[] =>
      reference.facilities.flatMap(({ id }) => {
        const found = id === (named ?? id) ? match(id, text) : 'unknown';
        return typeof found === 'string'
          ? []
          : { facilityId: id, unitId: found.unitId, bedId: found.bedIds[0] ?? null, bedIds: found.bedIds };
      });
    const places = within(this.review.withoutBed ? { unit } : this.visit);
    // Homes of one chain often number their beds alike.
    const [place, rival] = places.some((each) => each.facilityId === facilityId)
      ? places.filter((each) => each.facilityId === facilityId)
      : places;
    if (place && !rival && place.bedIds.length <= 1)
      return { facilityId: place.facilityId, unitId: place.unitId, bedId: place.bedId };
    if (this.review.withoutBed) return anywhere();
    const text = [unit, room, bed].filter(Boolean).join(', ');
    throw new NeedsReview(place ? `More than one bed fits "${text}".` : `There is no bed "${text}".`, 'bed');
  }

  private idFields(): { externalId: string; patientId: string | undefined } {
    const [id] = this.patient.ids;
    if (!id) throw new NeedsReview('The message has no patient ID.', 'person');
    return { externalId: id, patientId: fitsPatientId(id, this.context.reference.settings) ? id : undefined };
  }

  private async create(): Promise<'created'> {
    const place = this.place();
    if (!place) throw new NeedsReview('The message names none of the facilities.', 'facility');
    const { firstName = '', lastName = '', ...details } = this.patient.details;
    const admissionDate = this.visit.admissionDate ?? this.visit.date;
    await this.ledger.perform(createPerson, {
      ...details,
      firstName,
      lastName,
      ...this.idFields(),
      ...place,
      admissionDate,
    });
    return 'created';
  }

  private async correct(person: Person): Promise<boolean> {
    const { gender, ...details } = this.patient.details;
    const changes = differences(person, {
      ...details,
      gender: gender === 'UNKNOWN' && person.gender ? undefined : gender,
    });
    if (Object.keys(changes).length === 0) return false;
    await this.ledger.perform(updatePerson, { ...changes, id: person.id });
    return true;
  }

  private async record(
    person: Person,
    stay: Partial<Place> & { kind: Stay['kind']; date: string | undefined },
  ): Promise<true> {
    await this.ledger.perform(recordStay, { ...stay, id: person.id });
    return true;
  }

  private async admit(person: Person, stays: Stay[]): Promise<boolean> {
    const { admissionDate, date } = this.visit;
    if (person.status === 'C') {
      const returned = person.onLeave && (await this.record(person, { kind: 'return', date }));
      return (await this.move(person, date)) || returned;
    }
    // News of a stay that has already ended must not begin another.
    if (admissionDate && admissionDate < (stays.at(-1)?.date ?? '') && !stays.at(-1)?.dateAssumed) return false;
    return this.record(person, { ...this.place(person), kind: 'admit', date: admissionDate ?? date });
  }

  private async move(person: Person, date: string | undefined): Promise<boolean> {
    const place = this.place(person);
    if (!place || samePlace(place, person)) return false;
    return this.record(person, { ...place, kind: place.facilityId === person.facilityId ? 'move' : 'transfer', date });
  }

  private async discharge(person: Person): Promise<boolean> {
    const { dateOfDeath, dischargeDate, date } = this.visit;
    if (dateOfDeath) return !person.dateOfDeath && this.record(person, { kind: 'death', date: dateOfDeath });
    return person.status === 'C' && this.record(person, { kind: 'discharge', date: dischargeDate ?? date });
  }

  private async takeBack(stays: Stay[]): Promise<boolean> {
    for (const { id } of stays.toReversed()) await this.ledger.perform(deleteStay, { id });
    return stays.length > 0;
  }

  /** A resident needs one stay, so a first admission that never happened ends on its own day, and counts for none. */
  private async cancelAdmission(person: Person, stays: Stay[]): Promise<boolean> {
    const at = stays.findLastIndex(({ kind }) => kind === 'admit');
    const [admission, next] = stays.slice(at);
    if (at < 0 || (next?.presence === 'gone' && next.date === admission?.date)) return false;
    if (person.status !== 'C' && admission?.date !== this.visit.admissionDate)
      throw new NeedsReview('It cancels an admission, but this resident is not here now.');
    await this.takeBack(stays.slice(Math.max(at, 1)));
    return at > 0 || this.record(person, { kind: 'discharge', date: admission?.date });
  }

  private async merge(person: Person | undefined, formerIds: string[]): Promise<boolean> {
    const former = await findPatient({ ids: formerIds, details: {} }, 'admissions', this.ledger.store);
    if (!former) throw new NeedsReview(`Nobody here has the ID "${formerIds[0] ?? ''}", which is to be merged.`);
    if (person?.id === former.id) return false;
    if (person) await this.ledger.perform(mergePeople, { id: person.id, otherId: former.id });
    else await this.ledger.perform(updatePerson, { id: former.id, ...this.idFields() });
    return true;
  }
}

export const ADMISSION_EVENTS = ['A01', 'A02', 'A03', 'A04', 'A08', 'A11', 'A13', 'A21', 'A22', 'A31', 'A40'];

export function readAdmissions(message: Message, context: FeedContext): Part[] {
  const event = message.type.slice(-3);
  return Message.groups(message.segments, 'PID').flatMap(([pid, ...rest]) => {
    if (!pid) return [];
    const [patient, visit] = [readPatient(pid), readVisit(message, pid, context.zone)];
    const formerIds = rest.flatMap((segment) => (segment.name === 'MRG' ? idsIn(segment, 1) : []));
    const { date: eventDate, ...stay } = visit;
    return {
      rows: [
        shownRow({
          event,
          patientId: patient.ids[0],
          ...patient.details,
          ...stay,
          eventDate,
          mergedPatientId: formerIds[0],
        }),
      ],
      async apply(ledger, review) {
        try {
          return [
            {
              outcome: await new AdmissionEvent(patient, visit, context, ledger, review).apply(event, formerIds),
              notes: [],
            },
          ];
        } catch (error) {
          if (!(error instanceof Problem) || error.code !== 'bed-occupied') throw error;
          throw new NeedsReview(`${Object.values(error.details.errors ?? {})[0]}.`, 'bed');
        }
      },
    };
  });
}
