import { forgetProvider } from './accounts/provider-hint';
import { signIn } from './accounts/sign-in';
import type { Returned } from './accounts/single-sign-on';
import { unlockWithPin } from './accounts/unlock';
import { beginWith, doorway } from './session';
import type { OpenAccount } from './storage/account-database';
import { StoredDrafts } from './storage/stored-drafts';

async function begin(account: OpenAccount): Promise<void> {
  beginWith(account, await StoredDrafts.load(account));
}

export async function signInWithPassword(username: string, password: string, code?: string): Promise<void> {
  await begin(await signIn(doorway, username, password, code));
  forgetProvider();
}

/** Resolves to the screen that was left for the provider, unless it was someone else's. */
export async function signInFromProvider({
  account,
  path,
  lastUsername = account.username,
}: Returned): Promise<string> {
  await begin(account);
  return lastUsername === account.username ? path : '/';
}

export async function signInWithPin(username: string, pin: string): Promise<void> {
  await begin(await unlockWithPin(doorway, username, pin));
}
