import type { UnsentWork } from '../../domain/core/unsent-work';
import { AccountDatabase } from '../storage/account-database';
import { DeviceDatabase } from '../storage/device-database';
import { unlessHeldUp } from '../storage/unless-held-up';

/** Reads any account on this device without its key. Undefined while the account is being erased or is held up. */
async function peekAt<Result>(
  username: string,
  read: (database: AccountDatabase) => Promise<Result>,
): Promise<Result | undefined> {
  const database = new AccountDatabase(username);
  try {
    return await unlessHeldUp(read(database));
  } catch {
    return undefined;
  } finally {
    database.close();
  }
}

const inState = (database: AccountDatabase, state: string): Promise<number> =>
  database.watch('outbox').where('state').equals(state).count();

export async function outstandingOf(username: string): Promise<{ waiting: number; refused: number }> {
  const counts = await peekAt(username, (database) =>
    Promise.all([inState(database, 'waiting'), inState(database, 'refused')]),
  );
  return { waiting: counts?.[0] ?? 0, refused: counts?.[1] ?? 0 };
}

/** Each account has its own records, so what a colleague saved here reaches this user only by way of the server. */
export async function unsentByColleagues(ownUsername: string): Promise<UnsentWork[]> {
  const device = new DeviceDatabase();
  const accounts = await device.accounts.toArray().finally(() => device.close());
  const work: UnsentWork[] = [];
  for (const { username, name } of accounts.filter((each) => each.username !== ownUsername)) {
    const [pending, feed] =
      (await peekAt(username, (database) =>
        database.read((tables) =>
          Promise.all([tables.outbox.where('state').equals('waiting').count(), tables.get('feed')]),
        ),
      )) ?? [];
    if (pending && feed)
      work.push({ name, pending, facilityIds: feed.keptFacilityIds, lastContact: feed.lastContact, isHere: true });
  }
  return work;
}
