import { changePassword } from '../../domain/accounts/change-password';
import { passwordRules } from '../../domain/accounts/credentials';
import { check } from '../../domain/core/problem';
import { endSessions } from '../accounts/manage-accounts';
import { hashPassword } from '../accounts/passwords';
import { auditCall } from '../database/audit';
import { settingsIn } from '../database/query-context';
import { serveCall } from '../http/call-routes';
import { requireOwnPassword } from './own-account';

export const changePasswordCall = serveCall(changePassword, async (input, context) => {
  const { database, sessionId } = context;
  const { username } = context.user;
  check(passwordRules(input, await database.read(settingsIn)));
  await requireOwnPassword(context, 'currentPassword', input.currentPassword, 'account.changePasswordFailed');

  const passwordHash = await hashPassword(input.password);
  await database.write(async (sql) => {
    await sql.updateTable('accounts').set({ password_hash: passwordHash }).where('username', '=', username).execute();
    await endSessions(sql, username, sessionId);
    await auditCall(sql, context, changePassword.name);
  });
  return {};
});
