import type { Reader } from '../core/store';
import type { EntryWords } from '../edits/entry-words';
import type { Place } from '../places/places';
import { formatDate, formatInstant, isCalendarDate } from '../time/calendar';
import { readReference, type Reference } from './reference';

/** What the words for an outbox entry may look up. Any record may be missing: the entry can outlive its facility. */
export interface WordsContext extends Reference {
  store: Reader;
}

export async function wordsContext(store: Reader): Promise<WordsContext> {
  return { ...(await readReference(store)), store };
}

/** For an entry that belongs to no one facility. */
export const usualZone = ({ facilities }: WordsContext): string => facilities[0]?.timeZone ?? 'UTC';

/** Tells a record from others of its kind, such as "Maple Lodge, Cedar 104-A · Onset 09-03-2026". */
export function whereAndWhen(
  record: (Pick<Place, 'facilityId'> & Partial<Place>) | undefined,
  { places, settings: { dateFormat } }: WordsContext,
  what?: string,
  when?: string | number | null,
): Pick<EntryWords, 'about' | 'timeZone'> {
  if (!record) return {};
  const { facilityId, unitId = null, bedId = null } = record;
  const timeZone = places.timeZone(facilityId);
  const place = [places.facilityName(facilityId), places.location({ facilityId, unitId, bedId })];
  const time =
    when && (isCalendarDate(when) ? formatDate(when, dateFormat) : formatInstant(when, timeZone, dateFormat));
  const parts = [place.filter(Boolean).join(', '), [what, time].filter(Boolean).join(' ')];
  return { about: parts.filter(Boolean).join(' · '), timeZone };
}
