import { z } from 'zod';
import { FACILITY_TYPES, type Facility } from '../../domain/places/places';
import type { Workplace } from '../workplace';
import type { FilterChip } from './chips';

/** From the widest level to the narrowest. A level that is absent means "All". */
export const locationChoice = z
  .object({
    type: z.enum(FACILITY_TYPES),
    category: z.string(),
    subCategory: z.string(),
    facilityId: z.int(),
    unitId: z.int(),
  })
  .partial()
  .catch({});

export type LocationChoice = z.infer<typeof locationChoice>;
export type Level = keyof LocationChoice;

const LEVELS = ['type', 'category', 'subCategory', 'facilityId', 'unitId'] as const;

/** Changing a level resets the levels below it. */
export function choose(choice: LocationChoice, level: Level, value?: string | number): LocationChoice {
  const above = LEVELS.slice(0, LEVELS.indexOf(level)).map((each) => [each, choice[each]] as const);
  return Object.fromEntries([...above, [level, value] as const].filter(([, each]) => each !== undefined));
}

export function facilitiesIn(choice: LocationChoice, facilities: readonly Facility[]): Facility[] {
  return facilities.filter(
    (facility) =>
      facility.type === (choice.type ?? facility.type) &&
      facility.category === (choice.category ?? facility.category) &&
      facility.subCategory === (choice.subCategory ?? facility.subCategory) &&
      facility.id === (choice.facilityId ?? facility.id),
  );
}

/** The choice as a query's filter. */
export function placesIn(
  choice: LocationChoice,
  { facilities, units }: Workplace,
): { facilityIds: number[]; unitIds: number[] } {
  const ids = facilitiesIn(choice, facilities)
    .map((facility) => facility.id)
    .filter((id) => !choice.unitId || units.some((unit) => unit.id === choice.unitId && unit.facilityId === id));
  // An empty list would mean "no filter", and a link to somebody else's facility must show nothing, not everything.
  return {
    facilityIds: ids.length > 0 ? ids : [Number.MAX_SAFE_INTEGER],
    unitIds: choice.unitId ? [choice.unitId] : [],
  };
}

export function locationChips(
  choice: LocationChoice,
  { places }: Workplace,
  set: (choice: LocationChoice) => void,
): FilterChip[] {
  const labels: Record<Level, string | undefined> = {
    type: choice.type,
    category: choice.category,
    subCategory: choice.subCategory,
    facilityId: places.facilityName(choice.facilityId ?? 0) || 'Unknown facility',
    unitId: places.unitName(choice.unitId ?? null) ?? 'Unknown unit',
  };
  return LEVELS.filter((level) => choice[level] !== undefined).map((level) => ({
    label: labels[level] ?? '',
    remove: () => set(choose(choice, level)),
  }));
}
