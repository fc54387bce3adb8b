import { join } from 'node:path';
import { RESTART_AFTER_MS } from '../../src/device/storage/lasting-query';
import { addDays } from '../../src/domain/time/calendar';
import { expect, test } from '../support/fixtures';
import { median } from '../support/median';
import { Network } from '../support/network';
import { scriptsLoadedBy } from '../support/scripts';
import { BenchTablet, PATIENCE } from './bench-tablet';
import { dataSets, recordsIn, today } from './data-sets';
import { servePeers } from './peers';
import { timePull, timeReport } from './probes';
import { budget, compare, medians } from './results';
import { serveCopy } from './served';

const FROM = addDays(today, -365);
const REPORT = `/hh?sectionFilters=${JSON.stringify({ location: {}, dates: { from: FROM, to: today } })}`;

/** A tap that meets the last one's sync takes several times as long, so a steady median needs many. */
async function tapping(tablet, condition) {
  tablet.network.set(condition);
  await tablet.page.evaluate(
    () => void (window.afterSaving = () => new Promise((resolve) => setTimeout(resolve, 250))),
  );
  const waits = await tablet.tapQuickly('Rub', 25);
  tablet.network.set('up');
  await tablet.synced();
  return median(waits);
}

async function pulling(tablet, counts) {
  const waits = [];
  while (waits.length < 7) {
    await tablet.page.waitForTimeout(200);
    const before = tablet.network.log.length;
    waits.push(await tablet.page.evaluate(timePull));
    counts.push(tablet.network.log.length - before);
  }
  return median(waits);
}

async function checkBudgets(tablet) {
  const { page } = tablet;
  await tablet.longestTask();
  await page.evaluate(timeReport, { path: REPORT });
  await expect(page.locator('[role=progressbar], [aria-busy=true]')).toHaveCount(0);
  await page.waitForTimeout(1000);
  budget('Longest task on the page, during the report', await tablet.longestTask(), 50, 'ms');
  budget('Memory of the page and its workers, with that report open', await tablet.memory(), 300, 'MB');
  await tablet.download(tablet.button('Download Report'));
  budget('Longest task on the page, during its export', await tablet.longestTask(), 50, 'ms');
}

/** Call it when the tablet has saved and sent an observation, and has been nowhere but Observe. */
async function checkScript({ page }) {
  const { size, sizeByThread } = await scriptsLoadedBy(page);
  budget('Gzipped script that Observe loads, with its worker', size, 300, 'kB');
  console.error(`With shared files counted once for each thread, it is ${Math.round(sizeByThread)} kB.`);
}

async function checkLeak(tablet) {
  async function heapAfter(taps) {
    await tablet.page.evaluate(() => void (window.afterSaving = undefined));
    await tablet.tapQuickly('Rub', taps);
    await tablet.synced(PATIENCE);
    await tablet.page.waitForTimeout(RESTART_AFTER_MS + 1000);
    return tablet.heap();
  }
  const [before, after] = [await heapAfter(200), await heapAfter(2000)];
  budget(
    "Growth of the page's objects and strings over 2,000 observations",
    (after.data - before.data) / 1000,
    100,
    'kB',
  );
  console.error(`The whole heap, with compiled code, grew by ${Math.round((after.all - before.all) / 1000)} kB.`);
}

