import { unseal } from '../../domain/sync/seal';
import type { OpenAccount } from '../storage/account-database';
import type { Doorway } from './unlock';

/** The next sign-in asks the server, if it answers. The outbox and its send token stay, so unsent work still goes out. */
export async function forgetSession(
  { device }: Doorway,
  { database, dataKey, username }: OpenAccount,
): Promise<string | undefined> {
  await device.accounts.update(username, { signedOut: true, reopened: false });
  return database.write(async (tables) => {
    const sealed = await tables.get('refreshToken');
    await tables.set('refreshToken', undefined);
    return sealed && unseal(dataKey, sealed);
  });
}

/** Someone who signed in offline after logging out had no session to refuse, and may unlock offline as before. */
export async function forgetRefusedSession(doorway: Doorway, account: OpenAccount): Promise<void> {
  if (await forgetSession(doorway, account)) await doorway.device.accounts.update(account.username, { refused: true });
}
