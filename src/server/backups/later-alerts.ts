import { readTables } from '../database/engine';
import { replaceMeta } from '../database/meta';
import type { Sql } from '../database/tables';

/** Alerts that a backup still owed have been sent since. Push ends with the sessions, and returns at each sign-in. */
export async function startAlertsAfresh(restored: Sql, now: string): Promise<void> {
  await restored.deleteFrom('push_subscriptions').execute();
  await restored.deleteFrom('alert_deliveries').execute();
  await restored.deleteFrom('jobs').where('type', '=', 'alerts').execute();
  await replaceMeta(restored, 'alert-pass', undefined);
  // Tablets get time to resend the acknowledgements that the backup lacks, before a lead is told.
  await restored.updateTable('alert_items').set({ noticed: now }).execute();
}

/** Someone who turned alerts off, or on, after the backup need not do it again. */
export async function carryAlertChoices(replaced: Sql, restored: Sql): Promise<void> {
  if (!(await readTables(replaced)).has('alert_choices')) return;
  const usernames = new Set(
    (await restored.selectFrom('accounts').select('username').execute()).map((row) => row.username),
  );
  for (const row of await replaced.selectFrom('alert_choices').selectAll().execute())
    if (usernames.has(row.username))
      await restored
        .insertInto('alert_choices')
        .values(row)
        .onConflict((conflict) =>
          conflict.column('username').doUpdateSet(row).where('alert_choices.changed', '<', row.changed),
        )
        .execute();
}
