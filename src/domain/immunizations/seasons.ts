import { yearOf } from '../time/calendar';
import type { DateRange } from '../time/date-range';

/** A season runs from 1 July to 30 June, and is known by the year in which it begins. */
export function seasonOf(date: string): number {
  return yearOf(date) - Number(date.slice(5) < '07');
}

export function seasonDates(season: number): DateRange {
  return { from: `${season}-07-01`, to: `${season + 1}-06-30` };
}

export function seasonLabel(season: number): string {
  return `${season}–${String(season + 1).slice(2)}`;
}
