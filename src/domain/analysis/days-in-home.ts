import { facilitiesAsked } from '../census/own-records';
import type { Begun, Spell, Whereabouts } from '../census/whereabouts';
import { isAmong } from '../text/matching';
import type { Asked, Scope } from './analysis';
import type { Timeline } from './periods';

/** The days of a course or precaution that count in an analysis, each at the place where the person then was. */
export type DaysInHome = (record: Begun, first: string, last: string | null) => Spell[];

export function daysInHome(whereabouts: Whereabouts, asked: Asked, timeline: Timeline, scope: Scope): DaysInHome {
  const facilityIds = facilitiesAsked(asked, scope.reference);
  if (facilityIds.length === 0) return () => [];
  return (record, first, last) =>
    timeline
      .within(whereabouts.daysIn(record, { from: first, to: last ?? timeline.to }, facilityIds))
      .filter(({ unitId }) => isAmong(asked.unitIds, unitId));
}
