import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { personRecord } from '../../src/domain/people/person';
import { openDataFolder } from '../../src/server/backups/open-data-folder';
import { headCommit } from '../../src/server/commits/feed';
import { settleMeta } from '../../src/server/database/meta';
import { SqlStore } from '../../src/server/database/sql-store';
import { setUpClinic } from '../support/clinic';
import { dateCell, workbook } from './sample-files';

const root = join(import.meta.dirname, '../..');
let scratch;

beforeAll(async () => {
  // Inside node_modules, so that the built command finds its packages.
  const cache = join(root, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  scratch = mkdtempSync(join(cache, 'import-test-'));
  writeFileSync(join(scratch, 'package.json'), '{"type":"module"}');
  await build({ root, mode: 'server', logLevel: 'error', build: { outDir: join(scratch, 'dist') } });
}, 60_000);
afterAll(() => rmSync(scratch, { recursive: true }));

function importResidents(content, ...flags) {
  writeFileSync(join(scratch, 'roster.csv'), content);
  const args = ['dist/cli.js', 'import', 'residents', 'roster.csv', ...flags];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: scratch, maxBuffer: Infinity }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

async function demoFolder(name) {
  const database = await openDataFolder(join(scratch, name));
  onTestFinished(() => database.close());
  await setUpClinic(database);
  await database.write((sql) => settleMeta(sql, 'purpose', 'demo'));
  return database;
}

const roster = 'Id,First,Last\n1,Zoé,Fable\n2,Abel,\n';
const crowd = (size) => ['Id,First,Last', ...Array.from({ length: size }, (_, id) => `${id},Made,Up`)].join('\n');

test('succeeds with rejected rows, and says which facility of a demo it chose', async () => {
  await demoFolder('plain');
  const { code, stdout } = await importResidents(roster, '--data', 'plain');
  expect(code).toBe(0);
  expect(stdout).toMatch(/"Test Lodge".*Line 3, lastName.*1 created, 0 updated, 0 unchanged, 1 rejected/s);
});

test('a dry run reports what the real one does, and commits nothing', async () => {
  const database = await demoFolder('trial');
  await importResidents('Id,First,Last\n1,Zoé,Story', '--data', 'trial');
  const head = await database.read(headCommit);
  const dry = JSON.parse((await importResidents(roster, '--data', 'trial', '--json', '--dry-run')).stdout);
  expect(await database.read(headCommit)).toEqual(head);
  const real = JSON.parse((await importResidents(roster, '--data', 'trial', '--json')).stdout);
  expect(dry).toEqual({ ...real, importId: undefined, updated: 1, dryRun: true });
});

test('without a data folder only a dry run works, and neither makes one', async () => {
  const dry = await importResidents(crowd(2000), '--data', 'absent', '--dry-run', '--json');
  expect(JSON.parse(dry.stdout)).toMatchObject({ created: 2000, rows: { length: 2000 } });
  const real = await importResidents(roster, '--data', 'absent');
  expect(real).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('absent has no facility') });
  expect(existsSync(join(scratch, 'absent'))).toBe(false);
});

test('reads a workbook in its worker, whatever the file is called', async () => {
  const bytes = workbook({
    rows: [
      ['Id', 'Name', 'DOB'],
      [1, 'Fable, Zoé', dateCell(13_964)],
    ],
  });
  const { stdout } = await importResidents(bytes, '--dry-run', '--json');
  expect(JSON.parse(stdout).rows).toMatchObject([{ firstName: 'Zoé', dateOfBirth: '1938-03-25' }]);
  const cut = await importResidents(bytes.subarray(0, 900), '--dry-run');
  expect(cut).toMatchObject({ code: 1, stderr: expect.stringMatching(/^This workbook is damaged.*\n$/) });
});

test('names the option that settles an ambiguous date', async () => {
  const file = 'Id,First,Last,DOB\n1,Zoé,Fable,01/02/1940';
  const open = await importResidents(file, '--dry-run', '--json');
  expect(open).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/Line 2.*--date-order dmy/) });
  const settled = await importResidents(file, '--dry-run', '--json', '--date-order', 'dmy');
  expect(JSON.parse(settled.stdout).rows[0].dateOfBirth).toBe('1940-02-01');
});

test('lets another process write while it imports', async () => {
  const database = await demoFolder('served');
  const countsSeen = new Set();
  const writeOnce = () =>
    database.write(async (sql) => countsSeen.add((await new SqlStore(sql).all(personRecord)).length));
  const timer = setInterval(() => void writeOnce(), 50);
  const { code } = await importResidents(crowd(1500), '--data', 'served');
  clearInterval(timer);
  expect(code).toBe(0);
  expect([...countsSeen].filter((count) => count > 0 && count < 1500).length).toBeGreaterThan(1);
});
