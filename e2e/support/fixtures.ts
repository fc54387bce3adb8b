import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { Network } from './network';
import { Server } from './server';
import { Tablet } from './tablet';

export { expect };

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async scratch({}, provide) {
    const folder = await mkdtemp(join(tmpdir(), 'wardlight-test-'));
    await provide(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  async server({ scratch }, provide) {
    const server = new Server(join(scratch, 'data'));
    await cp(process.env.DEMO_FOLDER, server.folder, { recursive: true });
    await server.start();
    await provide(server);
    await server.stop();
  },

  api: async ({ server }, provide) => provide(await server.api()),

  /** `tabletOf('demo.nurse')` gives a tablet with its own network, signed in and synced. */
  async tabletOf({ scratch, server }, provide) {
    const tablets = [];
    await provide(async (username, options) => {
      const network = new Network(server);
      await network.start();
      const tablet = new Tablet(join(scratch, `tablet-${tablets.length}`), network, options);
      tablets.push(tablet);
      await tablet.launch();
      await tablet.page.goto('/');
      if (username) {
        await tablet.signIn(username);
        await tablet.passLauncher();
        await tablet.synced();
      }
      return tablet;
    });
    for (const tablet of tablets) {
      await tablet.close();
      tablet.network.stop();
    }
    expect(tablets.flatMap((tablet) => tablet.errors)).toEqual([]);
  },
});

export async function observationCount(api, search = '') {
  return (await api('GET', `/api/hh/observations?size=1&${search}`)).totalElements;
}
