import readWorkbook from 'read-excel-file/node';
import { multiplyCases } from './bench/many-cases';
import { expect, test } from './support/fixtures';
import { median } from './support/median';
import { timed } from './support/timed';

const [CASES, PEOPLE, ROUNDS] = [20_000, 5000, 7];
const CARDS = 'main ul[aria-label] > li';
const EVERY_CASE = `/surveillance?sectionFilters=${JSON.stringify({ outcomes: [], dates: 'All dates' })}`;
/** A brisk flick, in pixels a second. */
const SCROLL_SPEED = 3000;

/** Runs in the page. Scrolls at a steady speed, except while the list has run out, until this card is in sight. */
async function scrollToCard([cards, wanted, speed]) {
  const isInSight = () => document.querySelectorAll(cards)[wanted - 1]?.getBoundingClientRect().top < innerHeight;
  for (let last = performance.now(); !isInSight();) {
    await new Promise(requestAnimationFrame);
    const elapsed = performance.now() - last;
    last += elapsed;
    scrollBy(0, (speed * elapsed) / 1000);
  }
}

async function measure(tablet, lastName) {
  const { page } = tablet;
  const cardsReach = (side, count) =>
    page.waitForFunction(
      ([cards, fewer, limit]) => document.querySelectorAll(cards).length < limit === fewer,
      [CARDS, side === 'under', count],
    );
  const search = async (text) => {
    await page.getByRole('searchbox').fill(text);
    await cardsReach(text ? 'under' : 'at least', 30);
  };
  const jumpToEnd = async () => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await cardsReach('at least', 31);
  };
  const results = {};
  for (const [job, address, act] of [
    ['Scroll through 150 cases', EVERY_CASE, () => page.evaluate(scrollToCard, [CARDS, 150, SCROLL_SPEED])],
    ['Jump to the end, until more cases show', EVERY_CASE, jumpToEnd],
    ['Find cases by name', EVERY_CASE, () => search(lastName)],
    [
      'Find open cases by name',
      '/surveillance',
      () =>
        page
          .getByRole('searchbox')
          .fill('nobody')
          .then(() => cardsReach('under', 1)),
    ],
    ['Find a resident', '/clients', () => search(lastName)],
  ]) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      await tablet.visit('/sync');
      await expect(page.getByRole('searchbox')).toHaveCount(0);
      await tablet.visit(address);
      await cardsReach('at least', 5);
      await page.evaluate(() => scrollTo(0, 0));
      await page.waitForTimeout(1500);
      rounds.push(await timed(page, act));
    }
    results[job] = [0, 1].map((at) => median(rounds.map((each) => each[at])));
  }
  return results;
}

test('scrolling and filtering with 20,000 cases, against the demo', async ({ server, api, tabletOf }) => {
  test.setTimeout(1_800_000);
  const [{ lastName }] = (await api('POST', '/api/infection/search', { clientType: 'Client' })).content.map(
    ({ client }) => client,
  );
  const tablet = await tabletOf('demo.nurse');
  await tablet.workAt();
  tablet.network.set('down');
  const small = await measure(tablet, lastName);

  await server.stop();
  const counts = await multiplyCases(server.folder, CASES, PEOPLE);
  await server.start();
  await tablet.visit('/sync');
  tablet.network.set('up');
  await tablet.button('Sync now').click();
  await tablet.visit(EVERY_CASE);
  await tablet.synced(600_000);
  const total = tablet.page.getByRole('heading', { name: /Total: [12]\d{4}/ });
  await expect(total).toBeVisible({ timeout: 600_000 });
  tablet.network.set('down');
  console.log(`From ${counts.join(' to ')} cases`);
  for (const [job, large] of Object.entries(await measure(tablet, lastName))) {
    const [time, frame] = large.map(
      (ms, at) => `${small[job][at].toFixed(0)} to ${ms.toFixed(0)} ms (${(ms / small[job][at]).toFixed(2)} times)`,
    );
    console.log(`${job}: ${time}; longest frame ${frame}`);
  }

  await tablet.visit(EVERY_CASE);
  const listed = Number(/\d+/.exec(await total.innerText()));
  await tablet.button('Export Data').click();
  tablet.page.setDefaultTimeout(300_000);
  let file;
  console.log(
    'Export, and its longest frame:',
    await timed(tablet.page, async () => (file = await tablet.download(tablet.button('Skip Password')))),
  );
  // Below its caption and its headings.
  expect((await readWorkbook(file.bytes))[0].data.slice(2)).toHaveLength(listed);
});
