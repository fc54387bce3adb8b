import { unitKey, type Where } from '../census/whereabouts';
import type { ListEntry } from '../lists/pick-lists';
import type { Places } from '../places/places';
import { fold } from '../text/matching';
import { siteColor } from './site-colors';
import type { Group } from './tabulate';

export const placeGroupingLabels = { unit: 'Unit', facility: 'Facility' } as const;

/** Typed names that differ only in case or accents are one group. */
export function named(name: string | null | undefined, otherwise = 'Not recorded'): Group {
  return { key: fold(name ?? ''), label: name ?? otherwise };
}

export function ofSite(site: string, sites: readonly ListEntry[]): Group {
  return { ...named(site), color: siteColor(site, sites) };
}

/** Each place's name is worked out once. */
export function placeGroupings(places: Places): Record<keyof typeof placeGroupingLabels, (where: Where) => Group> {
  const units = new Map<string, Group>();
  const facility = (id: number): string => places.facilityName(id) || 'Another facility';
  return {
    facility: ({ facilityId }) => ({ key: String(facilityId), label: facility(facilityId) }),
    unit(where) {
      const key = unitKey(where);
      const group = units.get(key) ?? {
        key,
        label: places.distinctUnitName(where.unitId ?? 0) || `No unit (${facility(where.facilityId)})`,
      };
      units.set(key, group);
      return group;
    },
  };
}
