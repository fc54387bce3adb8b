import { expect, observationCount, test } from './support/fixtures';

test('offline, an observer follows two workers through a reload, shows the unit its card, and audits PPE', async ({
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.observer');
  const { page } = tablet;
  const tap = async (...names) => {
    for (const name of names) await tablet.button(name).click();
  };
  const start = Date.now();
  tablet.network.set('down');
  await expect(page).toHaveURL('/observe');
  await tap('Cedar', 'Start');
  await expect(tablet.button('Rub')).toBeDisabled();
  await tap('Physician', 'Before aseptic procedure', 'Timer');
  await tablet.tab('Worker 2');
  await page.getByRole('switch', { name: 'Several at once' }).click();
  await tap('Nurse', 'Before initial contact', 'After body fluid exposure risk', 'Wash');
  await expect(tablet.walkFigure('Observed')).toHaveText('1');

  await page.reload();
  await expect(page.getByRole('tab', { name: /Worker 1.* s.*Physician/ })).toBeVisible();
  await tablet.tab('Worker 1');
  await tap('Missed', 'Finish walk');
  await expect(page.getByRole('region', { name: 'Feedback' })).toContainText(
    /cleaned 1 of 2 timesToo few to judge: 50\.0%.*n = 2\..*9\.5–90\.5%.*to work onBefore aseptic procedure/,
  );

  await tap('Done');
  await page.getByRole('link', { name: 'Audit PPE instead' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Observe PPE');
  await tap('Cedar', 'Start', 'Physician', 'Timer');
  await page.getByRole('group', { name: 'Gloves' }).getByRole('button', { name: 'Yes' }).click();
  await tap('Change unit', 'Birch', 'Start');
  await expect(page.getByRole('dialog')).toContainText(/An audit on .*Cedar is not saved/);
  await tap('Cancel', 'Cedar', 'Start');
  await expect(page.getByRole('button', { name: 'Yes', pressed: true })).toBeVisible();
  await tap('Change unit', 'Birch', 'Start', 'Discard it');
  await expect(tablet.button('Timer')).toBeVisible();
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(0);
  await tap('Dietary', 'Change unit', 'Cedar', 'Start', /^Move it to/);
  await page.getByRole('group', { name: 'Gown' }).getByRole('button', { name: 'Not Observed' }).click();
  await tap('Save audit');
  await expect(page.getByText('Answer at least one step')).toBeVisible();
  for (const [step, name] of [
    ['Hand hygiene', 'Rub'],
    ['Gown', 'Yes'],
    ['Eye protection', 'No'],
    ['Gloves', 'Not Observed'],
  ])
    await page.getByRole('group', { name: step }).getByRole('button', { name, exact: true }).click();
  await tap('Save audit');
  await expect(page.getByText('Saved: 67%, with 2 of 3 steps done')).toBeVisible();

  tablet.network.set('up');
  await tablet.synced();
  expect((await api('GET', `/api/hh/observations?start=${start}`)).content).toMatchObject([
    { workerType: 'Physician', status: 'missed', unitName: 'Cedar' },
    {
      workerType: 'Nurse',
      otherMoments: ['After body fluid exposure risk'],
      outcome: { outcome: 'Wash', seconds: null },
    },
  ]);
  expect(
    (await api('POST', '/api/ppe/audit/search', { filters: { recordedLocalDatetimeStart: start } })).records,
  ).toMatchObject([{ hcw: 'Dietary', unit: 'Cedar', yes: 2, no: 1 }]);
});

test('a short timed rub is incomplete, an untimed one complete, and Undo takes back the last', async ({
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.observer');
  const since = Date.now();
  await tablet.startWalk();
  // One task, so that no slow machine can stretch the rub to the fifteen seconds that count as complete.
  await tablet.page.evaluate(async () => {
    const tap = (text) =>
      [...document.querySelectorAll('button')].find((button) => button.textContent === text).click();
    tap('Timer');
    await Promise.resolve();
    tap('Rub');
  });
  await tablet.tap('Rub');
  await tablet.tap('Missed');
  await expect(tablet.page.getByText('Saved: Missed')).toBeVisible();
  await tablet.tap('Undo');
  await expect(tablet.walkFigure('Observed')).toHaveText('2');

  await expect.poll(() => observationCount(api, `start=${since}&active=false`)).toBe(1);
  expect((await api('GET', `/api/hh/observations?start=${since}`)).content).toMatchObject([
    { status: 'complete', outcome: { seconds: null }, observerName: 'Demo Observer', unitName: 'Birch' },
    { status: 'incomplete', outcome: { seconds: 0 } },
  ]);
});

test('it opens and saves while the network accepts requests and never answers', async ({ api, tabletOf }) => {
  const tablet = await tabletOf('demo.observer');
  const before = await observationCount(api);
  tablet.network.set('hang');
  await tablet.page.reload();
  await tablet.startWalk();
  await tablet.tap('Rub', 3);
  await expect(tablet.walkFigure('Observed')).toHaveText('3');
  await tablet.pending(3);

  tablet.network.set('up');
  await tablet.synced();
  expect(await observationCount(api)).toBe(before + 3);
});

test('the page sends by itself when there is no service worker', async ({ api, tabletOf }) => {
  const tablet = await tabletOf('demo.observer', { serviceWorkers: 'block', firstVisit: true });
  const before = await observationCount(api);
  await tablet.startWalk();
  await tablet.tap('Wash', 2);
  await expect.poll(() => observationCount(api)).toBe(before + 2);
});

test('every one of a burst of taps counts on a slow tablet, Undo too', async ({ tabletOf }) => {
  const tablet = await tabletOf('demo.observer');
  await tablet.startWalk();
  await tablet.tap('Rub');
  await expect(tablet.button('Undo')).toBeEnabled();
  await (await tablet.devtools()).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await tablet.page.evaluate(() => {
    for (const text of [...Array(20).fill('Rub'), ...Array(2).fill('Undo'), 'Missed']) {
      [...document.querySelectorAll('button')].find((button) => button.textContent === text).click();
    }
  });
  await expect(tablet.walkFigure('Not cleaned')).toHaveText('1');
  await expect(tablet.walkFigure('Observed')).toHaveText('20');
});

test('a walk counts nothing that its observer records elsewhere, and follows edits to its own', async ({
  server,
  tabletOf,
}) => {
  const [tablet, elsewhere] = [await tabletOf('demo.observer'), await server.api('demo.observer')];
  await tablet.startWalk();
  await tablet.tap('Rub', 2);
  await expect(tablet.walkFigure('Observed')).toHaveText('2');
  await tablet.synced();
  const [{ id, facId, unitId }] = (await elsewhere('GET', '/api/hh/observations?size=1')).content;
  const outcome = { outcome: 'Missed' };
  await elsewhere('POST', '/api/handhygiene/observations', [{ facId, unitId, workerType: 1, moment: 1, outcome }]);
  await elsewhere('PUT', `/api/handhygiene/observations/${id}`, {
    outcome,
    comments: 'Seen from the desk',
    collectionDate: Date.now() - 3_600_000,
  });

  await tablet.page.reload();
  await expect(tablet.walkFigure('Not cleaned')).toHaveText('1');
  await expect(tablet.walkFigure('Observed')).toHaveText('2');
  await tablet.tap('Comment');
  await tablet.page.getByLabel('Comments').fill('No gel');
  await tablet.save();
  await expect
    .poll(async () => (await elsewhere('GET', `/api/hh/observations?ids=${id}`)).content[0].comments)
    .toBe('Seen from the desk\nNo gel');
  await tablet.button('Finish walk').click();
  await expect(tablet.page.getByRole('region', { name: 'Feedback' })).toContainText('cleaned 1 of 2 times');
});
