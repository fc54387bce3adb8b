import { dayOfInstant, placedAt } from '../census/place-of';
import { isEnteredOn, readStays, stayOn, type Stay } from '../census/stay';
import type { Reader } from '../core/store';
import { readPlaces, type Places } from '../places/places';
import type { EntryFields } from './entry';

/** Without a move that was entered as it happened, later on the entry's day. */
export function staysBy(
  { date, at }: Pick<EntryFields, 'date' | 'at'>,
  stays: readonly Stay[],
  places: Places,
): Stay[] {
  return stays.filter((stay) => !(isEnteredOn(stay, date, places) && stay.created > at));
}

/** The entry with its day, at the place where its resident was at its time. */
export async function placedInTime(entry: Omit<EntryFields, 'date'>, store: Reader): Promise<EntryFields> {
  const [stays, places] = [await readStays(store, entry.personId), await readPlaces(store)];
  const date = dayOfInstant(stays, entry.at, places);
  const stay = stayOn(staysBy({ date, at: entry.at }, stays, places), date);
  return stay ? placedAt({ ...entry, date }, stay, stays) : { ...entry, date };
}
