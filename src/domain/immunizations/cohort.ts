import type { z } from 'zod';
import { facilitiesAsked } from '../census/own-records';
import { Roll, type Member } from '../census/roll';
import type { QueryContext } from '../core/query';
import { byId } from '../core/store';
import { findPeople } from '../people/people-filter';
import type { Person } from '../people/person';
import { readReference } from '../reference/reference';
import { isAmong } from '../text/matching';
import { dateIn, earlier } from '../time/calendar';
import { boundAsDate, type DateRange } from '../time/date-range';
import type { Immunization } from './immunization';
import type { immunizationFilter } from './list-immunizations';

const NO_FACILITY = 0;

type Filter = z.output<typeof immunizationFilter>;

/** Whom an immunization figure is about. Place and status are those of its dates, so what happens later changes nothing. */
export class Cohort {
  private constructor(
    private readonly filter: Filter & { facilityIds: number[] },
    private readonly dates: DateRange,
    private readonly roll: Roll,
    private readonly named: Map<string, Person>,
  ) {}

  static async read(filter: Filter, context: QueryContext): Promise<Cohort> {
    const { store, now, timeZone } = context;
    const reference = await readReference(store);
    const { places } = reference;
    const own = facilitiesAsked(filter, reference);
    const facilityIds = own.length > 0 ? own : [NO_FACILITY];
    const days = facilityIds.map((id) => dateIn(now, places.timeZone(id)));
    const today = days.toSorted().at(-1) ?? dateIn(now, timeZone);
    const dates = {
      from: boundAsDate(filter.start, timeZone) ?? '',
      to: earlier(boundAsDate(filter.end ?? filter.expiryEnd, timeZone) ?? today, today),
    };
    const undated = { ...filter, facilityIds: [], unitIds: [], status: [], staffCategory: [] };
    return new Cohort(
      { ...filter, facilityIds },
      dates,
      await Roll.read(context, places),
      byId(await findPeople(store, undated, places)),
    );
  }

  /** Nobody, for someone who is now at a facility that is not the reader's. */
  person(id: string): Person | undefined {
    return this.named.get(id);
  }

  /** Those who were active there on the last of the dates or, with any other status, there at any time in them. */
  members(): Member[] {
    const { filter, dates, roll } = this;
    if (dates.from > dates.to) return [];
    const { status = [] } = filter;
    const active = new Set(roll.activeOn(dates.to, filter).map(({ personId }) => personId));
    const hasStatus = (member: Member): boolean => {
      const then = roll.statusOn(dates.to, member);
      return then === 'C' ? status.includes(then) && active.has(member.personId) : status.some((each) => each === then);
    };
    return roll
      .during(dates, filter)
      .filter((member) => this.matches(member) && (status.length === 0 || hasStatus(member)));
  }

  /** A dose counts wherever it was given, unless that was after its person had left for another facility. */
  knowsOf(record: Immunization): boolean {
    return this.roll.whereabouts.reaches(record, record.date, this.filter.facilityIds);
  }

  /** The facility at which a record counts, if the filters take it in. */
  facilityOf(record: Immunization): number | undefined {
    const { filter, dates, roll } = this;
    const isWanted = this.matches(record) && isAmong(filter.status, roll.statusOn(dates.to, record));
    return isWanted ? roll.facilityOf(record, record.date, filter) : undefined;
  }

  /** Someone whom the reader can no longer look up still counts, unless a filter asks about their details. */
  private matches({ personId, personType }: Member): boolean {
    const { name, firstName, lastName, providerType, employeeType, assigned } = this.filter;
    const asksDetails =
      [name, firstName, lastName, providerType, employeeType?.length].some(Boolean) || assigned !== undefined;
    return personType === (this.filter.personType ?? personType) && (!asksDetails || this.named.has(personId));
  }
}
