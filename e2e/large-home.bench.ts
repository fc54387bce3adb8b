import readWorkbook from 'read-excel-file/node';
import { expect, test } from './support/fixtures';
import { median } from './support/median';
import { timed } from './support/timed';

const [PEOPLE, CASES_EACH, ROUNDS] = [5000, 4, 5];
const SITES = ['ARO', 'BSI', 'SSI', 'Other'];

async function measure(tablet) {
  const { page } = tablet;
  const search = async (count) => {
    await page.getByRole('searchbox').fill(count ? 'needle' : '');
    await page.waitForFunction((one) => (document.querySelectorAll('tbody tr').length === 1) === one, count === 1);
  };
  const turn = async (name) => {
    const before = await page.locator('tbody').innerText();
    await tablet.button(name).click();
    await page.waitForFunction((text) => document.querySelector('tbody').innerText !== text, before);
  };
  const results = {};
  for (const [job, screen, act, undo] of [
    ['Search residents', 'Residents', () => search(1), () => search(0)],
    ['Filter cases', 'Infection Surveillance', () => search(1), () => search(0)],
    ['Next page of cases', 'Infection Surveillance', () => turn('next page'), () => turn('previous page')],
  ]) {
    await tablet.open(screen);
    await page.locator('tbody tr').nth(1).waitFor();
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push(await timed(page, act));
      await undo();
    }
    results[job] = [0, 1].map((at) => median(rounds.map((each) => each[at])));
  }
  return results;
}

test('searching, filtering and paging with 5,000 more residents and 20,000 more cases', async ({ api, tabletOf }) => {
  test.setTimeout(1_800_000);
  const onsetDate = new Date(Date.now() - 2 * 86_400_000).toISOString().slice(0, 10);
  async function add(number, lastName, cases) {
    const { id } = await api('POST', '/api/clients', {
      facId: 1,
      firstName: `Test${number}`,
      lastName,
      patientId: String(number),
    });
    for (const infectionSite of SITES.slice(0, cases))
      await api('POST', '/api/infection', { clientId: id, infectionSite, onsetDate });
  }
  await add(1, 'Needle', 1);
  const tablet = await tabletOf('demo.nurse');
  const small = await measure(tablet);

  tablet.network.set('down');
  for (let number = 2; number < PEOPLE + 2; number++) await add(number, `Hay${number % 997}`, CASES_EACH);
  tablet.network.set('up');
  const total = tablet.page.getByRole('heading', { name: /Total: 20,?0\d\d/ });
  await expect(total).toBeVisible({ timeout: 600_000 });
  await tablet.synced(600_000);
  tablet.network.set('down');
  for (const [job, large] of Object.entries(await measure(tablet))) {
    const [time, frame] = large.map(
      (ms, at) => `${small[job][at].toFixed(0)} to ${ms.toFixed(0)} ms (${(ms / small[job][at]).toFixed(1)} times)`,
    );
    console.log(`${job}: ${time}; longest frame ${frame}`);
  }

  await tablet.button('Export Data').click();
  tablet.page.setDefaultTimeout(300_000);
  let file;
  console.log(
    'Export, and its longest frame:',
    await timed(tablet.page, async () => (file = await tablet.download(tablet.button('Skip Password')))),
  );
  const rows = (await readWorkbook(file.bytes))[0].data.filter(([, lastName]) => lastName?.startsWith('Hay'));
  expect(rows).toHaveLength(PEOPLE * CASES_EACH);
});
