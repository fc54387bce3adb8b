import type { Begun, Spell, Whereabouts } from '../census/whereabouts';
import { isAmong } from '../core/matching';
import type { Asked, Scope } from './analysis';
import type { Timeline } from './periods';

/** A transferred resident brings their earlier records along, and those hold days of a facility that may not be the user's. */
export function facilitiesAsked({ facilityIds }: Asked, { reference }: Scope): number[] {
  return reference.facilities.map(({ id }) => id).filter((id) => isAmong(facilityIds, id));
}

/** The days of a course or precaution that count in an analysis, each at the place where the person then was. */
export type DaysInHome = (record: Begun, first: string, last: string | null) => Spell[];

export function daysInHome(whereabouts: Whereabouts, asked: Asked, timeline: Timeline, scope: Scope): DaysInHome {
  const facilityIds = facilitiesAsked(asked, scope);
  if (facilityIds.length === 0) return () => [];
  return (record, first, last) =>
    timeline
      .within(whereabouts.daysIn(record, { from: first, to: last ?? timeline.to }, facilityIds))
      .filter(({ unitId }) => isAmong(asked.unitIds, unitId));
}
