import { expect, newObservations, residentsNamed, test } from './support/fixtures';
import { holdDatabase } from './support/hold-database';
import { isEntry } from './support/network';
import { releaseNextVersion, runsNextVersion } from './support/next-version';
import { findInStorage } from './support/storage';
import { removeTimeOuts } from './support/time-outs';

/** Makes the server look older than the app, by raising the version that each entry claims. */
function serverIsBehind(request) {
  if (isEntry(request)) request.headers['x-command-version'] = '999';
  return 'up';
}

/** Runs in the page. Looks for a new version, as the app does every hour, and resolves to how its install ended. */
async function fetchUpdate() {
  const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
  if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  return (installing ?? waiting).state;
}

test('an update reloads no tab unasked, and loses no entry or half-filled form', async ({
  scratch,
  server,
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.nurse');
  const { page, network } = tablet;
  const arrived = await newObservations(api);
  const other = await tablet.newTab('demo.nurse');
  network.set(serverIsBehind);
  await other.startWalk();
  await other.tap('Rub', 3);
  await other.pending(3);
  await other.finishWalk();
  await expect.poll(() => network.entries('up').map(({ status }) => status)).toContain(503);
  await tablet.fillResident('Hattie', 'Halfway', '');

  await test.step('one tab takes the new version, and the other stays as it was', async () => {
    await releaseNextVersion(server, scratch);
    expect(await other.page.evaluate(fetchUpdate)).toBe('installed');
    await expect(other.button('Update now')).toBeVisible();
    await expect(runsNextVersion(other)).toHaveCount(0);
    await other.tap('Update now');
    await expect(runsNextVersion(other)).toHaveCount(1);
    await other.pending(3);
    await expect(runsNextVersion(tablet)).toHaveCount(0);
    await expect(page.getByLabel('Last name')).toHaveValue('Halfway');
  });

  await test.step('the old tab saves, and opens a screen that it had not loaded, offline', async () => {
    network.set('down');
    await (await tablet.devtools()).send('Network.clearBrowserCache');
    await page.getByLabel('Patient ID').fill('8201');
    await tablet.save();
    await tablet.open('Hand Hygiene');
    await expect(page.getByRole('figure').first()).toContainText('n = ');
    expect((await tablet.download(tablet.button('Download Report'))).name).toMatch(/^Hand Hygiene .*\.pdf$/);
    await tablet.switchTo('demo.nurse');
  });

  await test.step('it updates when asked, and a form begun in the old version opens in the new', async () => {
    await tablet.fillResident('Dora', 'Drafted', '');
    // Storage is so slow that the last thing typed has not reached it when the update is asked for.
    await page.evaluate(holdDatabase, 'demo.nurse');
    await page.getByLabel('Patient ID').fill('8202');
    await page.goBack();
    await tablet.tap('Update now');
    await expect(page.getByText("Waiting for this device's storage")).toBeVisible();
    await page.evaluate(() => window.letGo());
    await expect(runsNextVersion(tablet)).toHaveCount(1);
    await tablet.open('Residents');
    await expect(page.getByLabel('Last name')).toHaveValue('Drafted');
    await expect(page.getByLabel('Patient ID')).toHaveValue('8202');
    await tablet.save();
    await tablet.pending(5);
  });

  network.set('up');
  await tablet.synced();
  expect(await arrived()).toBe(3);
  expect(await residentsNamed(api, 'Halfway')).toHaveLength(1);
  expect(await residentsNamed(api, 'Drafted')).toHaveLength(1);
});

test("a portal's page is never kept as an app file, and the app stores itself once the portal is gone", async ({
  tabletOf,
}) => {
  const tablet = await tabletOf(undefined, {
    prepare: ({ network }) => network.set(({ url }) => (url.includes('/assets/license-page') ? 'portal' : 'up')),
  });
  const { page, network } = tablet;
  await tablet.signIn('demo.observer');
  await expect.poll(() => network.log.filter(({ fate }) => fate === 'portal').length).toBeGreaterThan(1);
  await expect(tablet.status).toHaveAttribute('data-state', 'downloading');
  expect(await findInStorage(tablet, ['Guest Wi-Fi'])).toEqual([]);

  network.set(({ url }) =>
    url.includes('/assets/license-page') ? 'redirect' : url === '/guest-wifi' ? 'portal' : 'up',
  );
  await expect.poll(() => network.log.filter(({ url }) => url === '/guest-wifi').length).toBeGreaterThan(0);
  await expect(tablet.status).toHaveAttribute('data-state', 'downloading');

  network.set('up');
  await tablet.synced();
  network.set('portal');
  await page.goto('/license');
  await expect(page.getByRole('heading', { name: 'License', level: 1 })).toBeVisible();
  expect(await findInStorage(tablet, ['Guest Wi-Fi'])).toEqual([]);
});

test('the app opens at any link with no network, and never waits for one that does not answer', async ({
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.nurse');

  await test.step('started afresh while the network hangs', async () => {
    tablet.network.set('hang');
    await tablet.close();
    await tablet.launch();
    // With no time-out to rescue it, a page or data worker that waited for the network would wait for ever.
    await removeTimeOuts(tablet.page);
    const fetchedByWorker = [];
    tablet.context.on('request', (request) => request.serviceWorker() && fetchedByWorker.push(request.url()));
    await tablet.page.goto('/clients');
    await tablet.signIn('demo.nurse');
    await expect(tablet.page.getByRole('heading', { name: /Total: [1-9]/ })).toBeVisible();
    const unanswered = ({ fate, url }) => fate === 'hang' && url.startsWith('/api/');
    await expect.poll(() => tablet.network.log.some(unanswered)).toBe(true);
    // The service worker keeps its time-outs, so it must not even ask for the app's files.
    expect(fetchedByWorker.filter((url) => !/\/(api\/|sw\.js)/.test(url))).toEqual([]);
  });

  await test.step('logged out offline, at links with query strings', async () => {
    tablet.network.set('down');
    await tablet.fromAccountMenu('Log Out');
    await expect(tablet.button('Sign in')).toBeVisible();
    for (const link of [
      '/?source=home.screen',
      '/login?next=%2Fhh',
      '/index.html?a=1',
      '/hh?x=a.b&sectionFilters={"groupBy":"unit"}#top',
    ]) {
      await tablet.page.goto(link);
      await expect(tablet.button('Sign in')).toBeVisible();
    }
    await tablet.signIn('demo.nurse');
    await expect(tablet.page.getByRole('figure', { name: 'Compliance by Unit' })).toBeVisible();
  });
});
