import { sql as raw } from 'kysely';
import { connect } from '../../src/server/database/database';
import { readTables } from '../../src/server/database/engine';
import { openDatabase } from '../../src/server/upgrades/open-database';

const url = process.env.TEST_DATABASE_URL;
const spare = [];

/** The address of a new, empty schema. */
export async function newSchema() {
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`;
  const server = await connect(url);
  await server.write((sql) => raw`create schema ${raw.id(name)}`.execute(sql));
  await server.close();
  return `${url}?options=${encodeURIComponent(`-c search_path=${name}`)}`;
}

/** SQLite in memory or, under `npm run test:postgres`, a PostgreSQL schema. Emptying one is far quicker than making one. */
export async function emptyDatabase() {
  if (!url) return openDatabase(':memory:');
  const database = spare.pop() ?? (await openDatabase(await newSchema()));
  async function close() {
    const tables = [...(await database.write(readTables)).keys()].filter((table) => table !== 'migrations');
    // A test that broke its schema on purpose does not hand it on.
    if (!tables.includes('audit')) return database.close();
    await database.write(async (sql) => {
      const statements = [
        'set local session_replication_role = replica',
        ...tables.map((table) => `delete from "${table}"`),
      ];
      const counters = ['audit_id_seq', 'held_entries_number_seq'].map((name) => `select setval('${name}', 1, false)`);
      await raw.raw([...statements, ...counters].join(';')).execute(sql);
    });
    spare.push(database);
  }
  return { ...database, close };
}
