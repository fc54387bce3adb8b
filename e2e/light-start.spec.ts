import { admit, expect, residentsNamed, test } from './support/fixtures';
import { forEntries, isEntry } from './support/network';
import { builtScripts, readScript, scriptsLoadedBy } from './support/scripts';

/** Words that only that part's code holds. */
const OFF_THE_PATH = {
  'the commands of cases': 'case.resolve',
  'the commands of people': 'person.create',
  'the commands of outbreaks': 'outbreak.declare',
  'the commands of PPE audits': 'ppe.update',
  'the sign-in page': 'Use my password instead',
  'signing in': '/api/auth/login',
  "the assistant's queries": 'charts.history',
  "the assistant's words": 'That would leave nothing to draw',
  'the organisms': 'Klebsiella',
  'the medications': 'itrofurantoin',
};

/** A tablet with no service worker, so that each script that a worker asks for is asked of the network. */
const WITH_NO_STORE = { firstVisit: true, serviceWorkers: 'block' };
const isHandlers = ({ url }) => url.startsWith('/assets/handlers-');
const refusedOf = (network, asked) => network.log.filter((each) => asked(each) && each.fate === 'down').length;

test('an observation is saved and sent with at most 400 kB of script', async ({ tabletOf }) => {
  const tablet = await tabletOf('demo.observer');
  await tablet.page.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective }) => reportError(new Error(violatedDirective)));
  });
  await tablet.page.goto('/observe');
  await tablet.startWalk();
  // Held back, so that the worker has to replay it.
  tablet.network.set('down');
  await tablet.tap('Rub');
  await tablet.pending(1);
  tablet.network.set('up');
  await tablet.synced();
  await expect(tablet.walkFigure('Observed')).toHaveText('1');

  const { paths, text, size, sizeByThread } = await scriptsLoadedBy(tablet.page);
  console.error(`${paths.length} scripts: ${size} kB gzipped, or ${sizeByThread} kB with each thread counted apart.`);
  for (const ofWorker of ['/api/sync/pull', 'observations.export']) expect(text.includes(ofWorker)).toBe(true);
  expect(size).toBeLessThanOrEqual(400);
  const everything = builtScripts();
  for (const [part, words] of Object.entries(OFF_THE_PATH))
    expect({ part, built: everything.includes(words), loaded: text.includes(words) }).toEqual({
      part,
      built: true,
      loaded: false,
    });
});

test('straight after a first visit, other areas load offline, and so does the lock screen', async ({
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.nurse', { firstVisit: true });
  tablet.network.set('down');
  await (await tablet.devtools()).send('Network.clearBrowserCache');
  await tablet.fillResident('Fern', 'Firstday', '8301');
  await tablet.save();
  await tablet.fillCase({ person: 'Fern Firstday', site: 'GI', symptoms: ['Diarrhea'] });
  await tablet.save();
  await expect(await tablet.rowOf('Firstday')).toBeVisible();

  await tablet.page.reload();
  await tablet.switchTo('demo.nurse');
  await tablet.pending(2);
  tablet.network.set('up');
  await tablet.synced();
  expect(await residentsNamed(api, 'Firstday')).toHaveLength(1);
});

async function signedInWithNoStore(tabletOf) {
  const tablet = await tabletOf(undefined, WITH_NO_STORE);
  await tablet.signIn('demo.nurse');
  await tablet.landed();
  await tablet.visit('/observe');
  await expect(tablet.button('Start')).toBeVisible();
  return tablet;
}

test('a screen that is being left takes no tap while the next one loads', async ({ tabletOf }) => {
  const tablet = await signedInWithNoStore(tabletOf);
  const { network, page } = tablet;
  const { x, y } = await tablet.button('Start').boundingBox();
  let release;
  network.set(({ url }) =>
    url.startsWith('/assets/observe-ppe-page-') ? new Promise((resolve) => (release = resolve)) : 'up',
  );
  await page.getByRole('link', { name: 'Audit PPE instead' }).click();
  await expect.poll(() => release).toBeDefined();
  await expect.soft(page.locator('main')).toHaveCSS('opacity', '0.5', { timeout: 15_000 });
  await page.mouse.click(x + 20, y + 20);
  release('up');

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Observe PPE');
  await page.getByRole('link', { name: 'Hand hygiene instead' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Observe');
});

test('a query whose code failed to load is asked of a new worker', async ({ tabletOf }) => {
  const tablet = await signedInWithNoStore(tabletOf);
  const { network, page } = tablet;
  const started = [];
  page.on('worker', (worker) => started.push(worker));

  await test.step('at once, if that helps', async () => {
    network.set((request) => (isHandlers(request) && started.length === 0 ? 'down' : 'up'));
    await tablet.open('Vaccine Campaign');
    await expect(tablet.button('Given').first()).toBeVisible();
    expect(refusedOf(network, isHandlers)).toBeGreaterThan(0);
    expect(started).toHaveLength(1);
  });

  await test.step('and otherwise when the user tries again', async () => {
    network.set((request) => (isHandlers(request) ? 'down' : 'up'));
    await tablet.open('Floor Map');
    await expect(page.getByText('Part of Wardlight could not be loaded')).toBeVisible();
    network.set('up');
    await tablet.button('Retry').click();
    await expect(page.getByRole('main').getByRole('group', { name: /^Bed / }).first()).toBeVisible();
  });
});

test('a replay whose code failed to load is done by a new worker, and needs no attention', async ({
  api,
  tabletOf,
}) => {
  const tablet = await signedInWithNoStore(tabletOf);
  const { network, page } = tablet;
  network.set(forEntries('down'));
  await tablet.fillResident('Rhea', 'Replayed', '8302');
  await tablet.save();
  await tablet.open('Observe');

  const devtools = await tablet.devtools();
  await devtools.send('Network.clearBrowserCache');
  const isOfPeople = (request) => isHandlers(request) && readScript(request.url).includes('createPerson');
  network.set((request) => (isEntry(request) || isOfPeople(request) ? 'down' : 'up'));
  await page.reload();
  await admit(api, 'Nina Newcomer');
  await expect(tablet.status).toHaveAttribute('data-state', 'failed');
  await expect.poll(() => refusedOf(network, isOfPeople)).toBeGreaterThan(1);

  network.set(forEntries('down'));
  await expect(tablet.status).toHaveAttribute('data-state', 'sending');
  await tablet.open('Residents');
  for (const name of ['Replayed', 'Newcomer']) await expect(await tablet.rowOf(name)).toBeVisible();
});

test('a data worker that could not be fetched is started again', async ({ tabletOf }) => {
  const tablet = await tabletOf(undefined, WITH_NO_STORE);
  const isWorker = ({ url }) => url.startsWith('/assets/data-');
  tablet.network.set((request) => (isWorker(request) ? 'down' : 'up'));
  await tablet.signIn('demo.observer');
  await expect.poll(() => refusedOf(tablet.network, isWorker)).toBeGreaterThan(0);
  tablet.network.set('up');
  await expect(tablet.button('Start')).toBeVisible();
});
