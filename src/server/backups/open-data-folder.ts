import { join } from 'node:path';
import { backupFolder, hasDatabase, locationOf, requireNotMoved } from '../database/data-folder';
import { isPostgres, type Database } from '../database/database';
import { closeToOthers, makePrivateFolder } from '../system/private-files';
import { UsageError } from '../system/usage-error';
import { openDatabase } from '../upgrades/open-database';
import { backUp, backupName } from './back-up';

/** Takes a backup first, if opening will upgrade the data. */
export async function openDataFolder(folder: string, location = locationOf(folder)): Promise<Database> {
  if (!isPostgres(location)) await makePrivateFolder(folder);
  for (const each of [folder, backupFolder(folder)]) await closeToOthers(each);
  return openDatabase(location, (old) => backUp(old, folder, join(backupFolder(folder), backupName('before-upgrade'))));
}

export function requireDataFolder(folder: string): Promise<Database> {
  requireNotMoved(folder);
  if (!hasDatabase(folder)) throw new UsageError(`${folder} holds no Wardlight data. Name the folder with --data.`);
  return openDataFolder(folder);
}
