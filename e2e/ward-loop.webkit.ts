import { admit, casesOf, expect, newObservations, test as base } from './support/fixtures';
import { holdDatabase } from './support/hold-database';
import { Network } from './support/network';
import { releaseNextVersion } from './support/next-version';
import { pdfText } from './support/pdf-text';
import { WebKit } from './support/webkit';

const STATUS = '[data-testid=sync-status]';

const test = base.extend({
  async webkit({ scratch, server }, provide) {
    const network = new Network(server);
    await network.start();
    const webkit = new WebKit(`${scratch}/webkit`, network);
    try {
      await webkit.launch();
      await provide(webkit);
    } finally {
      await webkit.close();
      network.stop();
    }
  },
});

/** Runs in the page. An app that is installed on an iPad, whose share sheet finds the first tap too long ago. */
function actAsInstalledOnIpad() {
  navigator.standalone = true;
  window.shares = [];
  navigator.share = ({ files: [file] }) =>
    Promise.reject(new DOMException('', window.shares.push(file) === 1 ? 'NotAllowedError' : 'AbortError'));
}

/** Runs in the page. */
function lastShared() {
  return new Promise((resolve) => {
    const [file, reader] = [window.shares.at(-1), new FileReader()];
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(',')[1] });
    reader.readAsDataURL(file);
  });
}

test('the ward loop, lock, update and an export run in WebKit', async ({ scratch, server, api, webkit }) => {
  test.setTimeout(900_000);
  await admit(api, 'Wren Wisteria');
  const [{ network }, added] = [webkit, await newObservations(api)];

  await test.step('addresses open straight after sign-in, during the first download', async () => {
    await webkit.goto('/observe');
    await webkit.signIn('demo.nurse');
    await webkit.shows(/\w/, STATUS);
    for (const path of ['/hh', '/dashboard', '/clients', '/observe']) {
      await webkit.goto(path);
      await webkit.shows(/\w/, STATUS);
    }
    await webkit.shows('Synced', STATUS);
  });

  await test.step('with no network, a reload stays unlocked, and a walk and a case are saved', async () => {
    network.set('down');
    await webkit.reload();
    await webkit.press('Start', 'Nurse', 'Before initial contact');
    for (const [at, action] of ['Rub', 'Wash', 'Rub', 'Missed'].entries()) {
      await webkit.press(action);
      await webkit.shows(`${at + 1} waiting`, STATUS);
    }
    await webkit.shows('75.0%', '[aria-label="This walk"]');
    await webkit.goto('/surveillance');
    await webkit.press('+ New Case');
    await webkit.type('//*[@role="dialog"]//*[starts-with(@placeholder, "Type a name")]', 'Wren Wisteria');
    await webkit.click('//*[@role="option"][contains(., "Wisteria")]');
    await webkit.press('GI', 'Diarrhea', 'Contact', 'Save');
    await webkit.shows('5 waiting', STATUS);
  });

  await test.step('a page left with a save and a query unfinished holds nothing, and the next one says so', async () => {
    await webkit.goto('/observe');
    await webkit.shows('75.0%', '[aria-label="This walk"]');
    await webkit.evaluate(holdDatabase, 'demo.nurse');
    await webkit.evaluate(() => addEventListener('pagehide', window.letGo));
    await webkit.press('Wash');
    await webkit.click('//nav//a[normalize-space()="Residents"]');
    await webkit.shows('Residents', 'h1');
    await webkit.goto('/hh');
    await webkit.shows('Your last entry may not be saved');
    await webkit.shows('Before initial', 'figure svg');
    await webkit.shows('5 waiting', STATUS);
    await webkit.click('//*[@role="alert"]//button');
  });

  await test.step('an installed app hands an export to the share sheet, on a fresh tap', async () => {
    await webkit.evaluate(actAsInstalledOnIpad);
    await webkit.press('Download Report', 'Save or share');
    await expect.poll(() => webkit.evaluate(() => window.shares.length)).toBe(2);
    const { name, base64 } = await webkit.evaluate(lastShared);
    expect(name).toMatch(/^Hand Hygiene .*\.pdf$/);
    expect(await pdfText(Buffer.from(base64, 'base64'))).toContain('Hand Hygiene');
    // Cancelling the sheet is no error.
    await expect.poll(() => webkit.text()).not.toContain('Save or share');
  });

  await test.step('a lock lasts through a reload and Back, and the work goes out meanwhile', async () => {
    await webkit.press('Account menu', 'Lock or switch user');
    await webkit.shows('Username');
    await webkit.reload();
    await webkit.shows('Username');
    await webkit.evaluate(() => history.back());
    await expect(async () => expect(await webkit.evaluate(() => location.pathname)).not.toBe('/hh')).toPass();
    await webkit.shows('Username');
    expect(await added()).toBe(0);
    network.set('up');
    await expect.poll(() => casesOf(api, 'Wisteria'), { timeout: 90_000 }).toHaveLength(1);
    expect(await added()).toBe(4);
  });

  await test.step('an update is offered, and the tablet stays unlocked through it', async () => {
    await webkit.goto('/surveillance');
    await webkit.signIn('demo.nurse');
    await webkit.shows('Synced', STATUS);
    await releaseNextVersion(server, scratch);
    await webkit.evaluate(async () => Boolean(await (await navigator.serviceWorker.ready).update()));
    await webkit.press('Update now');
    await webkit.shows('/assets/next-', 'head', 'innerHTML');
    await webkit.shows('Synced', STATUS);
    expect(await added()).toBe(4);
  });
});
