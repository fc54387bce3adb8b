import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { keepHouse } from '../../src/server/app/housekeeping';
import { openBackup } from '../../src/server/backups/open-backup';
import { restore } from '../../src/server/backups/restore';
import { backupFolder, databaseFile } from '../../src/server/database/data-folder';
import { accepted } from '../api/ward';
import { frozen, scratchFolder } from '../releases/release';
import { PASSWORD } from '../support/clinic';
import { clinicOnDisk } from '../support/served';
import { serving } from './install';

const onNewMachine = (backup, typed) => restore(backup, scratchFolder(), () => Promise.resolve(typed));
const secretOf = async ({ rowsOf }) => (await rowsOf('meta')).find(({ key }) => key === 'token-secret').value;

function expectSealed(path) {
  const content = readFileSync(path, 'latin1');
  expect(content).toMatch(/^age-encryption\.org\/v1\n/);
  expect(content).not.toMatch(/Test Lodge|SQLite format|token-secret|AGE-SECRET-KEY/);
}

test("an install from 0.1.0 whose disk dies before a key is kept comes back with an administrator's password", async () => {
  const folder = scratchFolder();
  writeFileSync(databaseFile(folder), frozen('0.1.0', 'wardlight.sqlite'));
  const later = await serving(folder, async ({ as, newBackup }) => {
    expect(await accepted((await as('admin'))('GET', '/api/backups'))).toEqual({ recoveryKey: null });
    return newBackup();
  });
  const beforeUpgrade = join(backupFolder(folder), readdirSync(backupFolder(folder)).join());
  for (const backup of [beforeUpgrade, later]) {
    expectSealed(backup);
    await expect(onNewMachine(backup)).rejects.toThrow('Give the password that an administrator had');
    await expect(onNewMachine(backup, 'a guess')).rejects.toThrow('That does not open');
    await onNewMachine(backup, PASSWORD);
  }

  // To go back, 0.1.0 needs a plain file with only its own migration.
  const plain = join(scratchFolder(), 'plain');
  await openBackup(beforeUpgrade, plain, folder);
  const file = new Sqlite(plain);
  expect(file.prepare('select number from migrations').pluck().all()).toEqual([1]);
  file.close();
});

test('the password of a nurse, or of an administrator who was deactivated, opens nothing', async () => {
  const { folder } = (await clinicOnDisk()).server;
  const backup = await serving(folder, async ({ database, newBackup }) => {
    await database.write((sql) =>
      sql.updateTable('accounts').set({ active: 0 }).where('username', '=', 'admin').execute(),
    );
    return newBackup();
  });
  await expect(onNewMachine(backup, PASSWORD)).rejects.toThrow('That does not open');
});

test('a kept key opens a backup on a new machine, no password does, and the signing secret comes back', async () => {
  const { server, scratch } = await clinicOnDisk();
  const [key, backup, secret] = await serving(server.folder, async (served) => [
    await served.keepKey(),
    await served.newBackup(),
    await secretOf(served),
  ]);
  expectSealed(backup);
  await expect(onNewMachine(backup, PASSWORD)).rejects.toThrow('It takes the recovery key');
  const mistyped = key.slice(0, 30) + (key[30] === 'Q' ? 'P' : 'Q') + key.slice(31);
  await expect(onNewMachine(backup, mistyped)).rejects.toThrow('has a wrong or missing character');
  await onNewMachine(backup, key.toLowerCase().replaceAll(/.{8}/g, '$& '));

  const keyFile = join(scratch, 'key.txt');
  const elsewhere = Object.assign((await clinicOnDisk()).newServer(), { folder: join(scratch, 'new') });
  await expect(elsewhere.run('restore', backup)).rejects.toThrow('with --key-file FILE. Nothing was changed.');
  expect(readdirSync(elsewhere.folder)).toEqual([]);
  writeFileSync(keyFile, `# Wardlight recovery key\r\n${key}\r\n`);
  expect(await elsewhere.run('restore', backup, '--key-file', keyFile)).toContain(`ends in ${key.slice(-6)}`);
  expect(await serving(elsewhere.folder, secretOf)).toBe(secret);
  await elsewhere.run('decrypt', backup, join(scratch, 'plain'));
  expect(readFileSync(join(scratch, 'plain'), 'latin1')).toMatch(/^SQLite format 3/);
});

test.each(['whole', 'ruined'])('a replaced key stays replaced after a restore over %s data', async (state) => {
  const { folder } = (await clinicOnDisk()).server;
  const [oldKey, oldBackup, newKey, newBackup] = await serving(folder, async (served) => [
    await served.keepKey(),
    await served.newBackup(),
    await served.keepKey(),
    await served.newBackup(),
  ]);
  if (state === 'ruined') writeFileSync(databaseFile(folder), 'ruined');
  const { kept } = await restore(oldBackup, folder);
  expectSealed(kept);
  const afterwards = await serving(folder, (served) => served.newBackup());

  // Whoever has the old key also has all that the old backup holds.
  const theirs = scratchFolder();
  await restore(oldBackup, theirs, () => Promise.resolve(oldKey));
  for (const backup of [newBackup, afterwards, kept])
    await expect(restore(backup, theirs, () => Promise.resolve(oldKey))).rejects.toThrow('That does not open');

  // The new key leads to the earlier backups, so losing the old one costs nothing.
  const ours = scratchFolder();
  await restore(afterwards, ours, () => Promise.resolve(newKey));
  await restore(oldBackup, ours);
  // So does the server's own key file, which lists the oldest first.
  await onNewMachine(newBackup, readFileSync(join(folder, 'wardlight-backup.key'), 'utf8'));
  if (state === 'whole') await onNewMachine(kept, newKey);
});

test('a new key is audited, and makes a backup due', async () => {
  await serving((await clinicOnDisk()).server.folder, async ({ database, keepKey, rowsOf }) => {
    async function backupsAskedFor() {
      await keepHouse(database, 24);
      return (await rowsOf('jobs')).length;
    }
    const first = await keepKey();
    expect([await backupsAskedFor(), await backupsAskedFor()]).toEqual([1, 1]);
    const second = await keepKey();
    expect([await backupsAskedFor(), await backupsAskedFor()]).toEqual([2, 2]);
    expect((await rowsOf('audit')).filter(({ action }) => action === 'recoveryKey.keep')).toMatchObject([
      { username: 'admin', detail: `ends in ${first.slice(-6)}` },
      { username: 'admin', detail: `ends in ${second.slice(-6)}, in place of ${first.slice(-6)}` },
    ]);
  });
});

test("another organisation's backup takes neither the key nor the trail of the data that it replaces", async () => {
  const [ours, theirs] = [scratchFolder(), (await clinicOnDisk()).server.folder];
  await serving(theirs, ({ keepKey }) => keepKey());
  writeFileSync(join(ours, 'backup'), frozen('0.1.0', 'backup.sqlite'));
  expect(await restore(join(ours, 'backup'), theirs)).toMatchObject({ events: 0, keyEndsIn: undefined });
});

test('a backup from 0.1.0 is dated by its own last event, not by its upgrade', async () => {
  const backup = join(scratchFolder(), 'backup');
  writeFileSync(backup, frozen('0.1.0', 'backup.sqlite'));
  const file = new Sqlite(backup);
  const last = file.prepare('select at from audit order by id desc').pluck().get();
  file.close();
  expect((await onNewMachine(backup)).restoredTo).toBe(last);
});
