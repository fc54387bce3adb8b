import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql as raw } from 'kysely';
import { expect, test } from 'vitest';
import { recordObservations } from '../../src/domain/hand-hygiene/observation-commands';
import { backUpOnSchedule } from '../../src/server/backups/back-up';
import { decryptFile } from '../../src/server/backups/decrypt';
import { exportAll } from '../../src/server/backups/export-all';
import { readKeyFile } from '../../src/server/backups/keyring';
import { openBackup } from '../../src/server/backups/open-backup';
import { openDataFolder } from '../../src/server/backups/open-data-folder';
import { restore } from '../../src/server/backups/restore';
import { backupFolder, databaseFile } from '../../src/server/database/data-folder';
import { readMeta, settleMeta } from '../../src/server/database/meta';
import { replyWithProblem } from '../../src/server/http/problem-replies';
import { PASSWORD } from '../support/clinic';
import { clinicOnDisk, deviceOverHttp } from '../support/served';
import { observed } from '../sync/scenes';
import { countOn, expectRestoreToLoseNothing } from './backup-scene';

test('backs up while serving, syncs 50 more entries, restores, and gets the 50 back once', () =>
  expectRestoreToLoseNothing());

test('what a revoked tablet handed in after the backup waits for review again after a restore', async () => {
  const { server, scratch } = await clinicOnDisk();
  await server.start([]);
  const [device, backup] = [deviceOverHttp('nurse', () => server.url), join(scratch, 'backup.sqlite')];
  await device.signIn();
  await device.pull();
  await server.run('backup', backup);
  for (let entry = 0; entry < 2; entry++) await device.save(recordObservations, observed());
  async function decide(decisions) {
    const admin = await server.api('admin', PASSWORD);
    const { content } = await admin('GET', '/api/devices/held-entries');
    expect(content).toHaveLength(decisions.length);
    for (const [at, decision] of decisions.entries())
      await admin('PUT', `/api/devices/held-entries/${content[at].id}`, { decision });
  }
  await (
    await server.api('admin', PASSWORD)
  )('POST', `/api/devices/${device.id}/revocation`, {});
  await device.send();
  await decide(['accepted', 'rejected']);

  await server.stop();
  expect(await server.run('restore', backup)).toContain('review again 1 entry');
  await server.start([]);
  await decide(['accepted']);
  expect(await countOn(server)).toBe(1);
});

test('restores no demo, with its published password, over real data', async () => {
  const { server, scratch } = await clinicOnDisk();
  const demo = join(scratch, 'demo');
  const database = await openDataFolder(demo);
  await database.write((sql) => settleMeta(sql, 'purpose', 'demo'));
  await database.close();
  await expect(restore(databaseFile(demo), server.folder)).rejects.toThrow('is a backup of the demo');
  await server.start([]);
  expect(await countOn(server)).toBe(0);
});

test('keeps the newest scheduled backups, and restores none that is damaged, nor under a server', async () => {
  const { server, scratch } = await clinicOnDisk();
  const [database, folder] = [await openDataFolder(server.folder), join(scratch, 'copies')];
  for (let count = 0; count < 3; count++) await backUpOnSchedule(database, { data: server.folder, folder, keep: 2 });
  expect(readdirSync(folder)).toHaveLength(2);
  const good = join(folder, readdirSync(folder)[0]);
  await expect(restore(good, server.folder)).rejects.toThrow('A server is using this data');
  await database.close();

  const [whole, before, bad] = [readFileSync(good), readFileSync(databaseFile(server.folder)), join(scratch, 'bad')];
  await openBackup(good, join(scratch, 'plain'), server.folder);
  const plain = readFileSync(join(scratch, 'plain'), 'latin1');
  const oneLetter = Buffer.from(plain.replaceAll('Test Lodge', 'Test Ledge'), 'latin1');
  const oneBit = (at) => whole.map((byte, index) => (index === at ? byte ^ 1 : byte));
  // The body begins after the header's last line and a 16-byte nonce. Its pieces are 64 KiB and a 16-byte tag.
  const firstPiece = whole.indexOf('\n', whole.indexOf('\n--- ') + 1) + 1 + 16 + 65_552;
  const cut = [30, firstPiece, whole.length - 1].map((length) => whole.subarray(0, length));
  const flipped = [5, 60, 200, firstPiece, whole.length - 1].map(oneBit);
  for (const content of [oneLetter, ...cut, ...flipped, Buffer.concat([whole, Buffer.from('x')]), 'text', '']) {
    writeFileSync(bad, content);
    await expect(restore(bad, server.folder)).rejects.toThrow('Nothing was changed');
  }
  expect(readFileSync(databaseFile(server.folder)).equals(before)).toBe(true);

  writeFileSync(databaseFile(server.folder), 'ruined');
  const { kept, isAccessCarried } = await restore(good, server.folder);
  expect([isAccessCarried, readFileSync(kept, 'latin1').includes('ruined')]).toEqual([false, false]);
  await decryptFile(
    kept,
    bad,
    (await readKeyFile(server.folder)).map(({ serverKey }) => serverKey),
  );
  expect(readFileSync(bad, 'utf8')).toBe('ruined');
});

