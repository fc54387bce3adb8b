import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startPostgres } from '../../.scripts/postgres.mjs';
import { recordObservations } from '../../src/domain/hand-hygiene/observation-commands';
import { Tokens } from '../../src/server/accounts/tokens';
import { connect } from '../../src/server/database/database';
import { expectRestoreToLoseNothing, countOn } from '../operations/backup-scene';
import { PASSWORD, users } from '../support/clinic';
import { newSchema } from '../support/databases';
import { clinicOnDisk, deviceOverHttp } from '../support/served';
import { observed } from '../sync/scenes';

describe.runIf(process.env.TEST_DATABASE_URL)('on PostgreSQL', { timeout: 240_000 }, () => {
  test('backs up, syncs 50 more entries, restores, and gets the 50 back once', async () =>
    expectRestoreToLoseNothing(await newSchema()));

  test('takes over a SQLite install, whose tablet notices nothing', async () => {
    const { server } = await clinicOnDisk();
    await server.start([]);
    const device = deviceOverHttp('nurse', () => server.url);
    await device.signIn();
    await device.pull();
    await device.save(recordObservations, observed());
    await device.sync();
    await server.stop();
    server.env = { DATABASE_URL: await newSchema() };
    await server.run('move-to-postgres');
    await server.start([]);
    await device.save(recordObservations, observed());
    await device.sync();
    expect([await countOn(server), await device.outbox()]).toEqual([2, []]);
  });

  test('two servers and 50 devices lose and repeat nothing when a server is killed and the database crashes', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const { server: first, newServer } = await clinicOnDisk(postgres.url);
    const servers = [first, newServer()];
    await Promise.all(servers.map((server) => server.start([], 'pipe')));
    const database = await connect(postgres.url);
    onTestFinished(() => database.close());
    const tokens = await Tokens.open(database, () => new Date().toISOString());
    let turn = 0;
    const devices = Array.from({ length: 50 }, () => deviceOverHttp('observer', () => servers[turn++ % 2].url));
    for (const device of devices) {
      device.server.tokens = tokens;
      await device.signIn();
      await device.pull();
    }

    const ids = [];
    const stored = async () =>
      (
        await database.read((sql) =>
          sql.selectFrom('audit').select('record_id').where('kind', '=', 'observation').execute(),
        )
      ).map((row) => row.record_id);
    const upsets = [() => first.stop('SIGKILL'), postgres.crash];
    const recoveries = [() => first.start([], 'pipe'), postgres.start];
    for (const [round, upset] of upsets.entries()) {
      const before = ids.length;
      for (const device of devices)
        for (let entry = 0; entry < 5; entry++) {
          ids.push(crypto.randomUUID());
          await device.save(recordObservations, { observations: [{ ...observed().observations[0], id: ids.at(-1) }] });
        }
      const sending = Promise.all(devices.map((device) => device.send()));
      await expect
        .poll(async () => (await stored()).length, { interval: 5, timeout: 60_000 })
        .toBeGreaterThan(before + 20);
      await upset();
      await sending;
      await recoveries[round]();
      expect((await stored()).length).toBeLessThan(ids.length);
      await expect
        .poll(async () => (await Promise.all(devices.map((device) => device.send())), (await stored()).length), {
          timeout: 90_000,
        })
        .toBe(ids.length);
    }
    for (const device of devices) await device.sync();
    const inTheEnd = await stored();
    expect([inTheEnd.length, new Set(inTheEnd)]).toEqual([ids.length, new Set(ids)]);
    expect([await countOn(servers[1]), (await Promise.all(devices.map((device) => device.outbox()))).flat()]).toEqual([
      500,
      [],
    ]);

    // Each listens again after the crash, and the backup that both asked for was made once.
    const { ticket } = await (await first.api('admin', PASSWORD))('POST', '/api/sync/ticket');
    const socket = new WebSocket(`${first.url.replace('http', 'ws')}/api/sync/socket?jwt=${ticket}`);
    await once(socket, 'open');
    const heard = once(socket, 'message');
    await (
      await servers[1].api(users.admin.username, PASSWORD)
    )('PUT', '/api/organization/settings', { idleLockMinutes: 5 });
    expect(String(await heard)).toContain('pull now');
    socket.terminate();
    expect(readdirSync(join(first.folder, 'backups'))).toHaveLength(1);
  });
});
