import { randomUUID } from 'node:crypto';
import { readStays, samePlace, type Stay } from '../../../domain/census/stay';
import { deleteStay, recordStay } from '../../../domain/census/stay-commands';
import type { Ledger } from '../../../domain/imports/corrections/ledger';
import { personRecord, type Person } from '../../../domain/people/person';
import type { Place } from '../../../domain/places/places';
import type { FeedContext, Review } from '../message/feed-context';
import { NeedsReview, requireConfirmed } from '../message/patient';
import { findPlace } from './find-place';
import { requireDateOf, type Visit } from './visit';

export interface Occasion {
  context: FeedContext;
  ledger: Ledger;
  review: Review;
}

/** A message may name a unit and no bed. */
const isWithin = (place: Place, named: Place): boolean =>
  samePlace(place, { ...named, bedId: named.bedId ?? place.bedId });

/** What one event does to one resident's stays. Each step resolves to whether it changed anything. */
export class StayEvent {
  private constructor(
    private readonly person: Person,
    private readonly stays: Stay[],
    private readonly visit: Visit,
    private readonly occasion: Occasion,
  ) {}

  /** As they stand now. */
  static async of(personId: string, visit: Visit, occasion: Occasion): Promise<StayEvent> {
    const { store } = occasion.ledger;
    const person = await store.get(personRecord, personId);
    if (!person) throw new NeedsReview('That person is no longer here.', 'person');
    return new StayEvent(person, await readStays(store, personId), visit, occasion);
  }

  async admit(): Promise<boolean> {
    const { admissionDate, dischargeDate, date } = this.visit;
    if (this.person.status === 'C') return this.return().then(async (back) => back || this.move());
    const last = this.stays.at(-1);
    if (!last || last.dateAssumed || !admissionDate || admissionDate >= last.date)
      return this.record({ ...this.place(), kind: 'admit', date: admissionDate ?? date });
    // News of a stay that has already ended must not begin another. But some senders readmit under the first date.
    if (dischargeDate || this.person.dateOfDeath || !date || date < last.date) return false;
    this.askFirst('Its admission date is from before they left. Applying readmits them on the day of the event.');
    return this.record({ ...this.place(), kind: 'admit', date });
  }

  async move(): Promise<boolean> {
    const place = this.place();
    if (!place || samePlace(place, this.person)) return false;
    const kind = place.facilityId === this.person.facilityId ? 'move' : 'transfer';
    return this.record({ ...place, kind, date: this.visit.date });
  }

  /** Their bed stands empty while someone else moves into it, and the stay that emptied it leaves no trace. */
  async swapWith(other: StayEvent): Promise<boolean[]> {
    const place = this.place();
    if (!place || samePlace(place, this.person) || this.person.bedId === null)
      return [await other.move(), await this.move()].toReversed();
    const stayId = randomUUID();
    await this.record({ stayId, kind: 'move', unitId: this.person.unitId, date: this.visit.date });
    const moved = [await other.move(), await this.move()].toReversed();
    await this.occasion.ledger.perform(deleteStay, { id: stayId });
    return moved;
  }

  async leave(): Promise<boolean> {
    return !this.person.onLeave && this.record({ kind: 'leave', date: this.visit.date });
  }

  /** They may come back to another bed. */
  async return(): Promise<boolean> {
    if (!this.person.onLeave) return false;
    await this.record({ kind: 'return', date: this.visit.date });
    if (this.place()?.bedId) await this.move();
    return true;
  }

  async discharge(): Promise<boolean> {
    const { dateOfDeath, dischargeDate, date, patientClass, bed, admissionDate = '' } = this.visit;
    if (dateOfDeath) return this.die();
    if (this.person.status !== 'C') return false;
    const mayBeElsewhere = !bed && (patientClass === 'recurring' || patientClass === 'preadmitted');
    if (mayBeElsewhere && admissionDate > (this.sinceAdmission()[0]?.date ?? ''))
      this.askFirst('It ends a visit that began during their stay. Applying discharges them.');
    return this.record({ kind: 'discharge', date: dischargeDate ?? date });
  }

  async die(): Promise<boolean> {
    const { dateOfDeath: date } = this.visit;
    return Boolean(date) && !this.person.dateOfDeath && this.record({ kind: 'death', date });
  }

  /** Whether the visit that the message speaks of could be their present stay. */
  isPresentStay(): boolean {
    return this.person.status === 'C' && this.sinceAdmission()[0]?.date === this.visit.admissionDate;
  }

