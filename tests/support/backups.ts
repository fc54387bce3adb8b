import { sql as raw } from 'kysely';
import { onPostgres, readTables } from '../../src/server/database/engine';

/** Every row of every table, as a backup by any means would hold them. */
export function backUp({ database }) {
  return database.read(async (sql) => {
    const backup = {};
    for (const name of (await readTables(sql)).keys()) backup[name] = await sql.selectFrom(name).selectAll().execute();
    return backup;
  });
}

/** The server is not told, just as it would not be if its file were swapped. */
export function restore({ database }, backup) {
  return database.write(async (sql) => {
    // Swapping the file would get round the guard on the audit trail, so this does too.
    const lift = onPostgres(sql)
      ? raw`set local session_replication_role = replica`
      : raw`select name, sql from sqlite_master where type = 'trigger'`;
    const { rows: guards } = await lift.execute(sql);
    for (const { name } of guards) await raw`drop trigger ${raw.id(name)}`.execute(sql);
    for (const [table, rows] of Object.entries(backup)) {
      await sql.deleteFrom(table).execute();
      if (rows.length > 0) await sql.insertInto(table).values(rows).execute();
    }
    for (const guard of guards) await raw.raw(guard.sql).execute(sql);
  });
}
