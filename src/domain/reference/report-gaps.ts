import { z } from 'zod';
import { listId } from '../core/fields';
import { anyOf } from '../core/limits';
import { defineQuery, type QueryContext } from '../core/query';
import { appRights } from '../core/rights';
import { readPlaces } from '../places/places';
import { readSettings } from '../settings/settings';
import { isAmong } from '../text/matching';
import { formatInstant } from '../time/calendar';

/** Only someone at the screen is told where to look: a file's reader has no such page. */
export async function gapsInFigures(
  input: { facilityIds?: number[] },
  { store, user, quietDevices, hasUnread }: QueryContext,
  { onScreen }: { onScreen: boolean },
): Promise<string[]> {
  const [places, { dateFormat }] = [await readPlaces(store), await readSettings(store)];
  const gaps = ((await quietDevices?.()) ?? []).flatMap(
    ({ name, facilityIds, lastContact, pending, inReview, isHere }) => {
      const facilityId = facilityIds.find((id) => user.facilityIds.includes(id) && isAmong(input.facilityIds, id));
      if (facilityId === undefined) return [];
      const since = formatInstant(lastContact, places.timeZone(facilityId), dateFormat);
      const entries = pending === 1 ? '1 entry' : `${pending} entries`;
      if (isHere) return `This device has yet to send ${entries} by ${name}. These figures may be incomplete.`;
      if (inReview)
        return `An administrator has yet to review ${entries} by ${name}${onScreen ? ', under Devices' : ''}. These figures may be incomplete.`;
      return `A device has been out of touch since ${since}, with ${entries} by ${name} unsent. These figures may be incomplete.`;
    },
  );
  return (await hasUnread?.())
    ? [
        ...gaps,
        `This device could not read part of its download.${onScreen ? ' See Sync.' : ''} These figures may be incomplete.`,
      ]
    : gaps;
}

export const reportGaps = defineQuery({
  name: 'reports.gaps',
  summary: 'A sentence for each device of these facilities that has been out of touch with work unsent',
  right: appRights.use,
  route: { method: 'GET', path: '/api/sync/gaps' },
  input: z.object({ facilityIds: anyOf(listId).optional() }),
  output: z.array(z.string()),
  run: (input, context) => gapsInFigures(input, context, { onScreen: true }),
});
