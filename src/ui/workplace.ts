import { createContext, use } from 'react';
import { dateIn } from '../domain/core/calendar';
import type { User } from '../domain/core/permissions';
import type { Places } from '../domain/organization/places';
import type { Reference } from '../domain/organization/reference';

/** Who is signed in, and their organisation's settings, places and pick lists. */
export interface Workplace extends Reference {
  user: User;
  places: Places;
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
