import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../system/usage-error';
import { isPostgres } from './database';

export const DEFAULT_DATA_FOLDER = process.env.WARDLIGHT_DATA || '.wardlight';

export const databaseFile = (folder: string): string => join(folder, 'wardlight.sqlite');
export const backupFolder = (folder: string): string => join(folder, 'backups');

/** With `DATABASE_URL`, the folder holds only backups and their key. */
export function locationOf(folder: string): string {
  const url = process.env.DATABASE_URL;
  if (url && !isPostgres(url))
    throw new UsageError('DATABASE_URL must begin with postgres://. For SQLite, leave it unset.');
  return url || databaseFile(folder);
}

export function hasDatabase(folder: string): boolean {
  return isPostgres(locationOf(folder)) || existsSync(databaseFile(folder));
}

export function requireNotMoved(folder: string): void {
  if (!hasDatabase(folder) && existsSync(`${databaseFile(folder)}.moved`))
    throw new UsageError(`The data in ${folder} has moved to PostgreSQL. Set DATABASE_URL.`);
}
