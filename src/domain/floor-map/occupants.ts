import { groupBy } from '../core/group-by';
import type { Floor, FloorCase, FloorFlag, FloorResident } from './read-floor';

export interface Occupant extends Pick<FloorResident, 'id' | 'name' | 'lastName'> {
  bedId: number | null;
  away: boolean;
  /** The latest onset first. */
  cases: FloorCase[];
  /** Those that isolate. */
  precautions: string[];
  /** Those that count as Enhanced Barrier. */
  barriers: string[];
  flags: FloorFlag[];
}

/** By bed. Under null are those who are on the unit with no bed. */
export type Occupants = Map<number | null, Occupant[]>;

/**
 * Who had each bed at the end of a day, with their cases and flags of that day. Precautions are those in force at
 * `instant`, or without one, at any time that day.
 */
export function occupantsOn({ residents }: Floor, day: string, instant?: string): Occupants {
  const inForce = ({ startDate, endDate, firstDay, lastDay }: FloorResident['precautions'][number]): boolean =>
    instant
      ? startDate <= instant && (endDate === null || endDate > instant)
      : firstDay <= day && (lastDay ?? day) >= day;

  const present = residents.flatMap(({ stays, cases, precautions, flags, ...resident }): Occupant[] => {
    const stay = stays.find(({ date, until }) => date <= day && (until === null || day < until));
    if (!stay) return [];
    const namesOf = (isolating: boolean): string[] => [
      ...new Set(
        precautions.filter((each) => each.isolating === isolating && inForce(each)).map((each) => each.displayText),
      ),
    ];
    return [
      {
        ...resident,
        bedId: stay.bedId,
        away: stay.away,
        cases: cases.filter(({ onsetDate, resolutionDate }) => onsetDate <= day && (resolutionDate ?? day) >= day),
        precautions: namesOf(true),
        barriers: namesOf(false),
        flags: flags.filter(({ startDate, endDate }) => startDate <= day && (endDate ?? day) >= day),
      },
    ];
  });
  return groupBy(present, (occupant) => occupant.bedId);
}
