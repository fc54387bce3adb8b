import type { EntryWords } from '../edits/entry-words';
import { textOf } from '../lists/pick-lists';
import type { WordsContext } from '../reference/words-context';
import { formatInstant } from '../time/calendar';

import type { Sighting } from './sighting';

/** An observation or audit has no name, so its title says who was seen, where and when. */
export function sightingWords<Seen extends Sighting>(
  title: string,
  sighting: Seen | undefined,
  { places, settings, workerTypes }: WordsContext,
  standing: (sighting: Seen, worker: string) => string,
): Omit<EntryWords, 'fields'> {
  if (!sighting) return { title };
  const [timeZone, worker] = [places.timeZone(sighting.facilityId), textOf(workerTypes, sighting.workerTypeId)];
  const when = formatInstant(sighting.collectionDate, timeZone, settings.dateFormat);
  return {
    title: `${title}: ${worker} on ${places.unitName(sighting.unitId) ?? 'a unit'}, ${when}`,
    about: `${places.facilityName(sighting.facilityId)} · Observed by ${sighting.observerName}`,
    timeZone,
    standing: standing(sighting, worker),
  };
}
