import { createContext, use } from 'react';
import { dateIn, formatInstant } from '../domain/core/calendar';
import type { User } from '../domain/core/permissions';
import type { Facility, Places } from '../domain/organization/places';
import type { Reference } from '../domain/organization/reference';

/** Who is signed in, and their organisation's settings, places and pick lists. */
export interface Workplace extends Reference {
  user: User;
  places: Places;
  /** Those whose records are on this device. A form offers only these. */
  keptFacilities: Facility[];
}

export const WorkplaceContext = createContext<Workplace | undefined>(undefined);

export function useWorkplace(): Workplace {
  const workplace = use(WorkplaceContext);
  if (!workplace) throw new Error('Nobody is signed in');
  return workplace;
}

/** The facility's date, which need not be the device's. By default, the user's first facility. */
export function todayAt({ places, facilities }: Workplace, facilityId?: number | null): string {
  return dateIn(Date.now(), places.timeZone(facilityId ?? facilities[0]?.id ?? 0));
}

/** By the facility's clock, in the configured format. */
export function showInstant(
  { places, facilities, settings }: Workplace,
  instant: string | number,
  facilityId?: number,
): string {
  return formatInstant(instant, places.timeZone(facilityId ?? facilities[0]?.id ?? 0), settings.dateFormat);
}
