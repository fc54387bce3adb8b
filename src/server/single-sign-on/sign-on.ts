import { check, Problem, REQUIRED, type ProblemDetails } from '../../domain/core/problem';
import { appRights, can } from '../../domain/core/rights';
import type { SessionGrant } from '../../domain/sync/sync-protocol';
import { userOf } from '../accounts/accounts';
import { audit } from '../database/audit';
import type { Sql, Tables } from '../database/tables';
import type { Services } from '../http/services';
import { admit, checkPassword, DEACTIVATED, NO_ROLE, SIGN_IN_FAILED, type Arrival } from '../sign-in/sign-in';
import type { Identity } from './code-flow';
import { accountOf, isLinkedAt, isLinkedTo, makeLink } from './links';
import type { Provider } from './provider';
import { sealStage } from './seals';

type Account = Tables['accounts'];

/** Who the provider said it was, while Wardlight asks for more. With no `needs`, it serves only to log out. */
export interface Ticket {
  identity: Identity;
  needs: NonNullable<ProblemDetails['signOn']>['needs'];
}

/** Stands in the audit trail for someone who has no account. */
const UNKNOWN_USER = 'single-sign-on';

/** Whether the provider's word may be only the session that the last person left in a shared tablet's browser. */
async function mayBeLeftOver(sql: Sql, account: Account, identity: Identity): Promise<boolean> {
  if (identity.checked !== 'unknown') return identity.checked === 'no';
  // Any device counts, because whoever clears this one's storage makes it look new.
  const device = sql.selectFrom('devices').select('device_id').where('username', '=', account.username);
  return isLinkedTo(account, identity) && (await device.executeTakeFirst()) !== undefined;
}

async function whyBarred(sql: Sql, account: Account): Promise<string | undefined> {
  if (!account.active) return DEACTIVATED;
  return can(await userOf(sql, account), appRights.use) ? undefined : NO_ROLE;
}

/** Lets an identity in, or refuses with a ticket that says what more it needs. It never makes an account. */
export async function signOn(
  services: Services,
  provider: Provider,
  identity: Identity,
  arrival: Arrival,
  { username, password }: { username?: string; password?: string } = {},
): Promise<SessionGrant> {
  const { database, now } = services;
  async function stop({ code, details }: Problem, needs?: Ticket['needs']): Promise<never> {
    const ticket = await sealStage(provider, 'ticket', { identity, needs } satisfies Ticket, now());
    throw new Problem(code, { ...details, signOn: { ticket, name: identity.name, needs } });
  }
  const auditRefusal = (who: string, why: string): Promise<void> =>
    database.write((sql) =>
      audit(sql, { username: who, action: SIGN_IN_FAILED, at: now(), detail: `${why} (${identity.name})` }),
    );

  const known = await database.read((sql) => accountOf(sql, identity));
  const barred = known && (await database.read((sql) => whyBarred(sql, known)));
  if (barred) {
    await auditRefusal(known.username, barred);
    return stop(new Problem('not-registered'));
  }

  async function byPassword(given: string): Promise<Account> {
    const name = known?.username ?? username ?? '';
    check({ username: !name && REQUIRED });
    const account = await checkPassword(services, { username: name, password: given }, arrival);
    if (known || !isLinkedAt(account, identity.issuer)) return account;
    await auditRefusal(name, 'The account is linked to someone else at the provider');
    throw new Problem('conflict', {
      detail: 'This account is linked to someone else at the provider. An administrator can undo that under Users.',
    });
  }

  async function byProvider(): Promise<Account> {
    if (!known) {
      await auditRefusal(UNKNOWN_USER, 'No account is linked');
      return stop(new Problem('not-registered'), 'account');
    }
    if (!provider.alwaysAsk || !(await database.read((sql) => mayBeLeftOver(sql, known, identity)))) return known;
    await auditRefusal(known.username, 'The provider did not check who it was, so the password was asked for');
    const detail = 'The provider did not check who you are just now. Enter your Wardlight password.';
    return stop(new Problem('single-sign-on-failed', { detail }), 'password');
  }

  const account = await (password === undefined ? byProvider() : byPassword(password));
  const grant = await admit(services, account, arrival, identity.idToken).catch((error: unknown) => {
    if (password === undefined && error instanceof Problem && error.code === 'code-required')
      return stop(error, 'code');
    throw error;
  });
  if (!isLinkedTo(account, identity))
    await database.write((sql) => makeLink(sql, account.username, identity, known ? 'email' : 'password', now()));
  return grant;
}
