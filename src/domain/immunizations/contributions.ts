import { lifeEvent, withinLife, type Dated } from '../lifetimes/life-events';
import { joinRepeats, sameness, sidesJoined } from '../people/join-records';
import { fold } from '../text/matching';
import { immunizationRecord } from './immunization';

const doses: Dated<typeof immunizationRecord> = {
  type: immunizationRecord,
  eventsOf: ({ date, description, declined }) =>
    lifeEvent('date', date, 'Date', `${description} ${declined ? 'refusal' : 'dose'}`),
};

const sameDose = sameness({
  type: immunizationRecord,
  key: ({ description, date, declined }) => JSON.stringify([fold(description), date, declined]),
  details: ['expiry', 'declinedReason', 'vaccineType', 'location', 'lotNumber'],
  note: { field: 'note', limit: 250 },
});

export const contributions = [
  withinLife(doses, 4),
  sidesJoined.add(async (side, { store }) => {
    if (side.index === 'personId') await joinRepeats(sameDose, side, store);
  }, 1),
];
