import type { EntryWords } from '../edits/entry-words';
import { textOf } from '../lists/pick-lists';
import type { WordsContext } from '../reference/words-context';
import { formatInstant } from '../time/calendar';

import type { Sighting } from './sighting';

/** An observation or audit has no name, so its title says who was seen, where and when. */
export function sightingWords(
  title: string,
  { facilityId, unitId, workerTypeId, observerName, collectionDate }: Sighting,
  { places, settings, workerTypes }: WordsContext,
): Pick<EntryWords, 'title' | 'about' | 'timeZone'> {
  const timeZone = places.timeZone(facilityId);
  const when = formatInstant(collectionDate, timeZone, settings.dateFormat);
  return {
    title: `${title}: ${textOf(workerTypes, workerTypeId)} on ${places.unitName(unitId) ?? 'a unit'}, ${when}`,
    about: `${places.facilityName(facilityId)} · Observed by ${observerName}`,
    timeZone,
  };
}
