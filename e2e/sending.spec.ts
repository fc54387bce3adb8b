import { expect, newObservations, test } from './support/fixtures';
import { forEntries } from './support/network';

const SEND = 'wardlight-send';

test('an entry stays until its receipt arrives, whatever else answers', async ({ api, tabletOf }) => {
  const tablet = await tabletOf('demo.observer');
  const { network } = tablet;
  const arrived = await newObservations(api);

  await test.step('the service worker is killed in mid-request', async () => {
    network.set(forEntries('hang'));
    await tablet.startWalk();
    await tablet.tap('Rub');
    await expect.poll(() => network.entries('hang')).not.toEqual([]);
    const devtools = await tablet.devtools();
    await devtools.send('ServiceWorker.enable');
    await devtools.send('ServiceWorker.stopAllWorkers');
    await tablet.pending(1);
  });

  await tablet.status.click();
  for (const [what, fate, condition, tries] of [
    ['the server answers 500 twenty times', '500', forEntries('500'), 20],
    ['a proxy answers 401', '401', '401', 2],
    ['a portal answers 200 with its page', 'portal', 'portal', 2],
    ['a portal redirects', 'redirect', 'redirect', 2],
  ]) {
    await test.step(what, async () => {
      network.set(condition);
      const triesAfterSyncNow = async () => {
        await tablet.tap('Sync now');
        return network.entries(fate).length;
      };
      await expect.poll(triesAfterSyncNow, { intervals: [50] }).toBeGreaterThanOrEqual(tries);
      await expect(tablet.page.getByRole('row', { name: 'Hand hygiene: Rub' })).toContainText('Not sent yet');
      await tablet.pending(1);
    });
  }

  expect(await arrived()).toBe(0);
  network.set('up');
  await tablet.tap('Sync now');
  await tablet.synced();
  expect(await arrived()).toBe(1);
});

test('two tabs and the worker send an entry whose answers are lost, and it is stored once', async ({
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.observer');
  const { network } = tablet;
  const arrived = await newObservations(api);
  const other = await tablet.newTab('demo.observer');
  const senders = new Set();
  tablet.context.on('request', (request) => {
    if (request.url().endsWith('/observations')) senders.add(request.serviceWorker() ?? request.frame().page());
  });
  // No pull gets through either, or it would tell the tablet that the entry had arrived.
  network.set('lose-answer');
  await tablet.startWalk();
  await tablet.tap('Rub');
  await expect.poll(() => senders.size).toBe(1);

  // A tab that finds no worker sends by itself.
  for (const { page } of [tablet, other]) {
    await page.evaluate(() => {
      navigator.serviceWorker.getRegistration = () => Promise.resolve(undefined);
      dispatchEvent(new Event('focus'));
    });
  }
  await expect.poll(() => senders.size).toBe(3);
  await expect
    .poll(() => network.entries('lose-answer').filter(({ status }) => status === 200).length)
    .toBeGreaterThan(2);
  await other.pending(1);

  network.set('up');
  await tablet.synced();
  await other.synced();
  expect(await arrived()).toBe(1);
});

test('the outbox drains unaided with no Background Sync, in a browser that believes it is offline', async ({
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.observer', {
    prepare: ({ context }) =>
      context.addInitScript(() => {
        delete window.ServiceWorkerRegistration?.prototype.sync;
        Object.defineProperty(navigator, 'onLine', { value: false });
      }),
  });
  const arrived = await newObservations(api);
  tablet.network.set('down');
  await tablet.startWalk();
  await tablet.tap('Rub', 3);
  await tablet.pending(3);
  await expect(tablet.status).toHaveAttribute('data-state', 'offline');

  tablet.network.set('up');
  await tablet.synced();
  expect(await arrived()).toBe(3);
});

test('Background Sync sends the outbox with no page open', async ({ api, tabletOf }) => {
  const tablet = await tabletOf('demo.observer');
  const { page, network } = tablet;
  const arrived = await newObservations(api);
  network.set('down');
  await tablet.startWalk();
  await tablet.tap('Rub', 2);
  await tablet.pending(2);

  const devtools = await tablet.devtools();
  const registered = new Promise((resolve) => devtools.once('ServiceWorker.workerRegistrationUpdated', resolve));
  await devtools.send('ServiceWorker.enable');
  const [{ registrationId }] = (await registered).registrations;
  await page.goto('about:blank');
  await devtools.send('ServiceWorker.stopAllWorkers');
  network.set('up');
  expect(await arrived()).toBe(0);

  await devtools.send('ServiceWorker.dispatchSyncEvent', {
    origin: network.url,
    registrationId,
    tag: SEND,
    lastChance: false,
  });
  await expect.poll(arrived).toBe(2);
});