test("restores a crashed server's file with the commits in its log", async () => {
  const { server, scratch } = await clinicOnDisk();
  const [database, rescued] = [await openDataFolder(server.folder), join(scratch, 'rescued')];
  await database.write((sql) => settleMeta(sql, 'sync:late', 'in the log'));
  for (const suffix of ['', '-wal']) copyFileSync(databaseFile(server.folder) + suffix, rescued + suffix);
  await database.close();
  await restore(rescued, join(scratch, 'new'));
  const restored = await openDataFolder(join(scratch, 'new'));
  expect(await restored.read((sql) => readMeta(sql, 'sync:late'))).toBe('in the log');
  await restored.close();
});

test('backs up before an upgrade, and refuses data from a newer version', async () => {
  const { folder } = (await clinicOnDisk()).server;
  async function change(statement) {
    const database = await openDataFolder(folder);
    await database.write((sql) => statement.execute(sql));
    await database.close();
  }
  await change(raw`drop table record_chart`);
  await change(raw`insert into migrations values (9999)`);
  expect(readdirSync(backupFolder(folder))).toEqual([expect.stringContaining('before-upgrade')]);
  await expect(openDataFolder(folder)).rejects.toThrow('newer version');
});

test('exports every record and no secret', async () => {
  const { server, scratch } = await clinicOnDisk();
  const [database, folder] = [await openDataFolder(server.folder), join(scratch, 'export')];
  await exportAll(database, folder);
  await database.close();
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  expect(
    read('facility.ndjson')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).displayText),
  ).toEqual(['Test Lodge', 'Test Harbour']);
  expect(read('facility.csv')).toMatch(/id,displayText.*\r\n1,Test Lodge/);
  expect(JSON.parse(read('accounts.ndjson').split('\n')[0]).roles).toBeInstanceOf(Array);
  expect(Object.keys(JSON.parse(read('accounts.ndjson').split('\n')[0])).join()).not.toMatch(/hash|sso/);
});

test('on a full disk, fails every writer of the commit, says why, and goes on once there is room', async () => {
  const database = await openDataFolder((await clinicOnDisk()).server.folder);
  const limit = (pages) => database.read((sql) => raw.raw(`pragma max_page_count = ${pages}`).execute(sql));
  const write = (key, size) => database.write((sql) => settleMeta(sql, key, 'x'.repeat(size)));
  await limit(1);
  const [small, large] = await Promise.allSettled([write('sync:small', 1), write('sync:large', 1e6)]);
  const stored = await database.read((sql) =>
    sql.selectFrom('meta').select('key').where('key', 'like', 'sync:%').execute(),
  );
  expect(stored).toEqual(small.status === 'fulfilled' ? [{ key: 'sync:small' }] : []);
  const reply = { status: () => reply, type: () => reply, send: JSON.parse };
  expect(replyWithProblem(large.reason, { log: { error: () => undefined }, routeOptions: {} }, reply)).toMatchObject({
    status: 507,
    code: 'disk-full',
  });
  await limit(1e6);
  await expect(write('sync:large', 1e6)).resolves.toHaveLength(1e6);
  await database.close();
});
