import { setTimeout } from 'node:timers/promises';
import { admit, expect, test } from './support/fixtures';

/** All of the test must fall on one shift, so it waits out one that ends sooner than this. */
const LONGEST_RUN_MS = 120_000;

test('offline, a quiet unit of 32 is signed in 3 taps at most, and a new symptom takes at most 4 more', async ({
  api,
  tabletOf,
}) => {
  // A unit of its own, so that nobody on it has been checked or is ill.
  const { id: unitId } = await api('POST', '/api/organization/units', { facId: 1, displayText: 'Quiet', rooms: [] });
  const { shift } = await api('GET', `/api/shift/sheet?unitId=${unitId}`);
  const left = Date.parse(shift.until) - Date.now();
  if (left < LONGEST_RUN_MS) await setTimeout(left);
  for (let bed = 1; bed <= 32; bed++) await admit(api, `Resident${bed} Quiet`, 1, unitId);
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  const [dialog, tally] = [page.getByRole('dialog'), page.getByRole('main').getByRole('status')];
  await tablet.workAt('Sample Pines', 'Quiet');
  tablet.network.set('down');
  await page.evaluate(() => {
    window.taps = 0;
    document.addEventListener('pointerdown', () => window.taps++, { capture: true });
  });
  const taps = () => page.evaluate(() => window.taps);

  await tablet.open('Shift check');
  await expect(tally).toContainText('32 not checked');
  expect((await tablet.button('All others well').boundingBox()).height).toBeGreaterThanOrEqual(64);
  await tablet.button('All others well').click();
  await expect(tally).toContainText('32 well');
  const quiet = await taps();
  expect(quiet).toBeLessThanOrEqual(3);

  const row = page.getByRole('listitem', { name: 'Resident7 Quiet' });
  await row.getByRole('button', { name: 'Symptoms' }).click();
  await expect(dialog.getByRole('radio', { name: '°F' }), 'The demo follows US rules').toBeChecked();
  await tablet.button('Loose stool').click();
  await tablet.save();
  await expect(tally).toContainText('1 with symptoms · 31 well');
  expect((await taps()) - quiet).toBeLessThanOrEqual(4);

  await row.getByRole('button', { name: /^Correct/ }).click();
  await tablet.button('Loose stools: one more').click();
  await tablet.button('Mistyped').click();
  await page.reload();
  await expect(dialog.getByRole('status', { name: 'Loose stools' })).toHaveText('2');
  await tablet.save();
  await expect(row.locator('s')).toHaveText(/Loose stool$/);
  await expect(row).toContainText('Loose stool × 2');

  await page.getByRole('listitem', { name: 'Resident8 Quiet' }).getByRole('button', { name: 'Symptoms' }).click();
  await tablet.button('Vomiting').click();
  await tablet.save();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('2 residents with GI symptoms on Quiet');

  tablet.network.set('up');
  await tablet.synced();
  const { rows, signatures } = await api('GET', `/api/shift/sheet?unitId=${unitId}`);
  expect(rows[0].entries).toMatchObject([{ struck: { reason: 'Mistyped' } }, { looseStools: 2, struck: null }]);
  expect(signatures).toMatchObject([{ by: 'demo.nurse' }]);
});
