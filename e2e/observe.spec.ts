import { expect, observationCount, test } from './support/fixtures';

test('an observer lands on Observe, and keeps their choices and tally through a reload', async ({ tabletOf }) => {
  const tablet = await tabletOf('demo.observer');
  await expect(tablet.page).toHaveURL('/observe');
  await tablet.button('Cedar').click();
  await tablet.button('Start').click();
  await expect(tablet.button('Rub')).toBeDisabled();
  for (const name of ['Physician', 'Before aseptic procedure', 'Wash']) await tablet.button(name).click();
  await expect(tablet.roundFigure('Observed')).toHaveText('1');

  await tablet.page.reload();
  await expect(tablet.page.getByRole('heading', { name: 'Cedar' })).toBeVisible();
  await expect(tablet.button('Physician')).toHaveAttribute('aria-pressed', 'true');
  await tablet.tap('Missed');
  await expect(tablet.roundFigure('Compliance')).toHaveText('50.0%');
});

test('a short timed rub is incomplete, an untimed one complete, and Undo takes back the last', async ({
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.observer');
  const since = Date.now();
  await tablet.startRound();
  // One task, so that no slow machine can stretch the rub to the fifteen seconds that count as complete.
  await tablet.page.evaluate(async () => {
    const tap = (text) =>
      [...document.querySelectorAll('button')].find((button) => button.textContent === text).click();
    tap('Timer');
    await Promise.resolve();
    tap('Rub');
  });
  await tablet.tap('Rub');
  await tablet.tap('Missed');
  await expect(tablet.page.getByText('Saved: Missed')).toBeVisible();
  await tablet.tap('Undo');
  await expect(tablet.roundFigure('Observed')).toHaveText('2');

  await expect.poll(() => observationCount(api, `start=${since}&active=false`)).toBe(1);
  expect((await api('GET', `/api/hh/observations?start=${since}`)).content).toMatchObject([
    { status: 'complete', outcome: { seconds: null }, observerName: 'Demo Observer', unitName: 'Birch' },
    { status: 'incomplete', outcome: { seconds: 0 } },
  ]);
});

test('it opens and saves while the network accepts requests and never answers', async ({ api, tabletOf }) => {
  const tablet = await tabletOf('demo.observer');
  const before = await observationCount(api);
  tablet.network.set('hang');
  await tablet.page.reload();
  await tablet.startRound();
  await tablet.tap('Rub', 3);
  await expect(tablet.roundFigure('Observed')).toHaveText('3');
  await tablet.pending(3);

  tablet.network.set('up');
  await tablet.synced();
  expect(await observationCount(api)).toBe(before + 3);
});

test('the page sends by itself when there is no service worker', async ({ api, tabletOf }) => {
  const tablet = await tabletOf('demo.observer', { serviceWorkers: 'block' });
  const before = await observationCount(api);
  await tablet.startRound();
  await tablet.tap('Wash', 2);
  await expect.poll(() => observationCount(api)).toBe(before + 2);
});

test('every one of a burst of taps counts, Undo too', async ({ tabletOf }) => {
  const tablet = await tabletOf('demo.observer');
  await tablet.startRound();
  await tablet.tap('Rub');
  await expect(tablet.button('Undo')).toBeEnabled();
  await tablet.page.evaluate(() => {
    for (const text of [...Array(8).fill('Rub'), ...Array(5).fill('Undo'), 'Missed']) {
      [...document.querySelectorAll('button')].find((button) => button.textContent === text).click();
    }
  });
  await expect(tablet.roundFigure('Not cleaned')).toHaveText('1');
  await expect(tablet.roundFigure('Observed')).toHaveText('5');
});
