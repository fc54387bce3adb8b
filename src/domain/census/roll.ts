import { groupBy } from '../core/group-by';
import type { QueryContext } from '../core/query';
import { can } from '../core/rights';
import { employmentRecord, spellsAround, worksDuring, type Employment } from '../employment/employment';
import { undeleted, type AboutPerson } from '../people/about-person';
import type { PeopleFilter } from '../people/people-filter';
import type { PersonFields } from '../people/person';
import { staffRights } from '../people/rights';
import type { Places } from '../places/places';
import { isAmong, sharesAny } from '../text/matching';
import { addDays } from '../time/calendar';
import type { DateRange } from '../time/date-range';
import { holdsDay, isEnteredOn, stayRecord, type Stay } from './stay';
import { Whereabouts } from './whereabouts';

/** The account of who was where, asked by place: whom a facility or unit had, as residents or as staff. */

export type Area = Pick<PeopleFilter, 'facilityIds' | 'unitIds' | 'staffCategory'>;
export type Member = Pick<AboutPerson, 'personId' | 'personType'>;

const isStayIn = (stay: Stay, { facilityIds, unitIds, staffCategory }: Area): boolean =>
  stay.presence !== 'gone' &&
  !staffCategory?.length &&
  isAmong(facilityIds, stay.facilityId) &&
  isAmong(unitIds, stay.unitId);

const isSpellIn = (spell: Employment, { facilityIds, unitIds, staffCategory }: Area): boolean =>
  isAmong(facilityIds, spell.facilityId) && sharesAny(unitIds, spell.unitIds) && isAmong(staffCategory, spell.category);

/** An end that nobody dated is the day on which they were found to have gone, like a resident's day of discharge. */
const isActiveOn = (spell: Employment, day: string): boolean =>
  worksDuring(spell, { from: day, to: day }) && !(spell.endAssumed && spell.endDate === day);

export class Roll {
  private readonly staysOf: Map<string, Stay[]>;
  private readonly spellsOf: Map<string, Employment[]>;
  /** The same account, asked by person. */
  readonly whereabouts: Whereabouts;

  private constructor(
    private readonly stays: Stay[],
    private readonly spells: Employment[],
    private readonly places: Places,
  ) {
    this.staysOf = groupBy(stays, ({ personId }) => personId);
    this.spellsOf = groupBy(spells, ({ personId }) => personId);
    this.whereabouts = new Whereabouts(
      (id) => this.staysOf.get(id) ?? [],
      (id) => this.spellsOf.get(id) ?? [],
    );
  }

  /** Staff are on it only for those who may see them, and so their doses. */
  static async read({ store, user }: QueryContext, places: Places): Promise<Roll> {
    const stays = undeleted(await store.all(stayRecord)).toSorted((a, b) => a.position - b.position);
    return new Roll(stays, can(user, staffRights.read) ? undeleted(await store.all(employmentRecord)) : [], places);
  }

  /** Its residents at the end of the day, those on leave included, and its staff. */
  activeOn(day: string, area: Area): Member[] {
    return once([
      ...this.stays.filter((stay) => isStayIn(stay, area) && holdsDay(stay, day)),
      ...this.spells.filter((spell) => isSpellIn(spell, area) && isActiveOn(spell, day)),
    ]);
  }

  /** Everyone whom it had on any of these days. */
  during(range: DateRange, area: Area): Member[] {
    return once([
      ...this.stays.filter((stay) => isStayIn(stay, area) && this.hasDayIn(stay, range)),
      ...this.spells.filter((spell) => isSpellIn(spell, area) && worksDuring(spell, range)),
    ]);
  }

  /** At the end of that day, at any facility. Someone who had not yet come has none. */
  statusOn(day: string, { personId, personType }: Member): PersonFields['status'] | undefined {
    if (personType === 'Staff') {
      const spells = this.spellsOf.get(personId) ?? [];
      if (spells.some((spell) => isActiveOn(spell, day))) return 'C';
      return spells.length === 0 || spells.some(({ startDate }) => (startDate ?? day) <= day) ? 'D' : undefined;
    }
    const stay = this.staysOf.get(personId)?.findLast(({ date }) => date <= day);
    return stay && (stay.presence !== 'gone' ? 'C' : stay.kind === 'transferOut' ? 'T' : 'D');
  }

  /** The facility at which a record of this day counts, if it counts in the area. */
  facilityOf(record: AboutPerson & { created: string }, day: string, area: Area): number | undefined {
    const { personId, personType, facilityId } = record;
    if (personType === 'Staff') {
      const all = this.spellsOf.get(personId) ?? [];
      // The record's facility follows their employment, of which the reader may see only a part.
      const known = all.filter(
        (spell) => spell.facilityId === facilityId || worksDuring(spell, { from: day, to: day }),
      );
      const spells = spellsAround(known, day);
      const blank = !area.unitIds?.length && !area.staffCategory?.length && isAmong(area.facilityIds, facilityId);
      if (spells.length === 0) return blank ? facilityId : undefined;
      const inArea = spells.filter((spell) => isSpellIn(spell, area)).map((spell) => spell.facilityId);
      return inArea.includes(facilityId) ? facilityId : inArea.toSorted((a, b) => a - b)[0];
    }
    // The record's facility follows the stays already.
    const stays = (this.staysOf.get(personId) ?? []).filter((stay) => stay.facilityId === facilityId);
    const isBefore = (stay: Stay): boolean =>
      stay.date <= day &&
      stay.presence !== 'gone' &&
      !(isEnteredOn(stay, day, this.places) && stay.created > record.created);
    const unitId = (stays.findLast(isBefore) ?? stays[0])?.unitId;
    const isIn = isAmong(area.facilityIds, facilityId) && isAmong(area.unitIds, unitId) && !area.staffCategory?.length;
    return isIn ? facilityId : undefined;
  }

  /** The day of a move within a facility is the new unit's. The day of leaving the facility is still its own. */
  private hasDayIn(stay: Stay, { from, to }: DateRange): boolean {
    const { personId, date, until, facilityId, position } = stay;
    if (date > to) return false;
    if (until === null) return true;
    const next = this.staysOf.get(personId)?.find((each) => each.position === position + 1);
    const last = next?.facilityId === facilityId && next.presence !== 'gone' ? addDays(until, -1) : until;
    return last >= from && last >= date;
  }
}

function once(members: readonly Member[]): Member[] {
  return [...new Map(members.map((member) => [member.personId, member])).values()];
}
