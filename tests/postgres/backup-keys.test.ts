import { expect, test } from 'vitest';
import { keepDataFolder } from '../../src/server/app/housekeeping';
import { openBackup } from '../../src/server/backups/open-backup';
import { connect } from '../../src/server/database/database';
import { serving } from '../operations/install';
import { scratchFolder } from '../releases/release';
import { PASSWORD } from '../support/clinic';
import { newSchema } from '../support/databases';
import { clinicOnDisk } from '../support/served';

test.runIf(process.env.TEST_DATABASE_URL)('the keys move to PostgreSQL, and serve each of its servers', async () => {
  const { server, scratch, newServer } = await clinicOnDisk();
  const [key, beforeMove] = await serving(server.folder, async (served) => [
    await served.keepKey(),
    await served.newBackup(),
  ]);
  const url = await newSchema();
  const [first, second] = [newServer({ DATABASE_URL: url }), newServer({ DATABASE_URL: url })];
  second.folder = scratchFolder();
  await first.run('move-to-postgres');
  const afterMove = (await first.run('backup')).trim();
  await first.start(['--backup-hours', '0']);
  await first.api('nurse', PASSWORD);
  await first.stop();
  expect(await second.run('restore', beforeMove)).toMatch(
    new RegExp(`1 later audit event was kept.*${key.slice(-6)}`, 's'),
  );

  // A server that has only ever served needs neither the database nor a key.
  const [third, database] = [scratchFolder(), await connect(url)];
  await keepDataFolder(database, third).finally(() => database.close());
  await openBackup(afterMove, `${scratch}/by-server`, third);
  await openBackup(afterMove, `${scratch}/by-key`, scratchFolder(), () => Promise.resolve(key));
});
