import { test } from './support/fixtures';
import { median } from './support/median';

const TAPS = 20;
const ROUNDS = 5;

/** Milliseconds from a tap on Rub until the screen says "Saved", measured inside the page. */
function tapToSaved(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const started = performance.now();
        const watcher = new MutationObserver(() => {
          watcher.disconnect();
          resolve(performance.now() - started);
        });
        watcher.observe(document.querySelector('output'), { childList: true });
        [...document.querySelectorAll('button')].find((button) => button.textContent === 'Rub').click();
      }),
  );
}

test('tap to "saved", with the network up, down and hanging', async ({ tabletOf }) => {
  const tablet = await tabletOf('demo.observer');
  await tablet.startRound();
  const times = { up: [], down: [], hang: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [condition, taps] of Object.entries(times)) {
      tablet.network.set(condition);
      for (let tap = 0; tap < TAPS; tap++) {
        await tablet.page.waitForTimeout(300);
        taps.push(await tapToSaved(tablet.page));
      }
      tablet.network.set('up');
      await tablet.synced();
    }
  }
  for (const [condition, taps] of Object.entries(times)) {
    console.log(
      `${condition}: median ${median(taps).toFixed(1)} ms, ${(median(taps) / median(times.up)).toFixed(2)} times "up"`,
    );
  }
});
