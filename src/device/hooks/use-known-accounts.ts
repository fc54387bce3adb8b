import { useLiveQuery, useObservable } from 'dexie-react-hooks';
import { compareNaturally } from '../../domain/core/matching';
import { doorway, useSession } from '../session';
import { AccountDatabase } from '../storage/account-database';
import type { KnownAccount } from '../storage/device-database';
import { lastingQuery } from '../storage/lasting-query';

export interface AccountOnDevice {
  username: string;
  name: string;
  hasPin: boolean;
  singleSignOn: boolean;
  /** Entries with no receipt yet, and how many of those were refused. */
  unsent: number;
  refused: number;
}

async function countEntries(username: string): Promise<Pick<AccountOnDevice, 'unsent' | 'refused'>> {
  const database = new AccountDatabase(username);
  try {
    const inState = (state: string): Promise<number> => database.watch('outbox').where('state').equals(state).count();
    const [waiting, refused] = await Promise.all([inState('waiting'), inState('refused')]);
    return { unsent: waiting + refused, refused };
  } catch {
    // The account is being erased.
    return { unsent: 0, refused: 0 };
  } finally {
    database.close();
  }
}

/** What this device knows of whoever is signed in. */
export function useOwnAccount(): KnownAccount | undefined {
  const { username } = useSession().account;
  return useObservable(() => lastingQuery(() => doorway.device.accounts.get(username)), [username]);
}

/** Everyone who has signed in on this device. It needs no key, so the lock screen can show it. */
export function useKnownAccounts(): AccountOnDevice[] | undefined {
  return useLiveQuery(async () => {
    const known = (await doorway.device.accounts.toArray()).toSorted((a, b) => compareNaturally(a.name, b.name));
    return Promise.all(
      known.map(async ({ username, name, pin, signedOut, singleSignOn = false }) => ({
        username,
        name,
        singleSignOn,
        hasPin: Boolean(pin) && !signedOut,
        ...(await countEntries(username)),
      })),
    );
  });
}
