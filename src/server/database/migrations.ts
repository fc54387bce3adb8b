import { sql as raw, type ColumnDefinitionBuilder } from 'kysely';
import type { Sql } from './tables';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const unique = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.unique();
const serial = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey().autoIncrement();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey().notNull();

/** Numbered, and never edited once released. Record tables follow their declarations: see `record-tables.ts`. */
const migrations: { number: number; up(sql: Sql): Promise<void> }[] = [
  {
    number: 1,
    async up(sql) {
      const { schema } = sql;
      const steps = [
        schema.createTable('meta').addColumn('key', 'text', key).addColumn('value', 'text', required),
        schema
          .createTable('accounts')
          .addColumn('username', 'text', key)
          .addColumn('id', 'text', (column) => column.notNull().unique())
          .addColumn('first_name', 'text', required)
          .addColumn('last_name', 'text', required)
          .addColumn('email', 'text', unique)
          .addColumn('password_hash', 'text')
          .addColumn('sso_subject', 'text', unique)
          .addColumn('roles', 'text', required)
          .addColumn('facility_ids', 'text', required)
          .addColumn('active', 'integer', required),
        schema
          .createTable('devices')
          .addColumn('username', 'text', required)
          .addColumn('device_id', 'text', required)
          .addColumn('data_key', 'text', required)
          .addColumn('last_contact', 'text', required)
          .addColumn('pending', 'integer', required)
          .addColumn('facility_ids', 'text', required)
          .addColumn('label', 'text', required)
          .addColumn('revoked', 'text')
          .addColumn('wiped', 'text')
          .addPrimaryKeyConstraint('devices_key', ['username', 'device_id']),
        schema
          .createTable('held_entries')
          .addColumn('number', 'integer', serial)
          .addColumn('username', 'text', required)
          .addColumn('entry_id', 'text', required)
          .addColumn('device_id', 'text', required)
          .addColumn('command', 'text', required)
          .addColumn('input', 'text', required)
          .addColumn('fingerprint', 'text', required)
          .addColumn('entered_at', 'text', required)
          .addColumn('received_at', 'text', required)
          .addColumn('decision', 'text')
          .addUniqueConstraint('held_entries_key', ['username', 'entry_id']),
        schema
          .createTable('tokens')
          .addColumn('id', 'text', key)
          .addColumn('hash', 'text', (column) => column.notNull().unique())
          .addColumn('kind', 'text', required)
          .addColumn('idp', 'text', required)
          .addColumn('username', 'text', required)
          .addColumn('device_id', 'text')
          .addColumn('expires', 'text'),
        schema
          .createTable('sign_in_failures')
          .addColumn('key', 'text', key)
          .addColumn('failures', 'integer', required)
          .addColumn('last_failure', 'text', required),
        schema
          .createTable('commits')
          .addColumn('number', 'integer', key)
          .addColumn('id', 'text', (column) => column.notNull().unique())
          .addColumn('last_position', 'integer', required),
        schema
          .createTable('feed')
          .addColumn('kind', 'text', required)
          .addColumn('record_id', 'text', required)
          .addColumn('position', 'integer', (column) => column.notNull().unique())
          .addColumn('audience', 'text')
          .addPrimaryKeyConstraint('feed_key', ['kind', 'record_id']),
        schema
          .createTable('receipts')
          .addColumn('username', 'text', required)
          .addColumn('entry_id', 'text', required)
          .addColumn('device_id', 'text')
          .addColumn('commit_number', 'integer', required)
          .addColumn('fingerprint', 'text', required)
          .addColumn('reply', 'text')
          .addPrimaryKeyConstraint('receipts_key', ['username', 'entry_id']),
        schema.createIndex('receipts_by_device').on('receipts').columns(['username', 'device_id', 'commit_number']),
        schema
          .createTable('refusals')
          .addColumn('username', 'text', required)
          .addColumn('entry_id', 'text', required)
          .addColumn('attempt', 'integer', required)
          .addColumn('problem', 'text', required)
          .addPrimaryKeyConstraint('refusals_key', ['username', 'entry_id', 'attempt']),
        schema
          .createTable('files')
          .addColumn('hash', 'text', key)
          .addColumn('type', 'text', required)
          .addColumn('bytes', 'blob', required),
        schema
          .createTable('file_uses')
          .addColumn('hash', 'text', required)
          .addColumn('kind', 'text', required)
          .addColumn('record_id', 'text', required)
          .addPrimaryKeyConstraint('file_uses_key', ['hash', 'kind', 'record_id']),
        schema
          .createTable('audit')
          .addColumn('id', 'integer', serial)
          .addColumn('at', 'text', required)
          .addColumn('entered_at', 'text', required)
          .addColumn('username', 'text', required)
          .addColumn('action', 'text', required)
          .addColumn('kind', 'text')
          .addColumn('record_id', 'text')
          .addColumn('person_id', 'text')
          .addColumn('facility_id', 'integer')
          .addColumn('detail', 'text')
          .addColumn('event_id', 'text', unique)
          .addColumn('before', 'text')
          .addColumn('after', 'text'),
        ...['person_id', 'username', 'entered_at'].map((column) =>
          schema.createIndex(`audit_by_${column}`).on('audit').column(column),
        ),
      ];
      for (const step of steps) await step.execute();
      for (const change of ['update', 'delete']) {
        await raw
          .raw(
            `create trigger audit_no_${change} before ${change} on audit begin select raise(abort, 'The audit trail is append-only'); end`,
          )
          .execute(sql);
      }
    },
  },
];

/** Call it in a write transaction, so that an upgrade happens whole or not at all. Kysely's migrator does not, on SQLite. */
export async function migrate(sql: Sql): Promise<void> {
  await sql.schema.createTable('migrations').ifNotExists().addColumn('number', 'integer', key).execute();
  const done = new Set((await sql.selectFrom('migrations').select('number').execute()).map((row) => row.number));
  for (const migration of migrations.filter(({ number }) => !done.has(number))) {
    await migration.up(sql);
    await sql.insertInto('migrations').values({ number: migration.number }).execute();
  }
}
