import { readFile } from 'node:fs/promises';
import { wallClock } from '../src/domain/time/wall-time';
import { ADMINISTRATOR, setUpLink, test } from './support/empty-folder';
import { expect } from './support/fixtures';

test("goes from an empty folder to a new observer's first observation", async ({ server, tabletOf }) => {
  const tablet = await tabletOf(undefined, { firstVisit: true });
  const { page } = tablet;
  await tablet.button('Set up your organisation').click();
  await expect(page.getByRole('alert')).toContainText('Open the set-up link');

  await page.goto(setUpLink(server));
  await tablet.button('Set up your organisation').click();
  await page.getByLabel('Organisation name').fill('Elm Homes');
  await page.getByLabel('Your name').fill('Pat Lee');
  await page.getByLabel('Username').fill(ADMINISTRATOR.username);
  await page.getByLabel(/^Password/).fill(ADMINISTRATOR.password);
  await page.getByLabel('Confirm password').fill(ADMINISTRATOR.password);
  await page.getByLabel('Facility name').fill('Elm House');
  await page.getByRole('combobox', { name: 'Time zone' }).fill('Toronto');
  await page.getByRole('option', { name: 'America/Toronto' }).click();
  await page.getByLabel('Unit name').fill('First Floor');
  await page.getByRole('textbox', { name: 'Rooms and beds' }).fill('132–101, two beds');
  await tablet.button('Finish and sign in').click();
  await expect(page.getByText('“132–101” runs backwards')).toBeVisible();
  await page.getByRole('textbox', { name: 'Rooms and beds' }).fill('101–132, two beds');
  await expect(page.getByText('32 rooms, 64 beds')).toBeVisible();
  await expect(page.getByText('Save or print the key')).toBeVisible();
  const [saved] = await Promise.all([page.waitForEvent('download'), tablet.button('Save to a file').click()]);
  const [recoveryKey] = /^AGE-SECRET-KEY-1\w{58}$/m.exec(await readFile(await saved.path(), 'utf8'));
  await page.getByLabel('Last 6 characters').fill(recoveryKey.slice(-6).toLowerCase());
  await tablet.button('Finish and sign in').click();

  await tablet.landed();
  await tablet.synced();
  expect(page.url()).not.toContain('#');
  await tablet.open('Observe');
  await expect(tablet.button('First Floor')).toBeVisible();
  await expect(tablet.button('Start')).toBeVisible();

  await page.goto('/setup/backups');
  await expect(page.getByText(recoveryKey.slice(-6))).toBeVisible();
  const api = await server.api(ADMINISTRATOR.username, ADMINISTRATOR.password);
  const { keptAt } = (await api('GET', '/api/backups')).recoveryKey;
  await expect(page.getByRole('main')).toContainText(wallClock(keptAt, 'America/Toronto').time);

  await page.goto('/uam');
  await tablet.button('+ Add User').click();
  await page.getByRole('textbox', { name: 'Username', exact: true }).fill('robin');
  for (const label of [/^Password/, 'Confirm Password']) await page.getByLabel(label).fill('another long one');
  await tablet.button('Observer').click();
  await tablet.save();
  const username = await page
    .getByRole('main')
    .getByText(/^\S*robin$/)
    .first()
    .innerText();

  const observers = await tabletOf();
  await observers.signIn(username, 'another long one');
  for (const name of ['Start', 'Nurse', 'Before initial contact', 'Rub']) await observers.button(name).click();
  await tablet.open('Hand Hygiene');
  await expect(page.getByRole('region', { name: 'Compliance', exact: true })).toContainText('1 of 1 cleaned');

  await tablet.fromAccountMenu('Log Out');
  await expect(tablet.button('Sign in')).toBeVisible();
  await page.goto(setUpLink(server));
  await expect(page.getByText('that link no longer works')).toBeVisible();
  await server.stop();
  await expect(server.run('serve', '--demo')).rejects.toThrow('holds real data');
});

test('stays undecided over a restart, and then becomes the demo for good', async ({ server, tabletOf }) => {
  const firstLink = setUpLink(server);
  await server.stop();
  await server.start([]);
  expect(setUpLink(server)).not.toBe(firstLink);

  const tablet = await tabletOf();
  await tablet.button('Explore the demo').click();
  await tablet.button('Demo Observer (demo.observer)').click({ timeout: 150_000 });
  await expect(tablet.button('Start')).toBeVisible();

  await server.stop();
  await server.start([]);
  expect(server.greeting).toMatch(/holds the demo[^]*To set up a real organisation/);
});
