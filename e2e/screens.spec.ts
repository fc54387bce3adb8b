import { screens } from '../src/app/screens/features';
import { setUpHome, test as withNothing } from './support/empty-folder';
import { expect, test } from './support/fixtures';
import { rowsOf } from './support/rows';
import { addresses, consoleErrorsOf, goTo, inspectAtEverySize, settled, SIZES } from './support/tour';

const inRow = (page) => rowsOf(page.getByRole('main')).getByRole('button').first();

async function inRowMenu(page, item) {
  await page
    .getByRole('button', { name: /^Actions for/ })
    .last()
    .click();
  return page.getByRole('menuitem', { name: item });
}

async function ownAlerts(page) {
  await page.getByRole('button', { name: 'Account menu' }).click();
  return page.getByRole('menuitem', { name: 'Alerts' });
}

async function inTab(page, tab, name) {
  await page.getByRole('tab', { name: tab }).click();
  return page.getByRole('tabpanel').getByRole('button', { name }).first();
}

/** A headache points to no site, so its case has to ask for one. */
async function makingACase(page) {
  await page.getByRole('button', { name: 'Symptoms', exact: true }).last().click();
  for (const name of ['Headache', 'Save']) await page.getByRole('button', { name, exact: true }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  return page.getByRole('button', { name: 'Make a case…' }).last();
}

const addingContacts = (page) => inTab(page, 'Contacts', 'Add Contacts');
const aContact = (page) => inTab(page, 'Contacts', /Watch until/);
const logging = (page) => inTab(page, 'Log and Debrief', '+ New Entry');
const debriefing = (page) => inTab(page, 'Log and Debrief', 'Debrief');
const place = (page) => page.getByTestId('place');
const deleting = (page) => inRowMenu(page, 'Delete');
const leaving = (page) => inRowMenu(page, 'Transfer out');
const resetting = (page) => inRowMenu(page, 'Reset password');

/** An address, then what to press: a button's name, or a function that finds it. Last, any that open over it. */
const dialogs = [
  ['/surveillance', '+ New Case'],
  ['/surveillance', 'Several Cases'],
  ['/surveillance', 'Resolve'],
  ['/surveillance', deleting],
  ['/surveillance', 'Export Data'],
  ['/surveillance', 'More Filters'],
  ['/surveillance', inRow],
  ['/round', place],
  ['/shift', 'Symptoms'],
  ['/shift', makingACase],
  ['/inbox', 'Alert organisms'],
  ['/inbox', 'No action'],
  ['/om', '+ New Outbreak'],
  ['/om/:outbreakId', 'Checklist'],
  ['/om/:outbreakId', 'Resolve'],
  ['/om/:outbreakId', 'Manage Infection Cases'],
  ['/om/:outbreakId', addingContacts],
  ['/om/:outbreakId', aContact],
  ['/om/:outbreakId', logging],
  ['/om/:outbreakId', debriefing],
  ['/om/:outbreakId/antivirals', 'Enter orders'],
  ['/om/:outbreakId/antivirals', 'Change'],
  ['/om/:outbreakId/antivirals', 'Restart…'],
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
  ['/clients', leaving],
  ['/clients', inRow],
  ['/staff', 'New Staff'],
  ['/staff/off-work', '+ New Sick Call'],
  ['/staff/off-work', 'Details of Ines Quarrie', [/^Sick call: /, 'Symptoms Ended', 'Clear to Work', 'Open a Case']],
  ['/campaign', 'Given'],
  ['/analysis/infection-rates', 'Manage Resident Days'],
  ['/analysis/days-of-therapy', 'Edit days of therapy'],
  ['/shift/review', /^Sign off: /],
  ['/shift/review', /: Well/],
  ['/shift/review', 'Print a month'],
  ['/compliance', '+ New Action Plan'],
  ['/compliance/action-plan/:id', '+ Add Deficiency'],
  ['/uam', '+ Add User'],
  ['/uam', resetting],
  ['/setup/facilities', 'Add a facility'],
  ['/setup/facilities', 'Add rooms'],
  ['/setup/facilities', 'Change shifts'],
  ['/setup/lists', 'Edit GI'],
  ['/setup/settings', 'Edit Hand hygiene'],
  ['/setup/settings', 'Edit Rules'],
  ['/setup/integrations', 'Set up'],
  ['/setup/alerts', 'Edit'],
  ['/setup/alerts', 'Send a test'],
  ['/setup/alerts', ownAlerts],
  ['/setup/single-sign-on', 'Set up'],
  ['/setup/language-model', 'Set up'],
  ['/observe', 'Start'],
  ['/observe/ppe', 'Start'],
];

async function addressesOfRecords(api) {
  const first = async (path, filter = {}) => (await api('POST', path, filter)).content[0].id;
  return {
    '/om/:outbreakId': `/om/${await first('/api/outbreak/search')}`,
    '/om/:outbreakId/antivirals': `/om/${await first('/api/outbreak/search', { organisms: ['Influenza A'] })}/antivirals`,
    '/compliance/action-plan/:id': `/compliance/action-plan/${await first('/api/compliance/search')}`,
  };
}

/** What the demo lacks: prophylaxis that has run out, and a caller who is ill and has no case. */
async function addForDialogs(api, rosterAddress) {
  const outbreakId = rosterAddress.split('/')[2];
  const { rows, day } = await api('GET', `/api/outbreak/${outbreakId}/antivirals`);
  const { clientId, entry } = rows.findLast((row) => row.presence === 'here' && row.prophylaxis?.startDate < day);
  const ended = [{ clientId, entry: { ...entry, endDate: entry.startDate } }];
  await api('POST', '/api/antivirals/decisions', { outbreakId, rows: ended, from: { 'rows.0.entry': entry } });
  const job = { clientType: 'Staff', staffId: '9001', providerType: 'No', employeeType: 'Dietary' };
  const staff = await api('POST', '/api/clients', { ...job, facId: 1, firstName: 'Ines', lastName: 'Quarrie' });
  await api('POST', '/api/sick-calls', { clientId: staff.id, symptoms: ['cough'], onsetDate: day });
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

const [PHONE] = SIZES;
const looks = { viewport: PHONE, reducedMotion: 'reduce' };
const HOW = `light and dark, ${SIZES.map(({ width }) => width).join(', ')} wide`;

const visitAll = (tablet, list, set) =>
  offline(tablet, async () => {
    for (const address of list) {
      await goTo(tablet, address, PHONE);
      await inspectAtEverySize(tablet.page, address, set);
    }
  });

test('the tour leaves out no screen', () => {
  const unvisited = screens.map(({ path }) => path).filter((path) => !addresses.includes(path));
  expect(unvisited).toEqual([
    '/om/:outbreakId',
    '/om/:outbreakId/antivirals',
    '/analysis/:slug',
    '/compliance/action-plan/:id',
  ]);
});

test(`every screen opens offline, ${HOW}`, async ({ tabletOf, api }) => {
  test.slow();
  const tablet = await tabletOf('demo.admin', looks);
  await visitAll(tablet, [...Object.values(await addressesOfRecords(api)), ...addresses], 'screens');
});

withNothing(`every screen of a new organisation opens offline, ${HOW}`, async ({ server, tabletOf }) => {
  test.slow();
  const tablet = await setUpHome(server, tabletOf, looks);
  await tablet.page
    .getByRole('link', { name: 'Compliance', includeHidden: true })
    .first()
    .waitFor({ state: 'attached' });
  await visitAll(tablet, addresses, 'empty');
});

test(`every dialog opens, ${HOW}`, async ({ tabletOf, api, server }) => {
  test.slow();
  // Nobody in the demo has an email address, so nothing is sent.
  const { hostname: host, port, origin: appAddress } = new URL(server.url);
  const mailServer = { host, port: Number(port), sender: 'alerts@homes.example', appAddress };
  await api('PUT', '/api/organization/alerts/mail-server', mailServer);
  const ofRecords = await addressesOfRecords(api);
  await addForDialogs(api, ofRecords['/om/:outbreakId/antivirals']);
  const tablet = await tabletOf('demo.admin', looks);
  const { page } = tablet;
  const dialog = page.getByRole('dialog');
  let untouched;
  for (const [address, press, over = []] of dialogs) {
    if (address === untouched) await page.setViewportSize(PHONE);
    else await goTo(tablet, ofRecords[address] ?? address, PHONE);
    await settled(page);
    await (typeof press === 'function' ? await press(page) : tablet.button(press).first()).click();
    await settled(page);
    // What lies behind a dialog is checked with its screen.
    const part = (await dialog.count()) > 0 ? '[role=dialog]' : undefined;
    const name = `${address} ${press.name ?? String(press)}`;
    await inspectAtEverySize(page, name, 'dialogs', part);
    for (const tab of (await dialog.getByRole('tab').all()).slice(1)) {
      await page.setViewportSize(PHONE);
      await tab.click();
      await inspectAtEverySize(page, `${name} ${await tab.innerText()}`, 'dialogs', part);
    }
    const folds = dialog.getByRole('heading').getByRole('button', { expanded: false });
    if (await folds.count()) {
      await page.setViewportSize(PHONE);
      // By keyboard, since each tap would wait out the last one's cover.
      while (await folds.count()) await folds.last().press('Enter');
      await tablet.button('Edit Symptoms').click();
      await inspectAtEverySize(page, `${name} unfolded`, 'dialogs', part);
    }
    for (const button of over) {
      await page.setViewportSize(PHONE);
      await tablet.button(button).press('Enter');
      await expect(dialog).toHaveCount(2);
      await dialog.last().evaluate(({ dataset }) => void (dataset.onTop = ''));
      await inspectAtEverySize(page, `${address} ${button}`, 'dialogs', '[data-on-top]');
      await page.keyboard.press('Escape');
      await expect(dialog).toHaveCount(1);
    }
    if (await dialog.count()) await page.keyboard.press('Escape');
    await expect(dialog, name).toHaveCount(0);
    untouched = part && address;
  }
});
