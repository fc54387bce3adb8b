import { createHash } from 'node:crypto';
import { can, type User } from '../../domain/core/permissions';
import { Problem } from '../../domain/core/problem';
import { secondsToWait, waitMessage } from '../../domain/core/throttle';
import { audit } from '../audit';
import type { Sql } from '../database/tables';
import type { Services } from '../services';
import { activeAccount } from './accounts';
import { verifyPassword } from './passwords';

const FORGET_FAILURES_AFTER_MS = 24 * 3_600_000;

/** A try counts as a failure until it succeeds, so that guesses sent all at once are throttled too. */
async function countTry(sql: Sql, key: string, now: string): Promise<void> {
  const forgotten = new Date(Date.parse(now) - FORGET_FAILURES_AFTER_MS).toISOString();
  await sql.deleteFrom('sign_in_failures').where('last_failure', '<', forgotten).execute();
  const earlier = await sql.selectFrom('sign_in_failures').selectAll().where('key', '=', key).executeTakeFirst();
  const wait = earlier ? secondsToWait(earlier.failures, Date.parse(earlier.last_failure), Date.parse(now)) : 0;
  if (wait > 0) throw new Problem('too-many-requests', { detail: waitMessage(wait), retryAfterSeconds: wait });
  const counted = { failures: (earlier?.failures ?? 0) + 1, last_failure: now };
  await sql
    .insertInto('sign_in_failures')
    .values({ key, ...counted })
    .onConflict((conflict) => conflict.column('key').doUpdateSet(counted))
    .execute();
}

const turns = new Map<string, Promise<unknown>>();

/** Tries with one key run one after another, or several correct ones at once would throttle each other. */
async function inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  const turn = (turns.get(key) ?? Promise.resolve()).then(work, work);
  turns.set(key, turn);
  try {
    return await turn;
  } finally {
    if (turns.get(key) === turn) turns.delete(key);
  }
}

interface Attempt {
  username: string;
  password: string;
  address: string;
}

/**
 * The user, if this is their password. A wrong one is audited as `failedAction`.
 * Throttled by username and address together, so that a stranger's guesses cannot lock a nurse out.
 */
export function tryPassword(
  { database, now }: Services,
  { username, password, address }: Attempt,
  failedAction: string,
): Promise<User | undefined> {
  // Hashed, because people type their password into the username field.
  const key = createHash('sha256').update(`${address} ${username}`).digest('base64url');
  return inTurn(key, async () => {
    await database.write((sql) => countTry(sql, key, now()));
    const account = await database.read((sql) => activeAccount(sql, username));
    const correct = await verifyPassword(password, account?.passwordHash);
    await database.write(async (sql) => {
      if (correct) await sql.deleteFrom('sign_in_failures').where('key', '=', key).execute();
      else if (account) await audit(sql, { username, action: failedAction, at: now() });
    });
    return correct ? account?.user : undefined;
  });
}

export async function checkPassword(services: Services, attempt: Attempt): Promise<User> {
  const user = await tryPassword(services, attempt, 'account.signInFailed');
  if (!user) throw new Problem('sign-in-failed');
  const allowed = can(user, 'app.use');
  const action = allowed ? 'account.signIn' : 'account.signInFailed';
  await services.database.write((sql) => audit(sql, { username: user.username, action, at: services.now() }));
  if (!allowed) throw new Problem('forbidden');
  return user;
}
