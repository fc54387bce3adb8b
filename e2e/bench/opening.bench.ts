import { join } from 'node:path';
import { expect, test } from '../support/fixtures';
import { Network } from '../support/network';
import { BenchTablet } from './bench-tablet';
import { dataSets } from './data-sets';
import { timeScreen } from './probes';
import { compare, medians } from './results';
import { serveCopy } from './served';

const SCREENS = {
  round: { path: '/round', title: "Today's Round" },
  register: { path: '/register', title: 'Register' },
  inbox: { path: '/inbox', title: 'Inbox' },
};

test('the register and the inbox open about as fast as the round', async ({ scratch }) => {
  const server = await serveCopy((await dataSets()).chain, scratch);
  const network = new Network(server);
  await network.start();
  const tablet = await new BenchTablet(join(scratch, 'tablet'), network).launch();
  await tablet.firstDownload();
  network.set('down');

  // Observe reads no resident, so each screen has to read all that it needs.
  const opening = (screen) => async () => {
    await tablet.coldStart(1, '/observe');
    await tablet.page.waitForTimeout(1000);
    return tablet.page.evaluate(timeScreen, screen);
  };
  const measures = Object.fromEntries(Object.entries(SCREENS).map(([name, screen]) => [name, opening(screen)]));
  let line = 10;
  for (const facility of ['Home 2', undefined]) {
    await tablet.coldStart(1, '/observe');
    await tablet.workAt(facility);
    const { round, ...others } = await medians(measures);
    await expect(tablet.place).toContainText(facility ?? 'All facilities');
    const place = facility ? 'one home of the chain' : 'the whole chain';
    for (const [name, took] of Object.entries(others))
      compare(++line, `Opening the ${name} of ${place}, against the round`, [took, round], 'at most', 1.5);
  }

  await tablet.close();
  for (const each of [network, server]) await each.stop();
});
