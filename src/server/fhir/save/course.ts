import { derivedId } from '../../../domain/core/fields';
import { Problem } from '../../../domain/core/problem';
import { byId } from '../../../domain/core/store';
import { isStillEnded } from '../../../domain/edits/ended-by';
import { differences } from '../../../domain/imports/corrections/from-feeds';
import type { Ledger } from '../../../domain/imports/corrections/ledger';
import { later } from '../../../domain/time/calendar';
import { treatmentRecord, type Treatment } from '../../../domain/treatments/treatment';
import { deleteTreatment, recordTreatment, updateTreatment } from '../../../domain/treatments/treatment-commands';
import { daysWithin, type Course, type Days } from '../read/order';
import { ENTERED_IN_ERROR, HELD_UNSTARTED, type Described, type Reading } from '../read/reading';
import { isSameFinding, type Finding, type Kept, type Memory, type OrderMemory } from './memory';
import { PULL_USER } from './pull';
import { isPulled, placeAmong, type Target } from './pulled-records';
import { whyRefused, type Result } from './report';

/** Release 0.1.0 wrote this on a finished order that had no end. */
const ONE_DAY_NOTE = 'The records system gives no end date, so it counts as one day.';
const RESUMED = 'It has been on hold, and the records system does not say on which day it was resumed.';

/** Nobody here has edited, linked or reviewed it. */
const isUntouched = (course: Treatment): boolean =>
  isPulled(course) && course.updatedBy === PULL_USER && !course.caseId && !course.reviewed;

const endsBy = ({ endDate }: Pick<Days, 'endDate'>, day: string | null): boolean => (endDate ?? '9') <= (day ?? '9');
const endOf = ({ endDate, daysOfTherapy }: Days): string => `${endDate} ${daysOfTherapy}`;

const seedsOfPart = (seeds: string[], part = 0): string[] =>
  part === 0 ? seeds : seeds.map((seed) => derivedId(seed, `part ${part}`));

/** Saves one order as a course. */
export class CourseSaver {
  private courses: Treatment[] = [];
  private order: OrderMemory;
  private id = '';
  private existing: Treatment | undefined;

  constructor(
    private readonly target: Target,
    private readonly ledger: Ledger,
    private readonly memory: Memory,
    private readonly earlier: Kept | undefined,
  ) {
    this.order = memory.orders[target.about] ?? {};
  }

  async save(reading: Reading<Course>): Promise<Result> {
    await this.locate();
    const result =
      reading.setAside === undefined
        ? await this.saveDescribed(this.afterHolds(reading))
        : { setAside: reading.setAside, outcome: await this.takeBack(reading.setAside) };
    if (reading.setAside === HELD_UNSTARTED) this.order = { isOnHold: true };
    this.memory.orders[this.target.about] = Object.values(this.order).some(Boolean) ? this.order : undefined;
    return result;
  }

  private async locate(): Promise<void> {
    this.courses = await this.ledger.store.find(treatmentRecord, 'personId', this.target.personId);
    this.place();
  }

  private place(): void {
    const { seeds, accounted } = this.target;
    for (let part = 0; part <= (this.order.part ?? 0); part++) {
      ({ id: this.id, existing: this.existing } = placeAmong(byId(this.courses), seedsOfPart(seeds, part)));
      accounted.add(this.id);
    }
  }

  private async takeBack(reason?: string): Promise<'updated' | undefined> {
    const { existing, id, ledger, order, target } = this;
    // An order that was never one takes its earlier runs with it.
    const earlierRuns = Array.from({ length: reason === ENTERED_IN_ERROR ? (order.part ?? 0) : 0 }, (_, part) =>
      placeAmong(byId(this.courses), seedsOfPart(target.seeds, part)),
    );
    const standing = [...earlierRuns, { id, existing }].filter((place) => place.existing?.active);
    for (const place of standing) await ledger.perform(deleteTreatment, { id: place.id });
    if (standing.length === 0) return undefined;
    await this.locate();
    return 'updated';
  }

  /** The days of a hold must not count once the order runs again, so what follows it is a course of its own. */
  private afterHolds(reading: Described<Course>): Described<Course> {
    const { record: course } = reading;
    if (!course) return reading;
    const { status, changed, latest } = course;
    const { part = 0, isOnHold, wasHeld } = this.order;
    this.order = { ...this.order, ended: latest ? { status, changed } : undefined };
    // Still held, or ended from there: as far as is known, nothing more was given.
    if (isOnHold && latest) return { ...reading, record: { ...course, countsMeanwhile: false } };
    const missedNothing = !this.existing && changed && course.startDate && changed <= course.startDate;
    const isResumed = Boolean(isOnHold && status !== 'on-hold' && !missedNothing);
    this.order = { ...this.order, isOnHold: status === 'on-hold', wasHeld: wasHeld || isResumed };
    const before = this.existing?.active ? this.existing : undefined;
    if (isResumed && before) this.order = { wasHeld: true, part: part + 1 };
    this.place();
    if (!this.order.wasHeld || !course.schedule) return reading;

    const startDate = this.existing?.startDate ?? later(course.changed ?? '', course.schedule.first);
    const isCertain = !reading.doubt || course.countsMeanwhile;
    const isKnown =
      Boolean(this.existing ?? (course.changed && this.order.part)) && startDate <= (course.endDate ?? startDate);
    const days = isKnown
      ? daysWithin(course.schedule, startDate, course.endDate ?? undefined)
      : { startDate: undefined };
    const record = { ...course, ...days, countsMeanwhile: isKnown && isCertain };
    return { ...reading, record, doubt: reading.doubt ?? RESUMED };
  }

