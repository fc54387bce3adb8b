import { can, type User } from '../../domain/core/permissions';
import { userOf } from '../accounts/accounts';
import { audit } from '../audit';
import type { Sql, Tables } from '../database/tables';
import type { Identity } from './code-flow';

const linkTo = (issuer: string, subject = ''): string => `${issuer} ${subject}`;

async function accountOf(sql: Sql, identity: Identity): Promise<Tables['accounts'] | undefined> {
  const { issuer, subject, verifiedEmail } = identity;
  const accounts = sql.selectFrom('accounts').selectAll();
  const linked = await accounts.where('sso_subject', '=', linkTo(issuer, subject)).executeTakeFirst();
  if (linked || !verifiedEmail) return linked;
  const byEmail = await accounts.where('email', '=', verifiedEmail).executeTakeFirst();
  // An address can pass to a new employee, who must not inherit the account. A link to a former provider is void.
  return byEmail?.sso_subject?.startsWith(linkTo(issuer)) ? undefined : byEmail;
}

/** The user whom this identity signs in, if any. It never makes an account: only an administrator does. */
export async function matchAccount(sql: Sql, identity: Identity, at: string): Promise<User | undefined> {
  const row = await accountOf(sql, identity);
  if (!row) return undefined;
  const { username } = row;
  const user = await userOf(sql, row);
  if (!row.active || !can(user, 'app.use')) {
    await audit(sql, { username, action: 'account.signInFailed', at });
    return undefined;
  }
  const link = linkTo(identity.issuer, identity.subject);
  if (row.sso_subject !== link) {
    await sql.updateTable('accounts').set({ sso_subject: link }).where('username', '=', username).execute();
    await audit(sql, { username, action: 'singleSignOn.link', at });
  }
  await audit(sql, { username, action: 'account.signIn', at });
  return user;
}
