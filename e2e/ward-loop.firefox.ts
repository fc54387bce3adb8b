import { firefox } from '@playwright/test';
import { casesOf, expect, newObservations, test, admit } from './support/fixtures';
import { Network } from './support/network';
import { pdfText } from './support/pdf-text';
import { Tablet } from './support/tablet';

/** The Firefox that is installed, driven through WebDriver BiDi. */
class FirefoxTablet extends Tablet {
  async launch() {
    this.context = await firefox.launchPersistentContext(this.profile, {
      channel: 'moz-firefox',
      executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
      baseURL: this.network.url,
      viewport: { width: 820, height: 1180 },
    });
    this.page = await this.context.newPage();
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    await this.page.goto('/');
  }
}

test('the ward loop runs in Firefox, which has no Background Sync', async ({ scratch, server, api }) => {
  await admit(api, 'Fay Foxglove');
  const [network, added] = [new Network(server), await newObservations(api)];
  await network.start();
  const tablet = new FirefoxTablet(`${scratch}/firefox`, network);
  await tablet.launch();
  await tablet.signIn('demo.nurse');
  await tablet.landed();
  await tablet.synced();
  expect(await tablet.page.evaluate(async () => 'sync' in (await navigator.serviceWorker.ready))).toBe(false);

  network.set('down');
  await tablet.page.reload();
  await tablet.startRound();
  await tablet.tap('Rub', 15);
  await tablet.tap('Missed', 5);
  await expect(tablet.roundFigure('Compliance')).toHaveText('75.0%');
  await tablet.fillCase({ person: 'Fay Foxglove', site: 'GI', symptoms: ['Diarrhea'], precautions: ['Contact'] });
  await tablet.save();
  await tablet.pending(21);
  await tablet.open('Hand Hygiene');
  await expect(tablet.page.getByRole('figure', { name: 'Compliance by Moment' })).toContainText('Before initial');
  expect(await pdfText((await tablet.download(tablet.button('Download Report'))).bytes)).toContain('Hand Hygiene');

  await tablet.close();
  await tablet.launch();
  await expect(tablet.button('Sign in')).toBeVisible();
  expect(await added()).toBe(0);
  network.set('up');
  await expect.poll(() => casesOf(api, 'Foxglove')).toHaveLength(1);
  expect(await added()).toBe(20);
  expect(tablet.errors).toEqual([]);
  await tablet.close();
  network.stop();
});
