import { changePassword } from '../../domain/accounts/change-password';
import { passwordRules } from '../../domain/accounts/credentials';
import { check } from '../../domain/core/problem';
import { readSettings } from '../../domain/settings/settings';
import { hashPassword } from '../accounts/passwords';
import { auditCall } from '../database/audit';
import { SqlStore } from '../database/sql-store';
import { serveCall } from '../http/call-routes';
import { endOtherSessions, requireOwnPassword } from './own-account';

export const changePasswordCall = serveCall(changePassword, async (input, context) => {
  const { database, user } = context;
  check(passwordRules(input, await database.read((sql) => readSettings(new SqlStore(sql)))));
  await requireOwnPassword(context, 'currentPassword', input.currentPassword, 'account.changePasswordFailed');

  const passwordHash = await hashPassword(input.password);
  await database.write(async (sql) => {
    await sql
      .updateTable('accounts')
      .set({ password_hash: passwordHash })
      .where('username', '=', user.username)
      .execute();
    await endOtherSessions(sql, context);
    await auditCall(sql, context, changePassword.name);
  });
  return {};
});
