import type { ColumnDefinitionBuilder } from 'kysely';
import { textType } from './engine';
import type { Sql } from './tables';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** Who wants which alerts and where, which items have been noticed, and what is still to be sent. */
export async function addAlertTables(sql: Sql): Promise<void> {
  const text = textType(sql);
  const steps = [
    sql.schema
      .createTable('alert_choices')
      .addColumn('username', text, (column) => column.primaryKey().notNull())
      .addColumn('choices', text, required)
      .addColumn('changed', text, required),
    sql.schema
      .createTable('push_subscriptions')
      .addColumn('username', text, required)
      .addColumn('device_id', text, required)
      .addColumn('subscription', text, required)
      .addColumn('created', text, required)
      .addPrimaryKeyConstraint('push_subscriptions_key', ['username', 'device_id']),
    sql.schema
      .createTable('alert_items')
      .addColumn('id', text, (column) => column.primaryKey().notNull())
      .addColumn('urgent', 'integer', required)
      .addColumn('noticed', text, required)
      .addColumn('last_seen', text, required)
      .addColumn('escalated', 'integer', required),
    sql.schema
      .createTable('alert_deliveries')
      .addColumn('username', text, required)
      .addColumn('destination', text, required)
      .addColumn('owed', text, required)
      .addColumn('attempts', 'integer', required)
      .addColumn('next_try', text)
      .addColumn('sent', text)
      .addColumn('failed', text)
      .addColumn('failure', text)
      .addPrimaryKeyConstraint('alert_deliveries_key', ['username', 'destination']),
  ];
  for (const step of steps) await step.execute();
}
