import type { Facility } from '../places/places';
import { quoted } from '../spreadsheets/import-error';
import { fold } from '../text/matching';

const nameKey = (name: string): string => fold(name).replace(/\s+/g, ' ').trim();

/** By name, ignoring case and accents, or else by id. A name that two facilities share matches neither. */
export function matchFacility(facilities: readonly Facility[], text: string): Facility | undefined {
  const named = facilities.filter((facility) => nameKey(facility.displayText) === nameKey(text));
  return named.length === 1 ? named[0] : facilities.find((facility) => String(facility.id) === text.trim());
}

export function listFacilities(facilities: readonly Facility[]): string {
  return `The facilities are ${facilities.map(({ id, displayText }) => `${quoted([displayText])} (${id})`).join(', ')}.`;
}
