import { useObservable } from 'dexie-react-hooks';
import { compareNaturally } from '../../domain/text/matching';
import { takesPin } from '../accounts/unlock';
import { outstandingOf } from '../accounts/unsent-work';
import { doorway, useSession } from '../session';
import type { KnownAccount } from '../storage/device-database';
import { lastingQuery } from '../storage/lasting-query';
import { useStored } from './use-stored';

export interface AccountOnDevice {
  username: string;
  name: string;
  hasPin: boolean;
  singleSignOn: boolean;
  /** Entries with no receipt yet, and how many of those were refused. */
  unsent: number;
  refused: number;
}

/** What this device knows of whoever is signed in. */
export function useOwnAccount(): KnownAccount | undefined {
  const { username } = useSession().account;
  return useObservable(() => lastingQuery(() => doorway.device.accounts.get(username)), [username]);
}

/** Everyone who has signed in on this device. It needs no key, so the lock screen can show it. */
export function useKnownAccounts(): AccountOnDevice[] | undefined {
  const known = useStored(() => doorway.device.accounts.toArray(), []);
  // Apart, because one account's database may be held up, and nobody's PIN should wait for that.
  const outstanding = useStored(async () => {
    const accounts = await doorway.device.accounts.toArray();
    return new Map(
      await Promise.all(accounts.map(async ({ username }) => [username, await outstandingOf(username)] as const)),
    );
  }, []);
  return known
    ?.toSorted((a, b) => compareNaturally(a.name, b.name))
    .map((account) => {
      const { username, name, singleSignOn = false } = account;
      const { waiting = 0, refused = 0 } = outstanding?.get(username) ?? {};
      return { username, name, singleSignOn, hasPin: takesPin(account), unsent: waiting + refused, refused };
    });
}
