import { resetSecondFactor } from '../../domain/accounts/second-factor';
import { audit } from '../database/audit';
import type { Sql, Tables } from '../database/tables';
import type { Services } from '../http/services';
import { recoveryHash, stepOf } from './codes';
import { forgetGuesses, throttled, type Guesser } from './guesses';

type Factor = Tables['second_factors'];

/** Confirmed or not. */
export const factorOf = (sql: Sql, username: string): Promise<Factor | undefined> =>
  sql.selectFrom('second_factors').selectAll().where('username', '=', username).executeTakeFirst();

export const hasSecondFactor = async (sql: Sql, username: string): Promise<boolean> =>
  Boolean((await factorOf(sql, username))?.confirmed);

export const recoveryHashesIn = (factor: Factor): string[] => JSON.parse(factor.recovery_hashes) as string[];

/** In one write, so that of two requests with the same code only one gets in. */
export async function useUpCode(sql: Sql, username: string, code: string, at: string): Promise<boolean> {
  const factor = await factorOf(sql, username);
  if (!factor) return false;
  const update = sql.updateTable('second_factors').where('username', '=', username);
  const step = stepOf(code, factor.secret, at, factor.last_step);
  if (step !== undefined) {
    await update.set({ last_step: step }).execute();
    return true;
  }
  const hashes = recoveryHashesIn(factor);
  const left = hashes.filter((hash) => hash !== recoveryHash(code));
  if (left.length === hashes.length) return false;
  await update.set({ recovery_hashes: JSON.stringify(left) }).execute();
  await audit(sql, { username, action: 'secondFactor.recoveryCodeUsed', at, detail: `${left.length} left` });
  return true;
}

/** Takes a code from the app, or a recovery code. */
export function tryCode(services: Services, guesser: Guesser, code: string): Promise<boolean> {
  const { database, now } = services;
  return throttled(services, guesser, 'code', () =>
    database.write((sql) => useUpCode(sql, guesser.username, code, now())),
  );
}

export async function removeFactor(sql: Sql, username: string): Promise<void> {
  await sql.deleteFrom('second_factors').where('username', '=', username).execute();
}

/** For a lost phone. Resolves to whether there was one to reset. */
export async function resetFactor(sql: Sql, username: string, by: string, at: string): Promise<boolean> {
  if (!(await hasSecondFactor(sql, username))) return false;
  await removeFactor(sql, username);
  await forgetGuesses(sql, username);
  await audit(sql, { username: by, action: resetSecondFactor.name, at, detail: username });
  return true;
}
