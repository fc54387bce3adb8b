import { labRecord } from '../../domain/labs/lab';
import { isFind, isRecent } from '../../domain/labs/news';
import { readLists } from '../../domain/lists/storage';
import { undeleted } from '../../domain/people/about-person';
import { readPlaces } from '../../domain/places/places';
import { dateIn } from '../../domain/time/calendar';
import type { Upgrade } from './upgrade';

export const recentResults: Upgrade = {
  migration: 8,
  summary: 'Positive results that were collected in the last 14 days enter the inbox',
  async run({ store, change }) {
    const [lists, places] = [await readLists(store, 'labResults'), await readPlaces(store)];
    const finds = undeleted(await store.all(labRecord)).filter((lab) => isFind(lab, lists));
    await change(async ({ store: staged, enteredAt }) => {
      for (const lab of finds)
        if (isRecent(lab.collectionDate, dateIn(enteredAt, places.timeZone(lab.facilityId))))
          await staged.keepUp(labRecord, { ...lab, unreadSince: enteredAt });
    });
  },
};
