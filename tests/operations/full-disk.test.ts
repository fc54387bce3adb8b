import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { sql as raw } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { databaseFile } from '../../src/server/database/data-folder';
import { accepted, resident, verdict } from '../api/ward';
import { PASSWORD } from '../support/clinic';
import { adt } from '../support/hl7';
import { clinicOnDisk } from '../support/served';
import { serving } from './install';

test("is not ready from the first write that SQLite's own limit refuses, until there is room", async () => {
  await serving((await clinicOnDisk()).server.folder, async ({ database, as }) => {
    const limit = (pages) => database.read((sql) => raw.raw(`pragma max_page_count = ${pages}`).execute(sql));
    const admin = await as('admin');
    await limit(1);
    let answer = '200';
    for (let count = 0; count < 500 && answer.startsWith('20'); count++)
      answer = await verdict(admin('POST', '/api/clients', { ...resident, patientId: String(count) }));
    expect(answer).toBe('507 disk-full');
    for (let count = 0; count < 2; count++)
      expect((await admin('GET', '/api/ready')).body).toMatchObject({
        status: 503,
        detail: expect.stringContaining('full'),
      });
    await limit(1e6);
    await accepted(admin('GET', '/api/ready'));
  });
});

const MOUNT = 'mount -t tmpfs -o size=32m tmpfs "$0"';
const canMount = spawnSync('unshare', ['-rm', 'sh', '-c', MOUNT, import.meta.dirname]).status === 0;

// Only Linux, where it allows user namespaces, can make a small disk that nothing else sees.
test.runIf(canMount)('on a disk that is really full, says so, and still signs in and audits reads', async () => {
  const { server, scratch } = await clinicOnDisk();
  const disk = join(scratch, 'disk');
  mkdirSync(disk);
  const holder = spawn('unshare', ['-rm', 'sh', '-c', `${MOUNT} && echo mounted && exec cat`, disk]);
  onTestFinished(() => void holder.stdin.end());
  await once(holder.stdout, 'data');
  // SQLite follows links to find a file's log, so the server is started inside the namespace.
  const outside = `/proc/${holder.pid}/root${disk}`;
  copyFileSync(databaseFile(server.folder), databaseFile(outside));
  Object.assign(server, {
    folder: disk,
    launcher: ['nsenter', '-t', holder.pid, '-U', '-m', '--preserve-credentials'],
  });
  const start = () =>
    server.start(['--backup-hours', '0', '--mllp-port', '0', '--mllp-facility', 'Test Lodge'], 'pipe');
  const fill = (name) => expect(() => writeFileSync(join(outside, name), Buffer.alloc(32 << 20))).toThrow('ENOSPC');
  const ready = async () => (await fetch(`${server.url}/api/ready`)).status;

  async function admitByFeed() {
    const socket = connect(Number(/MLLP is on port (\d+)/.exec(server.greeting)[1]), '127.0.0.1');
    socket.end(`\v${adt('A01', '20260301', { 3: 'E^101^A' })}\x1c\r`);
    return /MSA\|(\w+)/.exec(String(await once(socket, 'data')))[1];
  }

  await start();
  const { id } = await (await server.api('admin', PASSWORD))('POST', '/api/clients', resident);
  expect(await ready()).toBe(200);
  fill('first');
  expect(await ready()).toBe(503);
  let admin = await server.api('admin', PASSWORD);
  for (let count = 0; count < 100; count++) await admin('GET', `/api/clients/${id}`);
  await expect(admin('POST', '/api/clients', { ...resident, patientId: '009' })).rejects.toThrow('disk-full');
  // A feed would use up the room that reading needs.
  expect(await admitByFeed()).toBe('AR');
  await expect(admin('POST', '/api/integration/async-jobs/facility/1', {})).rejects.toThrow('disk-full');

  await server.stop();
  fill('second');
  await start();
  admin = await server.api('admin', PASSWORD);
  await admin('GET', `/api/clients/${id}`);
  expect(await ready()).toBe(503);

  rmSync(join(outside, 'first'));
  expect(await ready()).toBe(200);
  await admin('POST', '/api/clients', { ...resident, firstName: 'Bea', patientId: '008' });
  await server.stop();
  copyFileSync(databaseFile(outside), databaseFile((server.folder = scratch)));
  expect(server.sql("select count(*) from audit where action = 'record.view'")).toEqual([101]);
});
