import { unlinkAccount, type SignOnLink } from '../../domain/accounts/sign-in-methods';
import { accountRow } from '../accounts/accounts';
import { endPushWithoutSession } from '../accounts/devices';
import { audit } from '../database/audit';
import type { Sql, Tables } from '../database/tables';
import type { Identity } from './code-flow';

type Account = Tables['accounts'];
type History = Tables['sign_on_links'];

/** An issuer is an address, so it has no space in it. */
const linkTo = (issuer: string, subject = ''): string => `${issuer} ${subject}`;

export const isLinkedTo = (account: Account, { issuer, subject }: Identity): boolean =>
  account.sso_subject === linkTo(issuer, subject);

/** A link to a former provider is void, and so stands in nobody's way. */
export const isLinkedAt = (account: Account, issuer: string): boolean =>
  account.sso_subject?.startsWith(linkTo(issuer)) ?? false;

function historyOf(sql: Sql, username: string, link: string): Promise<History | undefined> {
  return sql
    .selectFrom('sign_on_links')
    .selectAll()
    .where('username', '=', username)
    .where('sso_subject', '=', link)
    .executeTakeFirst();
}

/** The account that is linked to this identity, or that its verified address may claim. */
export async function accountOf(sql: Sql, identity: Identity): Promise<Account | undefined> {
  const { issuer, subject, verifiedEmail } = identity;
  const link = linkTo(issuer, subject);
  const accounts = sql.selectFrom('accounts').selectAll();
  const linked = await accounts.where('sso_subject', '=', link).executeTakeFirst();
  if (linked || !verifiedEmail) return linked;
  const byEmail = await accounts.where('email', '=', verifiedEmail).executeTakeFirst();
  // An address can pass to a new employee, who must not inherit the account.
  if (!byEmail || isLinkedAt(byEmail, issuer)) return undefined;
  return (await historyOf(sql, byEmail.username, link))?.proof === 'undone' ? undefined : byEmail;
}

async function store(sql: Sql, history: History): Promise<void> {
  const sso_subject = history.proof === 'undone' ? null : history.sso_subject;
  await sql.updateTable('accounts').set({ sso_subject }).where('username', '=', history.username).execute();
  await sql
    .insertInto('sign_on_links')
    .values(history)
    .onConflict((conflict) => conflict.column('username').doUpdateSet(history))
    .execute();
}

export async function makeLink(
  sql: Sql,
  username: string,
  { issuer, subject, name }: Identity,
  proof: SignOnLink['proof'],
  at: string,
): Promise<void> {
  await store(sql, { username, sso_subject: linkTo(issuer, subject), name, proof, linked: at });
  await audit(sql, { username, action: 'singleSignOn.link', at, detail: `${name} at ${issuer}, by ${proof}` });
}

export async function describeLink(sql: Sql, { username, sso_subject }: Account): Promise<SignOnLink | null> {
  if (sso_subject === null) return null;
  const space = sso_subject.indexOf(' ');
  // Release 0.1.0 kept no history, and linked only by verified address.
  const history = await historyOf(sql, username, sso_subject);
  return {
    issuer: sso_subject.slice(0, space),
    subject: sso_subject.slice(space + 1),
    name: history?.name ?? null,
    proof: history?.proof === 'password' ? 'password' : 'email',
    linked: history?.linked ?? null,
  };
}

/** It ends the sessions that came by the link. Only the password can make the same link again. */
export async function unlink(sql: Sql, { username, sso_subject }: Account, by: string, at: string): Promise<void> {
  if (sso_subject === null) return;
  await store(sql, { username, sso_subject, name: '', proof: 'undone', linked: at });
  await sql
    .deleteFrom('tokens')
    .where('username', '=', username)
    .where('kind', '=', 'refresh')
    .where('idp', '=', 'oidc')
    .execute();
  await endPushWithoutSession(sql, username);
  await audit(sql, { username: by, action: unlinkAccount.name, at, detail: username });
}

/** At a reset, or whoever had stolen the old password would keep a way in. */
export async function unlinkIfByPassword(sql: Sql, username: string, by: string, at: string): Promise<void> {
  const account = await accountRow(sql, username);
  if (account && (await describeLink(sql, account))?.proof === 'password') await unlink(sql, account, by, at);
}
