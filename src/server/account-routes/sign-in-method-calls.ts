import { getSignInMethods, unlinkAccount } from '../../domain/accounts/sign-in-methods';
import { manageableAccount, managerFor } from '../accounts/manage-accounts';
import { serveCall, type ServedCall } from '../http/call-routes';
import { hasSecondFactor } from '../sign-in/factors';
import { describeLink, unlink } from '../single-sign-on/links';

export const signInMethodCalls: ServedCall[] = [
  serveCall(getSignInMethods, ({ id }, { database, user }) =>
    database.read(async (sql) => {
      const account = await manageableAccount(sql, id, await managerFor(sql, user));
      return { secondFactor: await hasSecondFactor(sql, account.username), link: await describeLink(sql, account) };
    }),
  ),

  serveCall(unlinkAccount, ({ id }, { database, user, now }) =>
    database.write(async (sql) => {
      await unlink(sql, await manageableAccount(sql, id, await managerFor(sql, user)), user.username, now());
      return {};
    }),
  ),
];
