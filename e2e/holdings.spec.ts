import { hashOf } from '../src/domain/core/staged-store';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { admit, expect, newObservations, test } from './support/fixtures';
import { forEntries } from './support/network';
import { storedHashes } from './support/storage';

test('fifty entries that a restored backup lacks come back, once', async ({ scratch, server, api, tabletOf }) => {
  const tablet = await tabletOf('demo.observer');
  const arrived = await newObservations(api);
  const backup = join(scratch, 'backup');
  await server.stop();
  await cp(server.folder, backup, { recursive: true });
  await server.start();
  await tablet.startWalk();
  await tablet.tapQuickly('Rub', 50);
  await expect.poll(arrived).toBe(50);
  await tablet.synced();

  tablet.network.set('down');
  await server.stop();
  await rm(server.folder, { recursive: true });
  await cp(backup, server.folder, { recursive: true });
  await server.start();
  expect(await arrived()).toBe(0);

  tablet.network.set('up');
  await expect.poll(arrived, { timeout: 90_000 }).toBe(50);
  await tablet.synced();
  expect(await arrived()).toBe(50);
  await expect(tablet.walkFigure('Observed')).toHaveText('50');
});

test('a facility that is not kept leaves the tablet, which asks the server or says what it lacks', async ({
  api,
  tabletOf,
}) => {
  const { id } = await admit(api, 'Hal Harbourside', 2);
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  await tablet.status.click();
  await page.getByRole('checkbox', { name: 'Example Harbour' }).uncheck();
  await tablet.tap('Keep these');
  await expect.poll(() => storedHashes(tablet, 'demo.nurse', 'person')).not.toContain(hashOf(id));
  await tablet.synced();

  await tablet.open('Residents');
  await tablet.tap('More Filters');
  await tablet.choose('Facility', 'Example Harbour');
  await expect(await tablet.rowOf('Hal Harbourside')).toBeVisible();
  tablet.network.set('down');
  await page.reload();
  await expect(page.getByText('This device does not keep Example Harbour.')).toBeVisible();
});

test('a report says that a device has gone quiet with work unsent, until that work arrives', async ({
  server,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.observer');
  tablet.network.set(forEntries('500'));
  await tablet.startWalk();
  await tablet.tap('Rub', 2);
  await expect.poll(() => server.sql("select pending from devices where username = 'demo.observer'")).toEqual([2]);
  tablet.network.set('down');
  await expect(tablet.status).toHaveAttribute('data-state', 'offline');
  server.sql('update devices set last_contact = ?', new Date(Date.now() - 3_600_000).toISOString());

  const desk = await tabletOf('demo.viewer');
  await desk.open('Hand Hygiene');
  const notice = desk.page.getByRole('note');
  await expect(notice).toContainText(/out of touch since .* with 2 entries by Demo Observer unsent/);
  tablet.network.set('up');
  await tablet.synced();
  await expect(notice).toHaveCount(0);
});
