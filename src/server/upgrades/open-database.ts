import { recordTypes } from '../../domain/catalogue';
import { connect, type Database } from '../database/database';
import { migrate, SCHEMA_VERSION, versionOf } from '../database/migrations';
import { ensureRecordTables, lacksRecordTables } from '../database/record-tables';
import { upgradeRecords } from './upgrades';

export class NewerDatabase extends Error {
  constructor() {
    super('This data was written by a newer version of Wardlight. Install that version, or restore an earlier backup.');
  }
}

/** Opens it and brings it up to date. `beforeUpgrade` runs only if that changes a database which has been used. */
export async function openDatabase(
  location: string,
  beforeUpgrade?: (database: Database) => Promise<unknown>,
): Promise<Database> {
  const database = await connect(location);
  try {
    const [version, isBehind] = await database.read(
      async (sql) => [await versionOf(sql), await lacksRecordTables(sql, recordTypes.values())] as const,
    );
    if (version > SCHEMA_VERSION) throw new NewerDatabase();
    if (version === SCHEMA_VERSION && !isBehind) return database;
    if (version > 0) await beforeUpgrade?.(database);
    await database.write(async (sql) => {
      // Read again, because another server may have upgraded it meanwhile.
      const from = await versionOf(sql);
      await migrate(sql);
      await ensureRecordTables(sql, recordTypes.values());
      if (from > 0) await upgradeRecords(sql, from);
    });
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