test('the tablet', async ({ scratch }) => {
  const sets = await dataSets();
  const servers = { home: await serveCopy(sets.home, scratch), chain: await serveCopy(sets.chain, scratch) };
  const year = (await recordsIn(sets.chain)).filter(
    ({ type, record }) => type.kind === 'observation' && record.date >= FROM,
  );
  const files = {
    'home.json': (await recordsIn(sets.home)).map(({ record }) => record),
    'year.json': year.map(({ record }) => record),
  };
  const peers = await servePeers(scratch, files);
  console.error(
    `A home has ${files['home.json'].length} records, and a year of the chain ${year.length} observations.`,
  );
  const networks = [];
  async function newTablet(server, rate) {
    const network = server === peers ? peers : new Network(server);
    if (server !== peers) await networks[networks.push(network) - 1].start();
    return Object.assign(new BenchTablet(join(scratch, crypto.randomUUID()), network), { rate }).launch();
  }
  const peer = await newTablet(peers, 1);
  await peer.install('/');
  await peer.page.goto('/stores/stores.html');
  await peer.page.evaluate(() => window.fillDexie());

  for (const rate of process.env.BENCH_RATES?.split(',').map(Number) ?? [1, 4]) {
    const [options, kept, tasks] = [{ throttled: rate > 1 }, {}, []];
    const downloading = (name) => async () => {
      const took = await (kept[name] = await newTablet(servers[name], rate)).firstDownload();
      tasks.push(await kept[name].longestTask());
      await kept[name].close();
      return took;
    };
    async function storeInPouch() {
      const tablet = await newTablet(peers, rate);
      await tablet.page.goto('/stores/stores.html');
      return tablet.page.evaluate(() => window.storeInPouch()).finally(() => tablet.close());
    }
    const first = await medians({ pouch: storeInPouch, home: downloading('home'), chain: downloading('chain') });
    compare(1, 'PouchDB storing a home, against its first download', [first.pouch, first.home], 'at least', 5, options);
    compare(2, 'First download of the chain, against the home', [first.chain, first.home], 'at most', 11, options);
    if (rate === 1) budget('Longest task on the page, during a download', Math.max(...tasks), 50, 'ms');

    const { home, chain } = kept;
    chain.network.set('down');
    const [regroups, totals] = [[], []];
    const cold = await medians({
      async empty() {
        await peer.relaunch(rate);
        await peer.context.setOffline(true);
        await peer.page.waitForTimeout(500);
        await peer.page.goto('/');
        return peer.page.evaluate(() => window.usable);
      },
      async dexie() {
        await peer.context.setOffline(false);
        await peer.page.goto('/stores/stores.html');
        return peer.page.evaluate((from) => window.readDexie(from), FROM).finally(() => peer.close());
      },
      observe: () => chain.coldStart(rate, '/observe'),
      async report() {
        await chain.page.waitForTimeout(1000);
        const { ms, total } = await chain.page.evaluate(timeReport, { path: REPORT });
        totals.push(total);
        for (const groupBy of ['workerType', 'facility', 'observer']) {
          await expect(chain.page.locator('[role=progressbar], [aria-busy=true]')).toHaveCount(0);
          await chain.page.waitForTimeout(500 * rate);
          regroups.push((await chain.page.evaluate(timeReport, { groupBy })).ms);
        }
        await chain.close();
        return ms;
      },
    });
    expect(Math.min(...totals)).toBeGreaterThanOrEqual(year.length);
    compare(
      5,
      'Offline cold start to Observe on the chain, against an empty PWA',
      [cold.observe, cold.empty],
      'at most',
      2,
      options,
    );
    compare(
      6,
      "A year's report on the chain, cold, against Dexie reading its rows",
      [cold.report, cold.dexie],
      'at most',
      1,
      options,
    );
    compare(7, 'That report cold, against regrouping it', [cold.report, median(regroups)], 'at least', 5, options);
    if (rate === 1) {
      await chain.coldStart(rate, '/observe');
      await checkBudgets(chain);
    }

    for (const tablet of [home, chain]) {
      tablet.network.set('up');
      await tablet.coldStart(rate, '/observe');
      await tablet.synced();
      await tablet.startWalk();
    }
    const counts = [];
    const pulls = await medians({ home: () => pulling(home, []), chain: () => pulling(chain, counts) });
    compare(
      8,
      'A pull with nothing new, in one request: the chain against the home',
      [pulls.chain, pulls.home],
      'at most',
      1.2,
      { ...options, also: median(counts) === 1 },
    );
    const taps = await medians({
      up: () => tapping(home, 'up'),
      hanging: () => tapping(home, 'hang'),
      chain: () => tapping(chain, 'up'),
    });
    compare(
      3,
      'Tap to "saved" with the network hanging, against fine',
      [taps.hanging, taps.up],
      'at most',
      1.1,
      options,
    );
    compare(4, 'Tap to "saved" on the chain, against the home', [taps.chain, taps.up], 'at most', 1.2, options);
    if (rate === 1) await checkScript(chain);
    await chain.close();
    if (rate === 1 && !process.env.BENCH_ROUNDS) await checkLeak(home);
    await home.close();
  }
  for (const each of [...networks, peers, servers.home, servers.chain]) await each.stop();
});
