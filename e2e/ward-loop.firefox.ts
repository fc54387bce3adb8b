import { readFile } from 'node:fs/promises';
import { readdirSync } from 'node:fs';
import { openFirefox } from './support/firefox';
import { admit, casesOf, expect, newObservations, test } from './support/fixtures';
import { Network } from './support/network';
import { pdfText } from './support/pdf-text';
import { PASSWORD } from './support/server';

const STATUS = '[data-testid=sync-status]';

const ENDLESS_READ = `indexedDB.open('wardlight:demo.nurse').onsuccess = ({ target }) => {
  const state = target.result.transaction('state').objectStore('state');
  const read = () => (state.get('user').onsuccess = read);
  read();
  postMessage('reading');
};`;

/** Runs in the page. It stands for the data worker, which is in a transaction only now and then as the page is left. */
function startEndlessRead() {
  return new Promise((resolve) => {
    window.reader = new Worker('/endless-read.js');
    window.reader.onmessage = () => resolve();
  });
}

test('the ward loop runs in Firefox, which has no Background Sync', async ({ scratch, server, api }) => {
  await admit(api, 'Fay Foxglove');
  const [network, added, profile] = [new Network(server), await newObservations(api), `${scratch}/firefox`];
  await network.start();
  const { page, press, text, errors, close } = await openFirefox(profile, `${network.url}/observe`);
  await page.locator('input[autocomplete=username]').fill('demo.nurse');
  await page.locator('input[type=password]').fill(PASSWORD);
  await press('Sign in');
  await expect.poll(() => text(STATUS)).toContain('Synced');
  expect(await page.evaluate(async () => 'sync' in (await navigator.serviceWorker.ready))).toBe(false);

  network.set('down');
  await page.reload();
  await press('Start', 'Nurse', 'Before initial contact', ...Array(15).fill('Rub'), ...Array(5).fill('Missed'));
  await expect.poll(() => text('[aria-label="This walk"]')).toContain('75.0%');
  await page.goto(`${network.url}/surveillance`);
  await press('+ New Case');
  await page.locator('[role=dialog] [placeholder^="Type a name"]').click();
  await page.keyboard.type('Fay Foxglove');
  await page.locator('xpath///*[@role="option"][contains(., "Foxglove")]').click();
  await press('GI', 'Diarrhea', 'Contact', 'Save');
  await expect.poll(() => text(STATUS)).toContain('21 waiting');

  // A page that is left in mid-transaction does not hold up the next.
  network.scripts.set('/endless-read.js', ENDLESS_READ);
  await page.evaluate(startEndlessRead);
  await page.goto(`${network.url}/hh`);
  await expect.poll(() => text('figure svg')).toContain('Before initial');
  await press('Download Report');
  const saved = () => readdirSync(scratch, { recursive: true }).filter((name) => name.endsWith('.pdf'));
  await expect(async () =>
    expect(await pdfText(await readFile(`${scratch}/${saved()[0]}`))).toContain('Hand Hygiene'),
  ).toPass({ timeout: 60_000 });
  await close();

  const restarted = await openFirefox(profile, network.url);
  await restarted.button('Sign in').wait();
  expect(await added()).toBe(0);
  network.set('up');
  await expect.poll(() => casesOf(api, 'Foxglove')).toHaveLength(1);
  expect(await added()).toBe(20);
  expect([...errors, ...restarted.errors]).toEqual([]);
  await restarted.close();
  network.stop();
});
