import { randomBytes } from 'node:crypto';
import { setPassword } from '../account-routes/account-calls';
import { accountRow, commandLineUser } from '../accounts/accounts';
import { hashPassword } from '../accounts/passwords';
import { requireDataFolder } from '../backups/open-data-folder';
import { settingsIn } from '../database/query-context';
import { resetFactor } from '../sign-in/factors';
import { UsageError } from '../system/usage-error';
import { subcommand, type InFolder } from './subcommand';

/** It makes the password up, because one given as an argument would stay in the shell's history. */
async function resetPassword(name: string, { data }: InFolder): Promise<void> {
  const username = name.toLowerCase();
  const database = await requireDataFolder(data);
  try {
    const { shortestPassword } = await database.read(settingsIn);
    const password = randomBytes(64).toString('base64url').slice(0, Math.max(16, shortestPassword));
    const passwordHash = await hashPassword(password);
    const { active, hadFactor } = await database.write(async (sql) => {
      const account = await accountRow(sql, username);
      if (!account) throw new UsageError(`There is no account named ${username}.`);
      const [by, at] = [(await commandLineUser(sql)).username, new Date().toISOString()];
      await setPassword(sql, username, passwordHash, by, at);
      return { active: account.active, hadFactor: await resetFactor(sql, username, by, at) };
    });
    console.log(`The password of ${username} is now: ${password}`);
    if (hadFactor) console.log('Its second factor is now off. Set it up again under Account Info.');
    console.log(
      active
        ? 'Change it under Account Info after signing in.'
        : 'This account is inactive, so it cannot sign in until it is activated.',
    );
  } finally {
    await database.close();
  }
}

export const resetPasswordCommand = subcommand('reset-password', 'give an account a new password')
  .argument('<USERNAME>')
  .action(resetPassword);
