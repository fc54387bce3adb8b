import { changePassword } from '../../domain/accounts/change-password';
import { passwordRules } from '../../domain/accounts/credentials';
import { check } from '../../domain/core/problem';
import { readSettings } from '../../domain/organization/settings';
import { audit } from '../audit';
import { SqlStore } from '../database/sql-store';
import { serveCall } from '../http/call-routes';
import { hashPassword } from './passwords';
import { tryPassword } from './sign-in';

export const changePasswordCall = serveCall(changePassword, async (input, context) => {
  const { database, now, request, sessionId } = context;
  const { username } = context.user;
  check(passwordRules(input, await database.read((sql) => readSettings(new SqlStore(sql)))));
  const attempt = { username, password: input.currentPassword, address: request.ip };
  const user = await tryPassword(context, attempt, 'account.changePasswordFailed');
  // Not a 401, which would tell the device that its session is over.
  check({ currentPassword: !user && 'This is not your current password.' });

  const passwordHash = await hashPassword(input.password);
  await database.write(async (sql) => {
    await sql.updateTable('accounts').set({ password_hash: passwordHash }).where('username', '=', username).execute();
    // Send tokens stay, so that work which is waiting on another tablet still arrives.
    await sql
      .deleteFrom('tokens')
      .where('username', '=', username)
      .where('kind', '=', 'refresh')
      .where('id', '!=', sessionId)
      .execute();
    await audit(sql, { username, action: changePassword.name, at: now() });
  });
  return {};
});
