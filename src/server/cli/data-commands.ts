import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { counted } from '../../domain/reports/chart';
import { backUp, backupName } from '../backups/back-up';
import { exportAll } from '../backups/export-all';
import { openBackup } from '../backups/open-backup';
import { openDataFolder, requireDataFolder } from '../backups/open-data-folder';
import { requireStopped, restore, type Restored } from '../backups/restore';
import { copyTables } from '../database/copy';
import { backupFolder, databaseFile, locationOf } from '../database/data-folder';
import { connect, isPostgres } from '../database/database';
import { versionOf } from '../database/migrations';
import { UsageError } from '../system/usage-error';
import { askForKey } from './ask-for-key';
import { subcommand, type InFolder } from './subcommand';

type WithKey = InFolder & { keyFile?: string };

async function backUpNow(file: string | undefined, { data }: InFolder): Promise<void> {
  const path = file ?? join(process.env.WARDLIGHT_BACKUP_DIR || backupFolder(data), backupName('manual'));
  if (existsSync(path)) throw new UsageError(`${path} exists already. Name a new file.`);
  const database = await requireDataFolder(data);
  await backUp(database, data, path).finally(() => database.close());
  console.log(path);
}

async function decryptTo(from: string, to: string, { data, keyFile }: WithKey): Promise<void> {
  if (existsSync(to)) throw new UsageError(`${to} exists already. Name a new file.`);
  await openBackup(from, to, data, askForKey(keyFile));
  console.log(`${to} holds every record and key, unencrypted. Delete it when you have used it.`);
}

function accessAfter({ events, isAccessCarried }: Restored): string {
  return isAccessCarried
    ? `Later deactivations, revocations, withdrawn rights and passwords still hold. ${counted(events, 'later audit event was', 'later audit events were')} kept.
Re-check accounts and revoked devices: an account or a right that was added after the backup is gone.`
    : 'Re-check accounts and revoked devices: a password, a right or a revocation from after the backup is undone.';
}

async function restoreFrom(path: string, { data, keyFile }: WithKey): Promise<void> {
  const restored = await restore(path, data, askForKey(keyFile));
  const { restoredTo, kept, toReview, leftBehind, spared, keyEndsIn } = restored;
  console.log(`Restored ${isPostgres(locationOf(data)) ? 'the PostgreSQL database' : resolve(data)} to ${restoredTo}.
${kept ? `What it replaced is kept in ${kept}` : 'It held no data before. If the server keeps its data elsewhere, name that with --data or DATABASE_URL.'}
Everyone must sign in again. Each tablet then resends what the backup lacked, unless it has been lost or erased.
${accessAfter(restored)}
Repeat any import, set-up change or feed message from after it, too.`);
  if (spared.length > 0)
    console.log(
      `So that there is an administrator, these keep the access that the backup gave them: ${spared.join(', ')}.`,
    );
  if (keyEndsIn)
    console.log(
      `New backups open with the recovery key that ends in ${keyEndsIn}. If you no longer use that one, make a new one under Setup, Backups.`,
    );
  const entries = (count: number): string => counted(count, 'entry', 'entries');
  if (toReview > 0) console.log(`Under Devices, review again ${entries(toReview)} from revoked devices or accounts.`);
  if (leftBehind > 0)
    console.log(`Only the replaced data holds ${entries(leftBehind)} taken in from accounts that the backup lacks.`);
}

async function exportTo(path: string, { data }: InFolder): Promise<void> {
  const database = await requireDataFolder(data);
  await exportAll(database, path).finally(() => database.close());
  console.log(`${path} holds every record, unencrypted. Guard it as you do the server.`);
}

/** Sessions and the feed move with the rest, so tablets notice nothing. */
async function moveToPostgres({ data }: InFolder): Promise<void> {
  const [file, url] = [databaseFile(data), locationOf(data)];
  if (!isPostgres(url)) throw new UsageError('Set DATABASE_URL to the PostgreSQL database to move to.');
  if (!existsSync(file)) throw new UsageError(`${data} holds no SQLite database. Name the folder with --data.`);
  requireStopped(file);
  const [source, target] = [await openDataFolder(data, file), await connect(url)];
  try {
    await source.read((from) =>
      target.write(async (to) => {
        if ((await versionOf(to)) > 0)
          throw new UsageError('That database already holds Wardlight tables. Name an empty one.');
        await copyTables(from, to);
      }),
    );
  } finally {
    await Promise.all([source.close(), target.close()]);
  }
  // A server that was started without DATABASE_URL must not carry on with the old data.
  await rename(file, `${file}.moved`);
  console.log(`Moved. Serve with DATABASE_URL from now on. The old file is kept as ${file}.moved`);
}

const KEY_FILE = ['--key-file <FILE>', 'holds the recovery key, or a password'] as const;

export const dataCommands = [
  subcommand('backup', 'take a backup').argument('[FILE]').action(backUpNow),
  subcommand('restore', 'bring back a backup')
    .argument('<FILE>')
    .option(...KEY_FILE)
    .action(restoreFrom),
  subcommand('decrypt', 'copy a backup, unencrypted')
    .arguments('<FILE> <NEW-FILE>')
    .option(...KEY_FILE)
    .action(decryptTo),
  subcommand('export', 'write out every record').argument('<FOLDER>').action(exportTo),
  subcommand('move-to-postgres', 'move the data to the database at DATABASE_URL').action(moveToPostgres),
];
