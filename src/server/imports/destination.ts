import { recordTypes } from '../../domain/catalogue';
import type { RecordType } from '../../domain/core/record';
import type { User } from '../../domain/core/user';
import { wholeListRecord } from '../../domain/lists/storage';
import { flagPart } from '../../domain/people/flag-part';
import { createFacility } from '../../domain/places/create-facility';
import { facilityRecord } from '../../domain/places/places';
import { setUpOrganization } from '../../domain/set-up/set-up';
import { ImportError } from '../../domain/spreadsheets/import-error';
import { ownTimeZone } from '../../domain/time/wall-time';
import { commandLineUser } from '../accounts/accounts';
import { openDataFolder } from '../backups/open-data-folder';
import { occasionAt, perform } from '../commits/executor';
import { batches } from '../database/batches';
import { hasDatabase } from '../database/data-folder';
import type { Database } from '../database/database';
import { readMeta } from '../database/meta';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { openDatabase } from '../upgrades/open-database';

/** Where an import's rows go, and in whose name. */
export interface Destination {
  database: Database;
  /** The folder's own database, a copy of it in memory, or a made-up organisation in memory. */
  nature: 'folder' | 'copy' | 'made-up';
  isDemo: boolean;
  user: User;
  /** With it, what is written can be undone. */
  importId?: string;
  /** Called in each transaction, with the share that is done. */
  onProgress?: (done: number, sql: Sql) => Promise<void>;
}

async function openIfSetUp(folder: string): Promise<Destination | undefined> {
  if (!hasDatabase(folder)) return undefined;
  const database = await openDataFolder(folder);
  const destination = await database.read(async (sql): Promise<Destination | undefined> => {
    if ((await new SqlStore(sql).all(facilityRecord)).length === 0) return undefined;
    const isDemo = (await readMeta(sql, 'purpose')) === 'demo';
    return { database, nature: 'folder', isDemo, user: await commandLineUser(sql) };
  });
  if (!destination) await database.close();
  return destination;
}

/** A dry run does all that a real one does, to a copy. It then holds no lock, and sees its own earlier rows. */
export async function copyOf(source: Database, reads: readonly RecordType[]): Promise<Database> {
  const database = await openDatabase(':memory:');
  const types = new Set([...[...recordTypes.values()].filter((type) => type.reference), wholeListRecord, ...reads]);
  await source.read((from) =>
    database.write(async (to) => {
      for (const type of types) await new SqlStore(to).put(type, await new SqlStore(from).all(type));
      // The log says which records are an earlier import's, and which are people's work.
      const kinds = [...types, flagPart].map(({ kind }) => kind);
      const logged = await from.selectFrom('import_writes').selectAll().where('kind', 'in', kinds).execute();
      for (const batch of batches(logged)) await to.insertInto('import_writes').values(batch).execute();
    }),
  );
  return database;
}

async function madeUpOrganization(): Promise<Destination> {
  const database = await openDatabase(':memory:');
  const user = { ...(await database.read(commandLineUser)), facilityIds: [1] };
  await database.write(async (sql) => {
    const occasion = occasionAt(user, new Date().toISOString());
    const timeZone = ownTimeZone();
    await perform(sql, setUpOrganization, { organizationName: 'Dry run' }, occasion);
    await perform(sql, createFacility, { id: 1, displayText: 'Dry run', type: 'LTC', timeZone, units: [] }, occasion);
  });
  return { database, nature: 'made-up', isDemo: false, user };
}

export async function openDestination(
  folder: string,
  reads: readonly RecordType[],
  dryRun: boolean,
): Promise<Destination> {
  const real = await openIfSetUp(folder);
  if (real && !dryRun) return real;
  if (real) {
    const database = await copyOf(real.database, reads).finally(() => real.database.close());
    return { ...real, nature: 'copy', database };
  }
  if (dryRun) return madeUpOrganization();
  throw new ImportError(
    `${folder} has no facility to import into. Set one up first, name another folder with --data, or check the file with --dry-run.`,
  );
}
