import { join } from 'node:path';
import { expect } from 'vitest';
import { recordObservations } from '../../src/domain/hand-hygiene/observation-commands';
import { PASSWORD } from '../support/clinic';
import { clinicOnDisk, deviceOverHttp } from '../support/served';
import { observed } from '../sync/scenes';

export const countOn = async (server) =>
  (await (await server.api('admin', PASSWORD))('GET', '/api/hh/observations')).totalElements;

export async function expectRestoreToLoseNothing(url) {
  const { server, scratch } = await clinicOnDisk(url);
  await server.start([]);
  const device = deviceOverHttp('nurse', () => server.url);
  async function record(entries) {
    for (let entry = 0; entry < entries; entry++) await device.save(recordObservations, observed());
    await device.sync();
  }
  await device.signIn();
  await device.pull();
  await record(3);
  const backup = join(scratch, 'backup.sqlite');
  await server.run('backup', backup);
  await record(50);
  expect(await countOn(server)).toBe(53);

  await server.stop();
  expect(await server.run('restore', backup)).toContain('Re-check accounts and revoked devices');
  await server.start([]);
  expect(await countOn(server)).toBe(3);
  await expect(device.pull()).rejects.toMatchObject({ code: 'sign-in-required' });
  await device.signIn();
  await device.pull();
  await device.sync();
  expect([await countOn(server), await device.outbox()]).toEqual([53, []]);
  const { settings } = await (await server.api('admin', PASSWORD))('GET', '/api/organization/reference');
  expect(settings.restoredTo).toMatch(/^20/);
}
