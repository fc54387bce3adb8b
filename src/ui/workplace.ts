import { createContext, use } from 'react';
import { can, type Right } from '../domain/core/rights';
import type { User } from '../domain/core/user';
import type { Facility } from '../domain/places/places';
import type { Reference } from '../domain/reference/reference';
import { dateIn, formatDate, formatInstant } from '../domain/time/calendar';

/** Who is signed in, and their organisation's settings, places and pick lists. */
export interface Workplace extends Reference {
  user: User;
  /** Those whose records are on this device. A form offers only these. */
  keptFacilities: Facility[];
}

export const WorkplaceContext = createContext<Workplace | undefined>(undefined);

export function useWorkplace(): Workplace {
  const workplace = use(WorkplaceContext);
  if (!workplace) throw new Error('Nobody is signed in');
  return workplace;
}

/** For no facility, or one that is not the user's, their first facility's zone stands in. */
export function zoneAt({ facilities }: Pick<Workplace, 'facilities'>, facilityId?: number | null): string {
  return (facilities.find(({ id }) => id === facilityId) ?? facilities[0])?.timeZone ?? 'UTC';
}

/** The facility's date, which need not be the device's. */
export function todayAt(workplace: Workplace, facilityId?: number | null): string {
  return dateIn(Date.now(), zoneAt(workplace, facilityId));
}

export function showDate({ settings }: Workplace, date: string | null | undefined): string {
  return date ? formatDate(date, settings.dateFormat) : '';
}

/** By the facility's clock, in the configured format. */
export function showInstant(workplace: Workplace, instant: string | number, facilityId?: number): string {
  return formatInstant(instant, zoneAt(workplace, facilityId), workplace.settings.dateFormat);
}

/** Only the records of a facility that this device keeps can be changed on it. */
export function keeps({ keptFacilities }: Workplace, facilityId: number): boolean {
  return keptFacilities.some(({ id }) => id === facilityId);
}

export function mayAt(workplace: Workplace, right: Right, facilityId: number): boolean {
  return can(workplace.user, right) && keeps(workplace, facilityId);
}
