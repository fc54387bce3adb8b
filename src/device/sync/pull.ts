import { v4 } from 'uuid';
import { LARGEST_PAGE_SIZE, MAX_OUTSTANDING, PAGE_SIZE, pullPageSchema } from '../../domain/core/sync-protocol';
import { ACCOUNT_SCHEMA_VERSION, type OpenAccount } from '../storage/account-database';
import { Unreachable, type ApiClient } from './api-client';
import { applyPage } from './apply-page';

/** Fetches and applies one page. It is `superseded` when a later pull, perhaps another tab's, began meanwhile. */
export async function pullOnce(
  account: OpenAccount,
  api: ApiClient,
  limit?: number,
): Promise<'head' | 'more' | 'superseded'> {
  const pullId = v4();
  const { entries, ...asked } = await account.database.write(async (tables) => {
    await tables.set('latestPull', pullId);
    return {
      cursor: (await tables.get('feed'))?.cursor,
      facilityIds: await tables.get('wantedFacilityIds'),
      entries: await tables.outbox.limit(MAX_OUTSTANDING).toArray(),
    };
  });
  const outstanding = entries.map((entry) => entry.id);
  // Each page short of the head replays the outbox, so there is extra room for the outbox's own records.
  limit ??= Math.min(2 * (PAGE_SIZE + entries.length), LARGEST_PAGE_SIZE);
  const answer = await api.post('/api/sync/pull', { ...asked, outstanding, schema: ACCOUNT_SCHEMA_VERSION, limit });
  const deviceTime = Date.now();
  const { data: page } = pullPageSchema.safeParse(answer);
  if (!page) throw new Unreachable();

  const answered = new Map(entries.filter(({ state }) => state !== 'waiting').map(({ id, attempt }) => [id, attempt]));
  return account.database.write(async (tables) => {
    if ((await tables.get('latestPull')) !== pullId) return 'superseded';
    await applyPage(tables, account, page, { answered, deviceTime });
    return page.atHead ? 'head' : 'more';
  });
}

/** Takes effect at the next pull, which restarts the download and keeps the outbox. */
export function keepFacilities({ database }: OpenAccount, facilityIds: number[]): Promise<void> {
  return database.write((tables) => tables.set('wantedFacilityIds', facilityIds));
}
