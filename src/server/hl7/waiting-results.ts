import { systemUser } from '../accounts/accounts';
import type { Database } from '../database/database';
import type { RunTask } from '../jobs/run-task';
import { RESULT_MESSAGES } from './results/read-results';
import { retryWaiting } from './review';

/**
 * Reads again the lab messages that release 0.1.0 left waiting, which are those with no subject. Each is applied, or
 * waits afresh. It follows the migration, because a feed's process does the reading.
 */
export async function readWaitingResults(database: Database, runTask: RunTask, now: () => string): Promise<void> {
  const waiting = await database.read((sql) =>
    sql
      .selectFrom('hl7_messages')
      .select('id')
      .where('state', '=', 'waiting')
      .where('subject', 'is', null)
      .where('type', 'in', RESULT_MESSAGES)
      .orderBy('number')
      .execute(),
  );
  for (const { id } of waiting) {
    const user = await database.read((sql) => systemUser(sql, 'hl7-feed'));
    await runTask(retryWaiting, { id, review: {}, user, now: now() });
  }
}
