import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase, type Database } from './database/database';

export const DEFAULT_DATA_FOLDER = '.wardlight';

const databaseFile = (folder: string): string => join(folder, 'wardlight.sqlite');

export function hasDatabase(folder: string): boolean {
  return existsSync(databaseFile(folder));
}

export function openDataFolder(folder: string): Promise<Database> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return openDatabase(databaseFile(folder));
}
