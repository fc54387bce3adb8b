import { expect, observationCount, test } from './support/fixtures';
import { median } from './support/median';
import { timed } from './support/timed';

const [OBSERVATIONS, AT_ONCE] = [50_000, 1000];
const GROUPINGS = ['HCW Type', 'Observer', 'Unit', 'Facility', 'Moment'];

/** The median time and longest frame of regrouping every observation. */
async function regroup({ page }) {
  await page.goto(`/hh?sectionFilters=${JSON.stringify({ dates: 'All dates', timeScale: 'month' })}`);
  await page.getByRole('figure', { name: 'Compliance by Moment' }).locator('svg').waitFor({ timeout: 300_000 });
  await expect(page.locator('[role=progressbar], [aria-busy=true]')).toHaveCount(0);
  const rounds = [];
  for (const grouping of GROUPINGS) {
    rounds.push(
      await timed(page, async () => {
        await page.getByLabel('Group by').selectOption(grouping);
        await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
      }),
    );
  }
  return [0, 1].map((at) => median(rounds.map((each) => each[at])));
}

test('regrouping with 50,000 more observations in the year', async ({ api, tabletOf }) => {
  const tablet = await tabletOf('demo.observer');
  const [before, small] = [await observationCount(api, 'facilityIds=1'), await regroup(tablet)];
  tablet.network.set('down');
  for (let first = 0; first < OBSERVATIONS; first += AT_ONCE) {
    const rows = Array.from({ length: AT_ONCE }, (_, at) => first + at).map((number) => ({
      facId: 1,
      unitId: 1 + (number % 3),
      workerType: 1 + (number % 8),
      moment: 1 + (number % 4),
      observerName: `Observer ${number % 7}`,
      collectionDate: Date.now() - number * 630_000,
      outcome: { outcome: number % 5 === 0 ? 'Missed' : 'Rub' },
    }));
    await api('POST', '/api/handhygiene/observations', rows);
  }
  tablet.network.set('up');
  await tablet.open('PPE');
  await tablet.page.reload();
  await tablet.synced(500_000);
  tablet.network.set('down');
  const large = await regroup(tablet);
  await expect(tablet.page.getByRole('region', { name: 'Observed' })).toContainText(String(before + OBSERVATIONS));
  for (const [at, what] of ['Regrouping', 'Longest frame'].entries())
    console.log(
      `${what}, from ${before}: ${small[at].toFixed(0)} to ${large[at].toFixed(0)} ms (${(large[at] / small[at]).toFixed(1)} times)`,
    );
});
