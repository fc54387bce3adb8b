import { groupBy } from '../core/group-by';
import type { Floor, FloorCase, FloorResident } from './read-floor';

export interface Occupant extends Pick<FloorResident, 'id' | 'name' | 'lastName'> {
  bedId: number | null;
  away: boolean;
  /** The latest onset first. */
  cases: FloorCase[];
  precautions: string[];
}

/** By bed. Under null are those who are on the unit with no bed. */
export type Occupants = Map<number | null, Occupant[]>;

/**
 * Who had each bed at the end of a day, with their cases of that day. Precautions are those in force at `instant`, or
 * without one, at any time that day.
 */
export function occupantsOn({ residents }: Floor, day: string, instant?: string): Occupants {
  const inForce = ({ startDate, endDate, firstDay, lastDay }: FloorResident['precautions'][number]): boolean =>
    instant
      ? startDate <= instant && (endDate === null || endDate > instant)
      : firstDay <= day && (lastDay ?? day) >= day;

  const present = residents.flatMap(({ stays, cases, precautions, ...resident }): Occupant[] => {
    const stay = stays.find(({ date, until }) => date <= day && (until === null || day < until));
    if (!stay) return [];
    return [
      {
        ...resident,
        bedId: stay.bedId,
        away: stay.away,
        cases: cases.filter(({ onsetDate, resolutionDate }) => onsetDate <= day && (resolutionDate ?? day) >= day),
        precautions: [...new Set(precautions.filter(inForce).map((each) => each.displayText))],
      },
    ];
  });
  return groupBy(present, (occupant) => occupant.bedId);
}
