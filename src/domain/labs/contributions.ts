import { lifeEvent, withinLife, type Dated } from '../lifetimes/life-events';
import { sidesJoined } from '../people/join-records';
import { joinResults } from './join-results';
import { labRecord } from './lab';

// In an outbreak, someone who died in the night may be swabbed in the morning.
const specimens: Dated<typeof labRecord> = {
  type: labRecord,
  eventsOf: ({ collectionDate }) =>
    lifeEvent('collectionDate', collectionDate, 'Collection date', 'specimen collected', { daysAfterDeath: 1 }),
};

export const contributions = [withinLife(specimens, 5), sidesJoined.add(joinResults, 4)];
