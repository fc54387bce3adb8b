import { v4 } from 'uuid';
import { LARGEST_PAGE_SIZE, MAX_OUTSTANDING, PAGE_SIZE, type PullRequest } from '../../domain/sync/sync-protocol';
import type { ApiClient } from '../network/api-client';
import { ACCOUNT_SCHEMA_VERSION, type OpenAccount } from '../storage/account-database';
import { applyPage } from './apply-page';
import { readFrame, readPage } from './read-page';

interface Fetched {
  frame: ReturnType<typeof readFrame>;
  answer: unknown;
  deviceTime: number;
}

async function fetchPage(api: ApiClient, request: Partial<Record<keyof PullRequest, unknown>>): Promise<Fetched> {
  const answer = await api.post('/api/sync/pull', {
    ...request,
    schema: ACCOUNT_SCHEMA_VERSION,
    byColumn: true,
    compact: true,
  });
  return { frame: readFrame(answer), answer, deviceTime: Date.now() };
}

/**
 * Fetches and applies a page, then up to `pagesAhead` more, each fetched while the one before is being read and stored. It is
 * `superseded` when a later pull, perhaps another tab's, began meanwhile.
 */
export async function pull(
  account: OpenAccount,
  api: ApiClient,
  { limit, pagesAhead = 0 }: { limit?: number; pagesAhead?: number } = {},
): Promise<'head' | 'more' | 'superseded'> {
  const pullId = v4();
  const { entries, cursor, facilityIds } = await account.database.write(async (tables) => {
    await tables.set('latestPull', pullId);
    return {
      cursor: (await tables.get('feed'))?.cursor,
      facilityIds: await tables.get('wantedFacilityIds'),
      entries: await tables.outbox.limit(MAX_OUTSTANDING).toArray(),
    };
  });
  const answered = new Map(entries.filter(({ state }) => state !== 'waiting').map(({ id, attempt }) => [id, attempt]));
  const apply = ({ frame, answer, deviceTime }: Fetched): Promise<boolean> =>
    account.database.write(async (tables) => {
      if ((await tables.get('latestPull')) !== pullId) return false;
      await applyPage(tables, account, { ...readPage(answer), ...frame }, { answered, deviceTime });
      return true;
    });

  const asked = { facilityIds, outstanding: entries.map((entry) => entry.id) };
  let fetched = await fetchPage(api, {
    ...asked,
    cursor,
    // Each page short of the head replays the outbox, so there is extra room for the outbox's own records.
    limit: limit ?? Math.min(2 * (PAGE_SIZE + entries.length), LARGEST_PAGE_SIZE),
  });
  if (fetched.frame.atHead) return (await apply(fetched)) ? 'head' : 'superseded';

  for (let ahead = 0; ahead < pagesAhead && !fetched.frame.atHead; ahead++) {
    const next = fetchPage(api, { ...asked, cursor: fetched.frame.cursor, limit: limit ?? LARGEST_PAGE_SIZE });
    // Its failure is met below, once this page is safe.
    next.catch(() => undefined);
    if (!(await apply(fetched))) return 'superseded';
    fetched = await next;
  }
  // The outbox has moved on since it was read, so it is settled by the next pull.
  return (await apply({ ...fetched, frame: { ...fetched.frame, atHead: false } })) ? 'more' : 'superseded';
}

/** Takes effect at the next pull, which restarts the download and keeps the outbox. */
export function keepFacilities({ database }: OpenAccount, facilityIds: number[]): Promise<void> {
  return database.write((tables) => tables.set('wantedFacilityIds', facilityIds));
}
