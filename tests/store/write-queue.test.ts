import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { audit } from '../../src/server/database/audit';
import { connect } from '../../src/server/database/database';
import { givingWay } from '../../src/server/database/giving-way';
import { readMeta, settleMeta } from '../../src/server/database/meta';
import { openDatabase } from '../../src/server/upgrades/open-database';
import { emptyDatabase } from '../support/databases';

test('keeps the writers that share a commit apart: one that fails leaves nothing, and costs the others nothing', async () => {
  const database = await emptyDatabase();
  onTestFinished(() => database.close());
  const keys = [0, 1, 2, 3].map((number) => `sync:${number}`);
  const endings = await Promise.allSettled(
    keys.map((key, at) =>
      database.write(async (sql) => {
        await settleMeta(sql, key, 'kept');
        if (at === 2) await sql.insertInto('meta').values({ key, value: 'again' }).execute();
      }),
    ),
  );
  expect(endings.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
  expect(await database.read((sql) => Promise.all(keys.map((key) => readMeta(sql, key))))).toEqual([
    'kept',
    'kept',
    undefined,
    'kept',
  ]);
});

test('goes on reading while a writer waits for the lock that another connection holds', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'wardlight-test-'));
  const [one, other] = [await openDatabase(join(folder, 'db')), await connect(join(folder, 'db'))];
  onTestFinished(() => Promise.all([one.close(), other.close()]).then(() => rmSync(folder, { recursive: true })));
  let waiting;
  await other.write(async (sql) => {
    await settleMeta(sql, 'sync:0', 'first');
    waiting = one.write((own) => settleMeta(own, 'sync:0', 'second'));
    await setTimeout(20);
    expect(await one.read((own) => readMeta(own, 'sync:0'))).toBeUndefined();
  });
  expect(await waiting).toBe('first');
});

test.each([
  ['a colleague has just been at work', 'nurse', 0, true],
  ['a colleague was at work a minute ago', 'nurse', 60_000, false],
  ['only its own account is at work', 'importer', 0, false],
])('bulk work knows whether to rest when %s', async (_, username, agoMs, expected) => {
  const database = await emptyDatabase();
  onTestFinished(() => database.close());
  const event = (by, ago) => (sql) =>
    audit(sql, { username: by, action: 'record.view', at: new Date(Date.now() - ago).toISOString() });
  const bulk = givingWay(database);
  await bulk.write(event('importer', 0));
  // Ahead of the clock, so that a slow machine cannot age it.
  await database.write(event(username, agoMs - 30_000));
  await bulk.write(event('importer', 0));
  expect(bulk.isShared()).toBe(expected);
});
