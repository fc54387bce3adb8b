import { findChromium } from '../.scripts/find-chromium.mjs';
import { admit, expect, newObservations, observationCount, residentsNamed, test } from './support/fixtures';
import { findInProfile } from './support/profile';
import { findInStorage, storedHashes, storedKeys } from './support/storage';

test('two people share a tablet offline, each in their own scope, and all arrives under the right names', async ({
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.observer');
  const { page, network } = tablet;
  const since = Date.now();
  const recordedBy = (name) => observationCount(api, `start=${since}&observers=${name}`);
  await tablet.switchTo('demo.nurse');
  await expect(page).toHaveURL('/round');
  await tablet.synced();
  network.set('down');
  await tablet.startWalk();
  await tablet.tap('Rub', 5);
  await tablet.pending(5);
  await tablet.open('Residents');

  await tablet.switchTo('demo.observer');
  await expect(page).toHaveURL('/observe');
  await tablet.pending(0);
  await tablet.startWalk();
  await tablet.tap('Wash', 3);
  await expect(tablet.walkFigure('Observed')).toHaveText('3');
  await page.goto('/clients');
  await expect(page.getByRole('heading', { name: 'No access' })).toBeVisible();
  for (const kind of ['person', 'case', 'precaution']) {
    expect(await storedHashes(tablet, 'demo.observer', kind)).toEqual([]);
    expect(await storedHashes(tablet, 'demo.nurse', kind)).not.toEqual([]);
  }

  await tablet.switchTo('demo.nurse');
  await page.goto('/surveillance');
  await expect(page.getByRole('heading', { name: /Case Detail - Total: [1-9]/ })).toBeVisible();
  await tablet.pending(5);

  // The nurse does not come back.
  await tablet.switchTo('demo.observer');
  await tablet.open('Hand Hygiene');
  const gap = page.getByText('This device has yet to send 5 entries by Demo Nurse. These figures may be incomplete.');
  await expect(gap).toBeVisible();
  expect((await tablet.download(tablet.button('Download Report'))).name).toMatch(/\.pdf$/);
  network.set('up');
  await tablet.synced();
  await expect(gap).toBeHidden();
  await expect.poll(() => recordedBy('Demo Nurse')).toBe(5);
  expect(await recordedBy('Demo Observer')).toBe(3);
});

test('work is still sent after its login has expired, and after Log Out', async ({ server, api, tabletOf }) => {
  const tablet = await tabletOf('demo.observer');
  const { page, network } = tablet;
  const arrived = await newObservations(api);

  await test.step("a proxy's 401 signs nobody out", async () => {
    network.set('401');
    await tablet.startWalk();
    await tablet.tap('Rub');
    await expect(tablet.status).toHaveAttribute('data-state', 'offline');
  });

  await test.step('the login expires meanwhile, and work goes on after an unlock', async () => {
    server.sql("update tokens set expires = '2000-01-01' where kind = 'refresh' and username = 'demo.observer'");
    await tablet.switchTo('demo.observer');
    await tablet.tap('Rub');
    await tablet.pending(2);
    network.set('up');
    await expect(page.getByRole('alert')).toHaveText('Please sign in again. Nothing you saved is lost.');
    await expect.poll(arrived).toBe(2);
    await tablet.signIn('demo.observer');
    await tablet.synced();
  });

  await test.step('Log Out says what is unsent', async () => {
    network.set('down');
    await tablet.tap('Wash', 2);
    await tablet.pending(2);
    await tablet.fromAccountMenu('Log Out');
    await expect(page.getByRole('dialog')).toContainText('2 entries are still on this device.');
    await tablet.tap('Log Out');
    await expect(tablet.button(/Demo Observer/)).toContainText('2 waiting to send');
    network.set('up');
    await expect(tablet.button(/Demo Observer/)).toHaveText('Demo Observer');
    expect(await arrived()).toBe(4);
  });
});

/** Runs in the page. Hides a word in each kind of store, in the forms that a leak might take. */
async function plantWords() {
  localStorage.setItem('planted', JSON.stringify({ name: 'Localplant' }));
  sessionStorage.setItem('Sessionplant', '');
  await (await caches.open('planted')).put('/planted', new Response('Cacheplant'));
  const row = {
    nested: [{ name: 'Textplant' }],
    utf8: new TextEncoder().encode('Byteplant'),
    utf16: Uint16Array.from('Wideplant', (letter) => letter.charCodeAt(0)).buffer,
    blob: new Blob(['Blobplant']),
  };
  await new Promise((resolve) => {
    const request = indexedDB.open('planted');
    request.onupgradeneeded = () => request.result.createObjectStore('rows').add(row, 'Keyplant');
    request.onsuccess = resolve;
  });
}

test("a locked tablet's storage and files hold no resident's name, and no key to one", async ({
  server,
  api,
  tabletOf,
}) => {
  await admit(api, 'Ottoline Downloaded');
  // The whole browser, which also keeps a history, what was typed in forms, and its tabs.
  const tablet = await tabletOf('demo.nurse', { executablePath: findChromium() });
  const { page, network } = tablet;
  await page.reload();
  await tablet.synced();
  const tabKey = Buffer.from(await page.evaluate(() => window.name), 'hex');
  await tablet.fillResident('Sigismund', 'Sent', '8301');
  await tablet.save();
  await expect.poll(() => residentsNamed(api, 'Sent')).toHaveLength(1);
  await tablet.synced();

  network.set('down');
  await tablet.fillResident('Rosalinde', 'Refused', '8302');
  await tablet.choose('Facility', 'Example Harbour');
  await tablet.save();
  server.sql("update accounts set facility_ids = '[1]' where username = 'demo.nurse'");
  network.set('up');
  await expect(await tablet.refused('New resident Rosalinde Refused')).toContainText('does not have access');
  await expect(page.getByRole('checkbox')).toHaveCount(1);
  await expect(page.getByText('Complete, as of the last contact')).toBeVisible();

  network.set('down');
  await tablet.fillResident('Ulrike', 'Unsent', '8303');
  await tablet.save();
  await (await tablet.rowOf('Ottoline')).getByText('Ottoline').click();
  await tablet.tab('Info');
  await expect(page.getByRole('dialog').getByLabel('First name')).toHaveValue('Ottoline');
  await tablet.button('Close').first().click();
  await tablet.fillResident('Dagobert', 'Drafted', '8304');
  await page.reload();
  await expect(page.getByLabel('First name')).toHaveValue('Dagobert');
  await page.goBack();
  await tablet.lock();
  expect(await storedKeys(tablet, 'demo.nurse', 'drafts')).toEqual(['new Client']);
  expect(await storedKeys(tablet, 'demo.nurse', 'outbox')).toHaveLength(2);

  const everyone = server.sql("select (body ->> 'lastName') from record_person where body ->> 'patientId' like '9%'");
  // A short name would turn up by chance, in the app's code or in sealed bytes.
  const typed = ['Ottoline', 'Sigismund', 'Rosalinde', 'Ulrike', 'Dagobert'];
  const names = [...typed, ...everyone.filter((name) => name.length > 7)];
  expect(await findInStorage(tablet, [...new Set(names)])).toEqual([]);
  expect(await page.evaluate(() => sessionStorage.getItem('wardlight-unlocked'))).toBeNull();

  await page.evaluate(plantWords);
  const planted = ['Local', 'Session', 'Cache', 'Text', 'Byte', 'Wide', 'Blob', 'Key'].map((kind) => `${kind}plant`);
  expect(await findInStorage(tablet, planted)).toHaveLength(planted.length);

  const dataKey = Buffer.from(server.sql("select data_key from devices where username = 'demo.nurse'")[0], 'hex');
  const secrets = { ...Object.fromEntries(typed.map((name) => [name, name])), dataKey, tabKey };
  // Session storage is written a few seconds late.
  await expect.poll(() => findInProfile(tablet, { planted: 'Sessionplant' })).not.toEqual([]);
  expect(findInProfile(tablet, secrets)).toEqual([]);
  await tablet.close();
  expect(findInProfile(tablet, secrets)).toEqual([]);
});
