import { queueCopies } from './support/backlog';
import { expect, newObservations, test } from './support/fixtures';

const ENTRIES = Number(process.env.ENTRIES ?? 2000);
const TAPS = 10;
const DRAIN_MS = 1_200_000;

function spread(waits) {
  const sorted = waits.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, longest ${sorted.at(-1)} ms, n = ${sorted.length}`;
}

test('a week of offline work drains unaided, while the observer goes on recording', async ({ api, tabletOf }) => {
  // Taps made inside the page are no sign of life to the idle lock.
  await api('PUT', '/api/organization/settings', { idleLockMinutes: 720 });
  const tablet = await tabletOf('demo.observer');
  const arrived = await newObservations(api);
  await tablet.startWalk();
  tablet.network.set('down');
  console.log(`Tap to "saved" with little waiting: ${spread(await tablet.tapQuickly('Rub', TAPS))}`);
  await queueCopies(tablet, 'demo.observer', ENTRIES - 2 * TAPS);
  console.log(`Tap to "saved" with the week waiting: ${spread(await tablet.tapQuickly('Rub', TAPS))}`);
  await tablet.pending(ENTRIES);

  const started = performance.now();
  const seconds = () => Math.round((performance.now() - started) / 1000);
  const [draining, quarters] = [[], []];
  tablet.network.set('up');
  const sentAfterOneMoreTap = async () => {
    const sent = tablet.network.entries('up').length;
    if (sent > 0) draining.push(...(await tablet.tapQuickly('Wash', 1)));
    while (quarters.length < Math.floor((4 * sent) / ENTRIES)) quarters.push(seconds());
    return sent;
  };
  await expect.poll(sentAfterOneMoreTap, { timeout: DRAIN_MS, intervals: [5000] }).toBeGreaterThanOrEqual(ENTRIES);
  await tablet.synced(DRAIN_MS);
  console.log(`${ENTRIES} entries drained in ${seconds()} s; each quarter had been sent by ${quarters.join(', ')} s`);
  console.log(`Tap to "saved" meanwhile: ${spread(draining)}`);

  expect(await arrived()).toBe(ENTRIES + draining.length);
});
