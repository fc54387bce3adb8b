import { z } from 'zod';
import { offered } from '../../domain/lists/pick-lists';
import { FACILITY_TYPES, realUnits, type Facility } from '../../domain/places/places';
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

export function isSamePlace(a: LocationChoice, b: LocationChoice): boolean {
  return LEVELS.every((level) => a[level] === b[level]);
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

/** A unit may be chosen with no facility, which is then its own. */
export function withFacility(choice: LocationChoice, { units, facilities }: Workplace): LocationChoice {
  const unit = facilities.length > 1 && units.find(({ id }) => id === choice.unitId);
  return unit ? { ...choice, facilityId: choice.facilityId ?? unit.facilityId } : choice;
}

/** False for a place that is archived, or is not this user's. */
export function isOnOffer(choice: LocationChoice, { facilities, units }: Workplace): boolean {
  return facilitiesIn(choice, offered(facilities)).some(
    ({ id }) => !choice.unitId || offered(realUnits(units, id)).some((unit) => unit.id === choice.unitId),
  );
}

/** The choice, or else its facility, or else the first of several facilities that this device keeps. */
export function nearestOnOffer(choice: LocationChoice | undefined, workplace: Workplace): LocationChoice {
  const whole = choice && withFacility(choice, workplace);
  const nearest = whole && [whole, choose(whole, 'unitId')].find((each) => isOnOffer(each, workplace));
  const [first] = offered(workplace.keptFacilities);
  return nearest ?? (workplace.facilities.length > 1 && first ? { facilityId: first.id } : {});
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

/** The top bar names the facility, and it needs no chip. */
export function locationChips(
  choice: LocationChoice,
  { places }: Workplace,
  set: (choice: LocationChoice) => void,
): FilterChip[] {
  const labels = { ...choice, unitId: places.unitName(choice.unitId ?? null) ?? 'Unknown unit' };
  return LEVELS.filter((level) => level !== 'facilityId')
    .filter((level) => choice[level] !== undefined)
    .map((level) => ({ label: labels[level] ?? '', remove: () => set(choose(choice, level)) }));
}

/** In words, for the top bar and for paper. */
export function placeInWords(
  choice: LocationChoice,
  { facilities, places }: Workplace,
): { facility: string; unit: string } {
  const { type, category, subCategory, unitId } = choice;
  const facilityId = choice.facilityId ?? (facilities.length === 1 ? facilities[0]?.id : undefined);
  const several = ['All', subCategory ?? category, type, 'facilities'].filter(Boolean).join(' ');
  return {
    facility: facilityId === undefined ? several : places.facilityName(facilityId) || 'Unknown facility',
    unit: unitId === undefined ? 'All units' : (places.unitName(unitId) ?? 'Unknown unit'),
  };
}
