import { createHash } from 'node:crypto';
import { secondsToWait, waitMessage } from '../../domain/accounts/throttle';
import { Problem } from '../../domain/core/problem';
import { addMs, DAY_MS } from '../../domain/time/instants';
import type { Sql, Tables } from '../database/tables';
import type { Services } from '../http/services';

const FORGET_FAILURES_AFTER_MS = DAY_MS;
const FORGET_ADDRESS_AFTER_MS = 30 * DAY_MS;
/** More than one place gets, so that one person's slips do not make the account wait everywhere. */
const FREE_TRIES_FOR_STRANGERS = 10;

/** Whose secret is being tried, and from where. */
export interface Guesser {
  username: string;
  address: string;
  deviceId: string | null;
}

type Secret = 'password' | 'code';
type Count = Tables['sign_in_failures'];

/** The counts that a try is held to. */
interface Keys {
  place: string;
  /** Shared by every place where the account has not signed in before. */
  strangers?: string;
}

// Hashed, because people type their password into the username field.
const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');
const keyOf = (username: string, what: string): string => `${hashOf(username)} ${hashOf(what)}`;

/** A device or address where the account has signed in has a count of its own, so strangers cannot lock it out there. */
async function keysFor(sql: Sql, { username, address, deviceId }: Guesser, secret: Secret, now: string): Promise<Keys> {
  const device = await sql
    .selectFrom('devices')
    .select('device_id')
    .where('username', '=', username)
    .where('device_id', '=', deviceId)
    .where('revoked', 'is', null)
    .executeTakeFirst();
  if (device) return { place: keyOf(username, `${secret} on ${deviceId}`) };
  const familiar = await sql
    .selectFrom('sign_in_addresses')
    .select('key')
    .where('key', '=', keyOf(username, address))
    .where('last_used', '>', addMs(now, -FORGET_ADDRESS_AFTER_MS))
    .executeTakeFirst();
  return {
    place: keyOf(username, `${secret} from ${address}`),
    strangers: familiar ? undefined : keyOf(username, secret),
  };
}

const countOf = (sql: Sql, key: string): Promise<Count | undefined> =>
  sql.selectFrom('sign_in_failures').selectAll().where('key', '=', key).executeTakeFirst();

/**
 * A try counts as a failure until it succeeds, so that guesses sent all at once, to any server, are throttled too.
 * Resolves to when a stranger last failed before this.
 */
async function countTry(sql: Sql, { place, strangers }: Keys, now: string): Promise<string | undefined> {
  await sql.deleteFrom('sign_in_failures').where('last_failure', '<', addMs(now, -FORGET_FAILURES_AFTER_MS)).execute();
  const here = await countOf(sql, place);
  const anywhere = strangers === undefined ? undefined : await countOf(sql, strangers);
  const waitFor = (count: Count | undefined, freeTries?: number): number =>
    count ? secondsToWait(count.failures, Date.parse(count.last_failure), Date.parse(now), freeTries) : 0;
  const wait = Math.max(waitFor(here), waitFor(anywhere, FREE_TRIES_FOR_STRANGERS));
  if (wait > 0) throw new Problem('too-many-requests', { detail: waitMessage(wait), retryAfterSeconds: wait });
  await sql
    .insertInto('sign_in_failures')
    .values([place, strangers ?? []].flat().map((key) => ({ key, failures: 1, last_failure: now })))
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet((row) => ({ failures: row('sign_in_failures.failures', '+', 1), last_failure: now })),
    )
    .execute();
  return anywhere?.last_failure;
}

/** Strangers get back this one try and no more, or each sign-in by the owner would hand a guesser ten new ones. */
async function takeBackTry(sql: Sql, keys: Keys, triedAt: string, earlierFailure = triedAt): Promise<void> {
  await sql.deleteFrom('sign_in_failures').where('key', '=', keys.place).execute();
  const count = keys.strangers === undefined ? undefined : await countOf(sql, keys.strangers);
  if (!count) return;
  const last_failure = count.last_failure === triedAt ? earlierFailure : count.last_failure;
  await sql
    .updateTable('sign_in_failures')
    .set({ failures: count.failures - 1, last_failure })
    .where('key', '=', count.key)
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

/** Runs `check`, which resolves to something falsy for a wrong guess. Refuses instead while the guesser must wait. */
export async function throttled<Result>(
  { database, now }: Services,
  guesser: Guesser,
  secret: Secret,
  check: () => Promise<Result>,
): Promise<Result> {
  const keys = await database.read((sql) => keysFor(sql, guesser, secret, now()));
  return inTurn(keys.strangers ?? keys.place, async () => {
    const triedAt = now();
    const earlierFailure = await database.write((sql) => countTry(sql, keys, triedAt));
    const result = await check();
    if (result) await database.write((sql) => takeBackTry(sql, keys, triedAt, earlierFailure));
    return result;
  });
}

/** After a whole sign-in. It is what keeps a feed, which has no device, working while its name is being guessed at. */
export async function rememberAddress(sql: Sql, { username, address }: Guesser, now: string): Promise<void> {
  await sql.deleteFrom('sign_in_addresses').where('last_used', '<', addMs(now, -FORGET_ADDRESS_AFTER_MS)).execute();
  await sql
    .insertInto('sign_in_addresses')
    .values({ key: keyOf(username, address), last_used: now })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ last_used: now }))
    .execute();
}

/** After a reset. Whoever needs one has probably been guessing, and whoever had the old secret is a stranger again. */
export async function forgetGuesses(sql: Sql, username: string): Promise<void> {
  for (const table of ['sign_in_failures', 'sign_in_addresses'] as const)
    await sql
      .deleteFrom(table)
      .where('key', 'like', `${hashOf(username)} %`)
      .execute();
}