  /** A resident needs one stay, so a first admission that never happened ends on its own day, and counts for none. */
  async cancelAdmission(): Promise<boolean> {
    const [admission, next] = this.sinceAdmission();
    if (!admission || (next?.presence === 'gone' && next.date === admission.date)) return false;
    if (this.person.status !== 'C' && admission.date !== this.visit.admissionDate)
      throw new NeedsReview('It cancels an admission, but this resident is not here now.');
    if (admission.date !== (this.visit.admissionDate ?? admission.date))
      this.askFirst(
        'It cancels an admission on another day than their latest. Applying takes back their present stay.',
      );
    await this.takeBack(...this.stays.slice(Math.max(admission.position, 1)));
    return admission.position > 0 || this.record({ kind: 'discharge', date: admission.date });
  }

  /** PV1-3 is where they were before the move. Some senders put the cancelled bed there, so the two must agree. */
  async cancelMove(): Promise<boolean> {
    const moves = this.sinceAdmission().filter(({ kind }) => kind === 'move' || kind === 'transfer');
    const [move, place] = [moves.at(-1), this.person.status === 'C' ? this.place() : undefined];
    const before = move && this.stays[move.position - 1];
    if (!before) {
      if (!place || isWithin(this.person, place)) return false;
      throw new NeedsReview(
        'It cancels a move that is not here, and names another bed than theirs. Check their stays.',
      );
    }
    if (place ? !isWithin(before, place) : moves.length > 1 || this.person.status !== 'C')
      this.askFirst('It cancels a move, but may not mean their latest, which applying undoes.');
    return this.takeBack(move);
  }

  /** PV1-3 is where they are once it is cancelled, which need not be the bed that they left. */
  async cancelDischarge(): Promise<boolean> {
    const endings = this.stays.slice(this.stays.findLastIndex(({ presence }) => presence !== 'gone') + 1);
    const [ending, last] = [endings[0], this.stays.findLast(({ presence }) => presence !== 'gone')];
    if (!ending) return false;
    const { context, review, ledger } = this.occasion;
    const { dischargeDate } = this.visit;
    if (dischargeDate && !endings.some(({ date }) => date === dischargeDate))
      this.askFirst('It cancels a discharge on another day than their latest, which applying undoes.');
    const place = findPlace(this.visit, context, review, { ...this.person, status: 'C' });
    // The move comes first, because their old bed may have been taken since.
    if (place && last && (place.bedId ?? review.withoutBed) && !samePlace(place, last)) {
      const kind = place.facilityId === last.facilityId ? 'move' : 'transfer';
      await ledger.perform(recordStay, { ...place, id: this.person.id, kind, date: ending.date });
    }
    return this.takeBack(...endings);
  }

  async cancelLeave(): Promise<boolean> {
    const leave = this.sinceAdmission().findLast(({ kind }) => kind === 'leave');
    if (!leave) return false;
    if (!this.person.onLeave)
      this.askFirst('It cancels a leave, but they are not on one. Applying removes their latest.');
    return this.takeBack(leave);
  }

  async cancelReturn(): Promise<boolean> {
    const back = this.sinceAdmission().findLast(({ kind }) => kind === 'return');
    if (!back) return false;
    if (this.person.onLeave || this.person.status !== 'C')
      throw new NeedsReview('It cancels a return, but they have left again since their latest. Check their stays.');
    return this.takeBack(back);
  }

  private askFirst(doubt: string): void {
    requireConfirmed(this.occasion.review, doubt);
  }

  private sinceAdmission(): Stay[] {
    const at = this.stays.findLastIndex(({ kind }) => kind === 'admit');
    return at < 0 ? [] : this.stays.slice(at);
  }

  private place(): Place | undefined {
    return findPlace(this.visit, this.occasion.context, this.occasion.review, this.person);
  }

  private async record(
    stay: Partial<Place> & { stayId?: string; kind: Stay['kind']; date: string | undefined },
  ): Promise<true> {
    requireDateOf(stay.kind, this.visit, this.occasion.review);
    await this.occasion.ledger.perform(recordStay, { ...stay, id: this.person.id });
    return true;
  }

  private async takeBack(...stays: Stay[]): Promise<boolean> {
    for (const { id } of stays.toReversed()) await this.occasion.ledger.perform(deleteStay, { id });
    return stays.length > 0;
  }
}
