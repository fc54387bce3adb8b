import { readProblem, withoutDetails, type ProblemJson } from '../../domain/core/problem';
import { hasLostAccess, type Access } from '../../domain/core/user';
import type { PullPage } from '../../domain/sync/sync-protocol';
import { accountRow, userOf } from '../accounts/accounts';
import { batches } from '../database/batches';
import type { Sql } from '../database/tables';

/**
 * A success is remembered by entry, so no repeat applies twice. A refusal is remembered by entry and attempt, so a late
 * repeat of that attempt or an earlier one cannot undo it, and a deliberate retry can still succeed.
 */

export interface Entry {
  username: string;
  id: string;
  attempt: number;
  deviceId: string | null;
  /** Stands for the request's content, to catch a key that is reused for something else. */
  fingerprint: string;
}

export async function findReceipt(
  sql: Sql,
  entry: Entry,
): Promise<{ fingerprint: string; reply: string | null } | undefined> {
  return sql
    .selectFrom('receipts')
    .select(['fingerprint', 'reply'])
    .where('username', '=', entry.username)
    .where('entry_id', '=', entry.id)
    .executeTakeFirst();
}

async function accessOf(sql: Sql, username: string): Promise<Access> {
  const account = await accountRow(sql, username);
  const { roles = [], facilityIds = [] } = account ? await userOf(sql, account) : {};
  return { roles, facilityIds };
}

/** A refusal is kept with the access that its user then had, because it may quote records. */
function storedProblem(json: string, access: Access): ProblemJson {
  const stored = JSON.parse(json) as { toldTo?: Access };
  const problem = readProblem(stored);
  return stored.toldTo && hasLostAccess(stored.toldTo, access) ? withoutDetails(problem) : problem;
}

export async function findRefusal(sql: Sql, entry: Entry): Promise<ProblemJson | undefined> {
  const row = await sql
    .selectFrom('refusals')
    .select('problem')
    .where('username', '=', entry.username)
    .where('entry_id', '=', entry.id)
    .where('attempt', '>=', entry.attempt)
    .orderBy('attempt')
    .executeTakeFirst();
  return row && storedProblem(row.problem, await accessOf(sql, entry.username));
}

export async function saveReceipt(sql: Sql, entry: Entry, commitNumber: number, reply: unknown): Promise<void> {
  await sql
    .insertInto('receipts')
    .values({
      username: entry.username,
      entry_id: entry.id,
      device_id: entry.deviceId,
      commit_number: commitNumber,
      fingerprint: entry.fingerprint,
      reply: reply === undefined ? null : JSON.stringify(reply),
    })
    .execute();
}

export async function saveRefusal(sql: Sql, entry: Entry, problem: ProblemJson): Promise<void> {
  const stored = { ...problem, toldTo: await accessOf(sql, entry.username) };
  await sql
    .insertInto('refusals')
    .values({ username: entry.username, entry_id: entry.id, attempt: entry.attempt, problem: JSON.stringify(stored) })
    .execute();
}

/**
 * What became of a device's entries. Those applied since its last answer are named even if it did not ask: it may have
 * saved and sent one while this pull was on its way.
 */
export async function fateOfEntries(
  sql: Sql,
  device: { username: string; deviceId: string | null; access: Access },
  outstanding: readonly string[],
  sinceCommit: number,
): Promise<Pick<PullPage, 'applied' | 'refused'>> {
  const receipts = sql.selectFrom('receipts').select('entry_id').where('username', '=', device.username);
  const applied = await receipts
    .where('device_id', '=', device.deviceId)
    .where('commit_number', '>', sinceCommit)
    .execute();
  const refused: PullPage['refused'] = [];
  for (const ids of batches(outstanding)) {
    applied.push(...(await receipts.where('entry_id', 'in', ids).execute()));
    const rows = await sql
      .selectFrom('refusals')
      .selectAll()
      .where('username', '=', device.username)
      .where('entry_id', 'in', ids)
      .execute();
    refused.push(
      ...rows.map((row) => ({
        entryId: row.entry_id,
        attempt: row.attempt,
        problem: storedProblem(row.problem, device.access),
      })),
    );
  }
  return { applied: [...new Set(applied.map((row) => row.entry_id))], refused };
}