  private async saveDescribed({ record: course, doubt, title, facts }: Described<Course>): Promise<Result> {
    const about = { about: this.target.about, title, facts };
    const finding = (reason: string, record = this.existing): Finding => ({
      ...about,
      reason,
      counted: Boolean(record?.active),
      offer: course && { action: 'course', recordId: record?.id ?? this.id, details: course.details },
      offered: {
        startDate: course?.startDate,
        endDate: course?.endDate,
        daysOfTherapy: course?.daysOfTherapy,
        prophylactic: record?.prophylactic ?? false,
      },
    });
    if (this.existing && !this.existing.active) return { outcome: 'unchanged' };
    if (doubt && this.earlier?.settled && isSameFinding(finding(doubt), this.earlier))
      return { outcome: 'unchanged', finding: finding(doubt) };

    const twin = course && this.twinOf(course);
    if (twin) {
      this.target.accounted.add(twin.id);
      const outcome = (await this.takeBack()) ?? 'unchanged';
      return { outcome, finding: doubt && !endsBy(twin, course.latest ?? null) ? finding(doubt, twin) : undefined };
    }
    try {
      const outcome = await this.ledger.wholly(() => this.write(course, doubt));
      if (!doubt) return { outcome };
      await this.locate();
      return { outcome, finding: finding(doubt) };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { outcome: 'rejected', finding: finding(whyRefused(error)) };
    }
  }

  /** A course of that drug from that day that a nurse typed stands for the order, as does an exact copy of it. */
  private twinOf(course: Course): Treatment | undefined {
    const { existing } = this;
    if (existing && (existing.startDate === course.startDate || !isUntouched(existing))) return undefined;
    const { medicationId, customMedication, route } = course.details;
    return this.courses.find(
      (each) =>
        each.active &&
        each.startDate === course.startDate &&
        (medicationId ? each.medicationId === medicationId : each.customMedication === customMedication) &&
        (!isPulled(each) || (endOf(each) === endOf(course) && each.route === (route ?? null))),
    );
  }

  private async write(course: Course | undefined, doubt: string | undefined): Promise<Result['outcome']> {
    const { existing, id, ledger, target } = this;
    if (!course?.startDate || (doubt && !course.countsMeanwhile)) return this.holdBack(course);
    const { details, startDate, endDate, daysOfTherapy } = course;
    if (existing) {
      const outcome = await this.update(existing, { ...details, startDate, ...this.newEnd(existing, course) });
      this.order = { ...this.order, end: endOf(course) };
      return outcome;
    }
    const wanted = { ...details, startDate, endDate, daysOfTherapy };
    await ledger.perform(recordTreatment, { ...wanted, id, personId: target.personId, brief: true });
    this.order = { ...this.order, end: endOf(course) };
    return 'created';
  }

  /** What an earlier pull stored must not go on counting days that are now in doubt. */
  private async holdBack(course: Course | undefined): Promise<Result['outcome']> {
    const { existing } = this;
    if (!existing) return 'waiting';
    if (course?.latest && course.latest >= existing.startDate) {
      const { endDate, daysOfTherapy } = course;
      return endsBy(existing, course.latest) ? 'unchanged' : this.update(existing, { endDate, daysOfTherapy });
    }
    if (isUntouched(existing)) await this.takeBack();
    else if (course?.overBy && course.overBy >= existing.startDate && !endsBy(existing, course.overBy))
      return this.update(existing, { endDate: course.overBy });
    return 'waiting';
  }

  /** An end that a person, a time-out or a discharge gave is shortened by an order, and lengthened only by a change. */
  private newEnd(existing: Treatment, course: Course): Partial<Treatment> {
    const { endDate, daysOfTherapy, latest } = course;
    const isGuessed = existing.notes === ONE_DAY_NOTE && existing.endDate === existing.startDate;
    const isOurs = this.order.end ? this.order.end === endOf(existing) : isUntouched(existing) || isGuessed;
    const isFixed = existing.cutShort || isStillEnded(existing) || (latest ? !isGuessed : !isOurs && !endDate);
    if (this.order.end === endOf(course) || (isFixed && endsBy(existing, endDate))) return {};
    const keepsTyped = !isOurs && daysOfTherapy === null && existing.endDate === endDate;
    return { endDate, ...(!keepsTyped && { daysOfTherapy }), ...(isGuessed && { notes: null }) };
  }

  private async update(existing: Treatment, wanted: Partial<Treatment>): Promise<'updated' | 'unchanged'> {
    const changes = differences(existing, wanted);
    if (Object.keys(changes).length === 0) return 'unchanged';
    await this.ledger.perform(updateTreatment, { ...changes, id: existing.id });
    return 'updated';
  }
}
