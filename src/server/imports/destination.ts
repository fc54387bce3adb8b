import type { RecordType } from '../../domain/core/record';
import { ImportError } from '../../domain/imports/import-error';
import type { ImportKind } from '../../domain/imports/kind';
import { createFacility } from '../../domain/organization/create-facility';
import { facilityRecord, unitRecord } from '../../domain/organization/places';
import { settingsRecord } from '../../domain/organization/settings';
import { commandLineUser } from '../accounts/accounts';
import { hasDatabase, openDataFolder } from '../data-folder';
import { openDatabase, type Database } from '../database/database';
import { readMeta } from '../database/meta';
import { SqlStore } from '../database/sql-store';
import { perform } from '../sync/executor';

/** Where an import's rows go. */
export interface Destination {
  database: Database;
  /** The folder's own database, a copy of it in memory, or a made-up organisation in memory. */
  nature: 'folder' | 'copy' | 'made-up';
  isDemo: boolean;
}

async function openIfSetUp(folder: string): Promise<Destination | undefined> {
  if (!hasDatabase(folder)) return undefined;
  const database = await openDataFolder(folder);
  const [facilities, purpose] = await database.read(
    async (sql) => [await new SqlStore(sql).all(facilityRecord), await readMeta(sql, 'purpose')] as const,
  );
  if (facilities.length > 0) return { database, nature: 'folder', isDemo: purpose === 'demo' };
  await database.close();
  return undefined;
}

/** A dry run does all that a real one does, to a copy. It then holds no lock, and sees its own earlier rows. */
async function copyOf(source: Destination, types: readonly RecordType[]): Promise<Destination> {
  const database = await openDatabase(':memory:');
  await source.database.read((from) =>
    database.write(async (to) => {
      for (const type of types) await new SqlStore(to).put(type, await new SqlStore(from).all(type));
    }),
  );
  await source.database.close();
  return { ...source, database, nature: 'copy' };
}

async function madeUpOrganization(): Promise<Destination> {
  const database = await openDatabase(':memory:');
  await database.write(async (sql) => {
    const now = new Date().toISOString();
    const user = { ...(await commandLineUser(sql)), facilityIds: [1] };
    const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    await perform(
      sql,
      createFacility,
      { id: 1, displayText: 'Dry run', type: 'LTC', timeZone, units: [] },
      { user, enteredAt: now, receivedAt: now, queued: false },
    );
  });
  return { database, nature: 'made-up', isDemo: false };
}

export async function openDestination(folder: string, kind: ImportKind, dryRun: boolean): Promise<Destination> {
  const real = await openIfSetUp(folder);
  if (dryRun)
    return real ? copyOf(real, [settingsRecord, facilityRecord, unitRecord, ...kind.reads]) : madeUpOrganization();
  if (real) return real;
  throw new ImportError(
    `${folder} has no facility to import into. Set one up first, name another folder with --data, or check the file with --dry-run.`,
  );
}
