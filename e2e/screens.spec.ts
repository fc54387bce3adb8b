import { screens } from '../src/app/screens';
import { setUpHome, test as withNothing } from './support/empty-folder';
import { expect, test } from './support/fixtures';
import { addresses, consoleErrorsOf, goTo, inspectInBothSchemes, inspectAtSizes, settled } from './support/tour';

const inRow = (page) => page.getByRole('main').locator('tbody tr, ul[aria-label] > li').getByRole('button').first();

/** An address, then what to press: a button's name, or a function that finds it. */
const dialogs = [
  ['/surveillance', '+ New Case'],
  ['/surveillance', 'Several Cases'],
  ['/surveillance', 'Resolve'],
  ['/surveillance', 'Delete'],
  ['/surveillance', 'Export Data'],
  ['/surveillance', 'More Filters'],
  ['/surveillance', inRow],
  ['/om', '+ New Outbreak'],
  ['/om/:outbreakId', 'Checklist'],
  ['/om/:outbreakId', 'Resolve'],
  ['/om/:outbreakId', 'Manage Infection Cases'],
  ['/labresults', '+ New Lab Result'],
  ['/labresults', 'Batch Lab Entry'],
  ['/labresults', 'Batch Lab Edit'],
  ['/stewardship', 'Time-out'],
  ['/hh', '+ New Observation'],
  ['/hh', /Edit the quota/],
  ['/ppe', '+ New Observation'],
  ['/ppe', 'PPE Information'],
  ['/clients', 'New Resident'],
  ['/clients', 'Batch Immunizations'],
  ['/clients', inRow],
  ['/staff', 'New Staff'],
  ['/campaign', 'Given'],
  ['/analysis/infection-rates', 'Manage Resident Days'],
  ['/analysis/days-of-therapy', 'Edit days of therapy'],
  ['/compliance', '+ New Action Plan'],
  ['/compliance/action-plan/:id', '+ Add Deficiency'],
  ['/uam', '+ Add User'],
  ['/uam', /Reset password of demo.nurse/],
  ['/setup/facilities', 'Add a facility'],
  ['/setup/facilities', 'Add rooms'],
  ['/setup/lists', 'Edit GI'],
  ['/setup/settings', 'Edit Hand hygiene'],
  ['/setup/integrations', 'Set up'],
  ['/setup/single-sign-on', 'Set up'],
  ['/setup/language-model', 'Set up'],
  ['/observe', 'Start'],
  ['/observe/ppe', 'Start'],
];

async function addressesOfRecords(api) {
  const first = async (path) => (await api('POST', path, {})).content[0].id;
  return {
    '/om/:outbreakId': `/om/${await first('/api/outbreak/search')}`,
    '/compliance/action-plan/:id': `/compliance/action-plan/${await first('/api/compliance/search')}`,
  };
}

async function offline(tablet, tour) {
  await tablet.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  tablet.network.set('down');
  const errors = consoleErrorsOf(tablet.page);
  await tablet.page.reload();
  await tablet.landed();
  await tour();
  expect(errors).toEqual([]);
}

const sizeOf = (width) => ({ width, height: { 390: 844, 820: 1180, 1180: 820, 1440: 900 }[width] });

/** A tour is checked in full at its first width, in both schemes, and for fit at the others. */
function tourAt([first, ...others]) {
  return {
    title: `light and dark, ${[first, ...others].join(', ')} wide`,
    looks: { viewport: sizeOf(first), reducedMotion: 'reduce' },
    check: async (page, name, set) => {
      await inspectInBothSchemes(page, name, `${set}-${first}`);
      await inspectAtSizes(page, name, others.map(sizeOf));
    },
  };
}

const visitAll = (tablet, list, check, set) =>
  offline(tablet, async () => {
    for (const address of list) {
      await goTo(tablet, address);
      await check(tablet.page, address, set);
    }
  });

test('the tour leaves out no screen', () => {
  const unvisited = screens.map(({ path }) => path).filter((path) => !addresses.includes(path));
  expect(unvisited).toEqual(['/om/:outbreakId', '/analysis/:slug', '/compliance/action-plan/:id']);
});

for (const { title, looks, check } of [[390], [820], [1180, 1440]].map(tourAt)) {
  test(`every screen opens offline, ${title}`, async ({ tabletOf, api }) => {
    const tablet = await tabletOf('demo.admin', looks);
    await visitAll(tablet, [...Object.values(await addressesOfRecords(api)), ...addresses], check, 'screens');
  });
}

for (const { title, looks, check } of [[820, 390, 1180, 1440]].map(tourAt)) {
  withNothing(`every screen of a new organisation opens offline, ${title}`, async ({ server, tabletOf }) => {
    const tablet = await setUpHome(server, tabletOf, looks);
    await tablet.page
      .getByRole('link', { name: 'Compliance', includeHidden: true })
      .first()
      .waitFor({ state: 'attached' });
    await visitAll(tablet, addresses, check, 'empty');
  });
}

for (const { title, looks, check } of [[390], [820, 1180, 1440]].map(tourAt)) {
  test(`every dialog opens, ${title}`, async ({ tabletOf, api }) => {
    test.slow();
    const tablet = await tabletOf('demo.admin', looks);
    const { page } = tablet;
    const ofRecords = await addressesOfRecords(api);
    for (const [address, press] of dialogs) {
      await goTo(tablet, ofRecords[address] ?? address);
      await settled(page);
      await (typeof press === 'function' ? press(page) : tablet.button(press).first()).click();
      const name = `${address} ${press.name ?? String(press)}`;
      await check(page, name, 'dialogs');
      for (const tab of (await page.getByRole('dialog').getByRole('tab').all()).slice(1)) {
        await tab.click();
        await check(page, `${name} ${await tab.innerText()}`, 'dialogs');
      }
      if (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog'), name).toHaveCount(0);
    }
  });
}
