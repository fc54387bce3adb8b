import type { Stored } from '../../domain/core/record';
import type { Reader } from '../../domain/core/store';
import { employmentRecord } from '../../domain/employment/employment';
import { undatedSpells } from '../../domain/employment/undated-employment';
import { labCheckRecord } from '../../domain/labs/reports/lab-check';
import { labReportRecord } from '../../domain/labs/reports/lab-report';
import { wordingRecord } from '../../domain/labs/reports/wordings';
import { mergeRecord } from '../../domain/merges/merge';
import { readPlaces } from '../../domain/organization/reference';
import { outbreakRecord } from '../../domain/outbreaks/outbreak';
import { undeleted } from '../../domain/people/about-person';
import { personRecord } from '../../domain/people/person';
import { restoreConfirmed } from '../outbox/local-writes';
import { replayOutbox } from '../outbox/replay';
import { DOWNLOAD, type FeedState, type OpenAccount } from '../storage/account-database';
import { DexieStore } from '../storage/dexie-store';

const ADDED_KINDS = [employmentRecord, mergeRecord, labReportRecord, wordingRecord, labCheckRecord].map(
  ({ kind }) => kind,
);

const isOld = (feed: FeedState | undefined): feed is FeedState =>
  Boolean(feed?.complete && !feed.kinds.includes(employmentRecord.kind));

/** Each has the id and revision that the server's upgrade gives their latest spell there, so a correction reaches it. */
async function presentSpells(store: Reader): Promise<Stored[]> {
  const [outbreaks, places] = [undeleted(await store.all(outbreakRecord)), await readPlaces(store)];
  const staff = (await store.all(personRecord)).filter((each) => each.personType === 'Staff' && !each.mergedInto);
  return staff.flatMap((person) => {
    const { created, createdBy, updated, updatedBy, received } = person;
    const stamps = { created, createdBy, updated, updatedBy, received, revision: 1, lineage: '' };
    return undatedSpells(person, outbreaks, places).map((spell) => ({ ...spell, ...stamps }));
  });
}

/**
 * Makes a download from release 0.1.0 usable with no network. That release kept no merges or lab reports, and its staff records say
 * where they work now. The next pull starts afresh, because the schema has changed, and so replaces all of this.
 */
export async function upgradeDownload(account: OpenAccount): Promise<void> {
  const { database, dataKey } = account;
  if (!isOld(await database.watchState('feed'))) return;
  await database.write(async (tables) => {
    const feed = await tables.get('feed');
    if (!isOld(feed)) return;
    const undone = await restoreConfirmed(tables, dataKey);
    const store = new DexieStore(tables, dataKey);
    await store.put(employmentRecord, await presentSpells(store));
    await tables.set('feed', { ...feed, kinds: [...feed.kinds, ...ADDED_KINDS] });
    await tables.bump([...undone, ...(await replayOutbox(tables, account)), ...ADDED_KINDS, DOWNLOAD]);
  });
}
