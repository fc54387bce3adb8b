import { expect, newObservations, test } from './support/fixtures';
import { freeze } from './support/freeze';
import { holdDatabase } from './support/hold-database';
import { isEntry } from './support/network';

const WAITING = "Waiting for this device's storage";

/** Runs in the page. A lock of its own tells it the id by which it would hold any other. */
function holdsSendLock() {
  return navigator.locks.request('who-am-i', async () => {
    const { held } = await navigator.locks.query();
    const holderOf = (name) => held.find((lock) => lock.name === name)?.clientId;
    return holderOf('wardlight-send') === holderOf('who-am-i');
  });
}

/** Runs in the page. Resolves when every transaction that was open on the account has ended. */
function transactionsEnded() {
  return new Promise((resolve) => {
    indexedDB.open('wardlight:demo.observer').onsuccess = ({ target: { result: database } }) => {
      database.transaction([...database.objectStoreNames], 'readwrite').oncomplete = () => resolve();
      database.close();
    };
  });
}

test('the worker takes over from a tab that freezes while sending, and nothing is doubled or lost when it thaws', async ({
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.observer');
  const { page, network } = tablet;
  const arrived = await newObservations(api);
  const delayed = [];
  let delaying = true;
  network.set((request) => {
    if (!delaying) return 'up';
    return isEntry(request) ? new Promise((pass) => delayed.push(pass)) : 'up';
  });

  const thaw = await test.step('a tab that finds no worker sends by itself, and freezes in mid-request', async () => {
    await page.evaluate(() => void (navigator.serviceWorker.getRegistration = () => Promise.resolve(undefined)));
    await tablet.startWalk();
    await tablet.tap('Rub', 3);
    await tablet.pending(3);
    await expect(tablet.walkFigure('Observed')).toHaveText('3');
    await expect.poll(() => delayed.length).toBeGreaterThan(0);
    await expect.poll(() => page.evaluate(holdsSendLock)).toBe(true);
    return freeze(page);
  });
  delaying = false;
  expect(await arrived()).toBe(0);

  const other = await test.step('another tab wakes the worker, which sends the three, and adds one', async () => {
    const waker = await tablet.context.newPage();
    await waker.goto('/');
    // The lock is taken after 30 seconds. A read begun in the frozen tab would add a minute to each entry.
    await expect.poll(arrived, { timeout: 85_000 }).toBe(3);
    const tab = await tablet.newTab('demo.observer');
    await tab.open('Observe');
    await tab.tap('Wash');
    await expect.poll(arrived).toBe(4);
    await tab.synced();
    return tab;
  });

  await test.step("the frozen tab's request arrives late, and it thaws and goes on", async () => {
    const [{ headers }] = network.entries('up');
    const repeats = () =>
      network
        .entries('up')
        .filter((entry) => entry.status === 200 && entry.headers['idempotency-key'] === headers['idempotency-key']);
    for (const pass of delayed) pass('up');
    await expect.poll(() => repeats().length).toBeGreaterThan(1);
    await thaw();
    await tablet.tap('Missed');
    await expect.poll(arrived).toBe(5);
    for (const tab of [tablet, other]) await tab.synced();
    expect(await arrived()).toBe(5);
  });
});

test('a tab that freezes in mid-transaction holds nobody up, and a start that must wait says so', async ({
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.observer');
  const { page } = tablet;
  const arrived = await newObservations(api);
  await tablet.startWalk();
  const other = await tablet.context.newPage();
  await other.goto('/icon.svg');

  await test.step('its save and its pull let go, and are made when it thaws', async () => {
    await other.evaluate(holdDatabase, 'demo.observer');
    await tablet.tap('Rub');
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(page.getByRole('alert', { name: WAITING })).toBeVisible();
    const thaw = await freeze(page);
    await other.evaluate(() => window.letGo());
    // Chromium itself would end a frozen transaction after a minute.
    await expect(() => other.evaluate(transactionsEnded)).toPass({ timeout: 30_000 });
    await thaw();
    await expect(tablet.walkFigure('Observed')).toHaveText('1');
    await expect.poll(arrived).toBe(1);
    await tablet.synced();
  });

  await test.step('a start goes on by itself when the other tab is closed', async () => {
    await other.evaluate(holdDatabase, 'demo.observer');
    await page.reload();
    await expect(page.getByRole('alert', { name: WAITING }).getByRole('button', { name: 'Switch user' })).toBeVisible();
    await other.close();
    await expect(tablet.walkFigure('Observed')).toHaveText('1');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  await test.step('the lock screen lists its accounts without waiting for their databases', async () => {
    const holder = await tablet.context.newPage();
    await holder.goto('/icon.svg');
    await holder.evaluate(holdDatabase, 'demo.observer');
    await tablet.lock();
    // A database that is held up is given up on after five seconds.
    await expect(tablet.button('Demo Observer')).toBeVisible({ timeout: 4000 });
    await holder.close();
  });

  await test.step('a browser that is too old is told so', async () => {
    await page.addInitScript(() => delete window.OffscreenCanvas);
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('This browser is too old for Wardlight');
  });
});
