import { Hook, type Contribution } from '../core/hook';
import type { RecordOf, RecordType } from '../core/record';
import type { Places } from '../places/places';

/** Something dated that can only have happened in a person's lifetime. */
export interface LifeEvent {
  /** Tells it from the other events of its record. */
  key: string;
  date: string;
  /** What the commands that set it call it. */
  fields: string[];
  /** As in "Onset date cannot be…". */
  label: string;
  /** As in "their flag on 01-03-2026". */
  name: string;
  daysAfterDeath?: number;
  /** It may have been only a plan, so it does not stand in the way of an earlier death. */
  mayBePlanned?: boolean;
  isOnset?: boolean;
}

export function lifeEvent(
  field: string,
  date: string | null,
  label: string,
  name: string,
  more?: Partial<LifeEvent>,
): LifeEvent[] {
  return date ? [{ key: field, fields: [field], date, label, name, ...more }] : [];
}

export interface Dated<Type = RecordType> {
  type: Type;
  eventsOf(record: RecordOf<Type>, places: Places): LifeEvent[];
  /** Whether a write brings back a deleted record, against which nothing was checked meanwhile. */
  isRestored?(before: RecordOf<Type>): boolean;
}

/** Resolutions, results, reviews and the ends of things may all follow a death, so they are not among these. */
export const lifeEvents = new Hook<Dated>();

/** Holds a record's dates between its person's birth and death. Of several clashes, the lowest rank is reported. */
export function withinLife<Type>(dated: Dated<Type>, rank?: number): Contribution {
  return lifeEvents.add(dated as Dated, rank);
}
