import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { requiredText } from '../../domain/core/fields';
import { Problem } from '../../domain/core/problem';
import { appRights, can } from '../../domain/core/rights';
import type { SessionGrant } from '../../domain/sync/sync-protocol';
import { accountRow, userOf } from '../accounts/accounts';
import { verifyPassword } from '../accounts/passwords';
import { audit } from '../database/audit';
import type { Tables } from '../database/tables';
import type { Services } from '../http/services';
import { hasSecondFactor, tryCode } from './factors';
import { rememberAddress, throttled, type Guesser } from './guesses';

type Account = Tables['accounts'];

export const SIGN_IN_FAILED = 'account.signInFailed';
export const DEACTIVATED = 'The account is deactivated';
export const NO_ROLE = 'The account has no role that may sign in';

/** The account, if it is active and this is its password. Otherwise the try is audited as `failedAction`. */
export function tryPassword(
  services: Services,
  guesser: Guesser,
  password: string,
  failedAction: string,
): Promise<Account | undefined> {
  const { database, now } = services;
  const { username } = guesser;
  return throttled(services, guesser, 'password', async () => {
    const account = await database.read((sql) => accountRow(sql, username));
    const correct = await verifyPassword(password, account?.password_hash ?? undefined);
    if (correct && account?.active) return account;
    const detail = account?.active ? undefined : `${DEACTIVATED}, and the password was ${correct ? 'right' : 'wrong'}`;
    await database.write(async (sql) => {
      if (account) await audit(sql, { username, action: failedAction, at: now(), detail });
    });
    return undefined;
  });
}

/** What every way of signing in takes. */
export const arrivalFields = {
  deviceId: z.guid().optional().describe('Sent by the app, which then also gets a send token and a data key'),
  code: z.string().trim().max(100).optional().describe('For an account with a second factor; or a recovery code'),
};

export const credentials = z.object({
  username: requiredText(250).toLowerCase(),
  password: z.string().min(1).max(1000),
  ...arrivalFields,
});

/** For each address. A whole home's tablets may share one, and all sign in at the change of shift. */
export const SIGN_IN_LIMIT = { max: 300, timeWindow: 60_000 };

/** What every request to sign in carries, besides its proof of who it is. */
export interface Arrival {
  request: FastifyRequest;
  deviceId?: string;
  code?: string;
}

const guesserOf = (username: string, { request, deviceId }: Arrival): Guesser => ({
  username,
  address: request.ip,
  deviceId: deviceId ?? null,
});

export async function checkPassword(
  services: Services,
  { username, password }: { username: string; password: string },
  arrival: Arrival,
): Promise<Account> {
  const account = await tryPassword(services, guesserOf(username, arrival), password, SIGN_IN_FAILED);
  if (!account) throw new Problem('sign-in-failed');
  return account;
}

/**
 * The one way to a session, for someone who has shown that the account is theirs: by password, or by the `idToken` of
 * single sign-on. It asks for the second factor, and audits the outcome.
 */
export async function admit(
  services: Services,
  account: Account,
  arrival: Arrival,
  idToken?: string,
): Promise<SessionGrant> {
  const { database, tokens, now } = services;
  const { username } = account;
  const guesser = guesserOf(username, arrival);
  async function refuse(problem: Problem, detail: string): Promise<never> {
    await database.write((sql) => audit(sql, { username, action: SIGN_IN_FAILED, at: now(), detail }));
    throw problem;
  }

  const user = await database.read((sql) => userOf(sql, account));
  if (!can(user, appRights.use)) return refuse(new Problem('forbidden'), NO_ROLE);
  if (await database.read((sql) => hasSecondFactor(sql, username))) {
    if (!arrival.code) throw new Problem('code-required');
    if (!(await tryCode(services, guesser, arrival.code))) return refuse(new Problem('wrong-code'), 'Wrong code');
  }
  const grant = await tokens
    .startSession(user, guesser.deviceId, {
      userAgent: arrival.request.headers['user-agent'],
      idToken,
    })
    .catch((error: unknown) => {
      if (!(error instanceof Problem && error.code === 'device-revoked')) throw error;
      return refuse(error, `The device ${guesser.deviceId} is revoked`);
    });
  await database.write(async (sql) => {
    await rememberAddress(sql, guesser, now());
    await audit(sql, { username, action: 'account.signIn', at: now(), detail: idToken && 'Single sign-on' });
  });
  return grant;
}
