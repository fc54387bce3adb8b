import { z } from 'zod';
import { counted } from '../reports/chart';
import { isAmong } from '../text/matching';
import { formatDate } from '../time/calendar';
import { inboxItemSchema, inboxSources, type InboxSource } from '../views/inbox';
import { readWaiting } from './list-reports';

const reportItem = inboxItemSchema.extend({ kind: z.literal('labReport') });
const messagesItem = inboxItemSchema.extend({ kind: z.literal('labMessages') });

const unreadReports: InboxSource<typeof reportItem> = {
  schema: reportItem,
  async find({ store, everyone, reference }) {
    const reports = (await readWaiting(store)).filter(({ personId }) => everyone.has(personId));
    return reports.map(({ id, facilityId, personId, test, source, collectionDate, created }) => ({
      key: `labReport ${id}`,
      kind: 'labReport',
      facilityId,
      personId,
      title: 'A lab report needs to be read',
      detail: [test, source, `collected ${formatDate(collectionDate, reference.settings.dateFormat)}`]
        .filter(Boolean)
        .join(', '),
      urgent: false,
      since: created,
    }));
  },
};

/** Nobody knows their unit, so every unit of the facility sees them. */
const unmatchedMessages: InboxSource<typeof messagesItem> = {
  schema: messagesItem,
  async find({ unfiledMessages, facilityIds, personId, reference }) {
    const waiting = personId ? [] : ((await unfiledMessages?.()) ?? []);
    return waiting
      .filter(({ facilityId }) => facilityId === null || isAmong(facilityIds, facilityId))
      .map(({ facilityId, count, newest }) => ({
        key: `labMessages ${facilityId} ${newest}`,
        kind: 'labMessages',
        facilityId,
        personId: null,
        title: counted(count, 'lab message to match', 'lab messages to match'),
        detail: `${facilityId ? reference.places.facilityName(facilityId) : 'No facility named'}. Say whose ${count === 1 ? 'it is' : 'each is'}`,
        urgent: false,
        since: newest,
      }));
  },
};

export const contributions = [inboxSources.add(unreadReports, 40), inboxSources.add(unmatchedMessages, 50)];
