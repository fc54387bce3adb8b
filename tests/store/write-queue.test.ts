import { expect, onTestFinished, test } from 'vitest';
import { readMeta, settleMeta } from '../../src/server/database/meta';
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
