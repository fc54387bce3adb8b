import { confirmReport } from '../../src/domain/lab-reports/confirm-report';
import { labCheckRecord } from '../../src/domain/lab-reports/lab-check';
import { receiveReport } from '../../src/domain/lab-reports/receive-report';
import { wordingId } from '../../src/domain/lab-reports/wordings';
import { about } from '../../src/domain/people/about-person';
import { personRecord } from '../../src/domain/people/person';
import { perform } from '../../src/server/commits/executor';
import { runUpgrade } from '../../src/server/upgrades/upgrade';
import { users } from './clinic';

const SENDER = 'Test Lab';
export const taughtWordingId = (taughtId) => wordingId(SENDER, taughtId);

/** What only a feed or an upgrade can make: a report that waits, a wording that is remembered, and a result to check. */
export function leaveForReview({ database, clock }, personId, { reportId, taughtId, checkId }) {
  const occasion = { user: users.admin, enteredAt: clock.now, receivedAt: clock.now, queued: false };
  const report = (id) => ({
    id,
    personId,
    sender: SENDER,
    test: 'Swab',
    labId: id,
    accession: id,
    order: 'Swab',
    rank: 1,
    issued: '',
    collectionDate: '2026-03-05',
    cultureDate: '2026-03-06',
    source: 'Other',
    lines: [{ text: 'Swab: Z9', fate: 'unread', wording: id }],
    attachments: [],
    results: [],
    loose: null,
    doubt: 'Unclear',
  });
  return database.write(async (sql) => {
    for (const id of [reportId, taughtId]) await perform(sql, receiveReport, report(id), occasion);
    await perform(sql, confirmReport, { id: taughtId, results: [], remember: true }, occasion);
    const listed = async ({ store }) =>
      store.keepUp(labCheckRecord, {
        ...about(await store.get(personRecord, personId)),
        id: checkId,
        origin: 'feed',
        reread: null,
      });
    await runUpgrade(sql, { migration: 0, summary: 'To check', run: ({ change }) => change(listed) }, clock.now);
  });
}
