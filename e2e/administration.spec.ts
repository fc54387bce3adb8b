import { codeAt } from '../tests/support/one-time-codes';
import { expect, observationCount, test } from './support/fixtures';
import { actOn, rowsOf } from './support/rows';

const databasesOn = (tablet) => tablet.page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));

test('deactivating a user erases them from a tablet at its next contact, and their unsent work waits for review', async ({
  api,
  tabletOf,
}) => {
  const [tablet, desk] = [await tabletOf('demo.observer'), await tabletOf('demo.admin')];
  const before = await observationCount(api);
  tablet.network.set('down');
  await tablet.startWalk();
  await tablet.tap('Rub', 2);
  await tablet.pending(2);

  await desk.page.goto('/uam');
  await actOn(rowsOf(desk.page, 'demo.observer'), 'Deactivate');
  await expect(desk.page.getByText('Are you sure you want to set demo.observer inactive?')).toBeVisible();
  await desk.button('Confirm').click();
  await expect(rowsOf(desk.page, 'demo.observer')).toContainText('Inactive');

  tablet.network.set('up');
  await expect.poll(() => databasesOn(tablet), { timeout: 90_000 }).toEqual(['wardlight']);
  await expect(tablet.page.getByRole('region', { name: 'On this device' })).toHaveCount(0);
  tablet.network.set('down');
  await tablet.signIn('demo.observer');
  await expect(tablet.page.getByRole('alert')).toContainText('needs a connection');
  expect(await observationCount(api)).toBe(before);

  await desk.page.goto('/devices');
  await expect(desk.page.getByRole('article', { name: 'Hand hygiene: Rub' })).toHaveCount(2);
  await desk.button('Accept these 2').click();
  await expect.poll(() => observationCount(api)).toBe(before + 2);
});

test('a revoked tablet hands in its work and erases itself while locked, and its offline activity reaches the trail', async ({
  api,
  tabletOf,
}) => {
  await api('POST', '/api/clients', { facId: 1, firstName: 'Tom', lastName: 'Testerly', patientId: '42' });
  const [tablet, desk] = [await tabletOf('demo.nurse'), await tabletOf('demo.admin')];
  tablet.network.set('down');
  await tablet.fillCase({ person: 'Tom Testerly', site: 'ARO' });
  await tablet.save();
  await tablet.open('Hand Hygiene');
  await tablet.download(tablet.button('Download Report'));
  await tablet.page.pdf();
  await tablet.fromAccountMenu('Lock');

  await desk.page.goto('/devices');
  await rowsOf(desk.page, 'Demo Nurse').getByRole('button', { name: 'Revoke' }).click();
  await desk.button('Revoke it').click();
  await expect(desk.page.getByText('Revoked', { exact: true })).toBeVisible();
  tablet.network.set('up');
  await expect
    .poll(async () => (await api('GET', '/api/devices')).map((device) => device.state), { timeout: 90_000 })
    .toContain('wiped');
  expect(await databasesOn(tablet)).toEqual(['wardlight']);
  await tablet.signIn('demo.nurse');
  await expect(tablet.page.getByRole('alert')).toContainText('This device has been revoked');

  await desk.page.reload();
  await expect(desk.page.getByRole('article', { name: 'New ARO case for Tom Testerly' })).toBeVisible();
  const outputs = await api('POST', '/api/audit/search', { username: 'demo.nurse', kind: 'output' });
  expect(outputs.content.map((row) => row.what)).toEqual(['Printed: /hh', 'Exported: Hand Hygiene Compliance (pdf)']);
  await desk.page.goto('/audit');
  await desk.page.getByRole('searchbox', { name: 'Search by person' }).fill('testerly');
  await expect(rowsOf(desk.page, /demo\.nurse · Tom Testerly\s*Viewed/).first()).toBeVisible();
  await desk.button('Export Data').click();
  expect((await desk.download(desk.button('Skip Password'))).name).toMatch(/^Audit Trail - .+ - .+\.xlsx$/);
});

test('a second factor is asked for, until the command line resets the password while the server runs', async ({
  server,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.observer');
  const { page } = tablet;
  await tablet.fromAccountMenu('Account Info');
  await tablet.button('Second factor').click();
  await tablet.button('Turn on').click();
  await page.getByLabel('Your password').fill('wardlight-demo');
  await tablet.button('Continue').click();
  const secret = (await page.getByText(/^([A-Z2-7]{4} ?){8}$/).innerText()).replaceAll(' ', '');
  await page.getByRole('textbox', { name: 'Code' }).fill(codeAt(secret, Date.now()));
  await tablet.button('Turn on').click();
  const recoveryCodes = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
  await expect(recoveryCodes).toHaveCount(10);
  // A passing notice would lie over the words that say what these are.
  expect(await page.locator('.passing-notice').count()).toBe(0);
  const { bytes } = await tablet.download(tablet.button('Save to a file'));
  expect(String(bytes)).toContain((await recoveryCodes.allInnerTexts()).join('\r\n'));
  await tablet.button('I have kept them').click();

  await tablet.fromAccountMenu('Log Out');
  await tablet.signIn('demo.observer');
  await page.getByLabel('Code').fill(codeAt(secret, Date.now() + 30_000));
  await tablet.button('Sign in').click();
  await tablet.synced();
  await tablet.fromAccountMenu('Log Out');

  const [, password] = /now: (\S+)/.exec(await server.run('reset-password', 'demo.observer'));
  await expect(server.api('demo.observer')).rejects.toThrow('sign-in-failed');
  await tablet.signIn('demo.observer', password);
  await expect(tablet.button('Start')).toBeVisible();
});

test('after a reset, a tablet that has heard of it no longer opens offline with the old password', async ({
  server,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.observer');
  await server.run('reset-password', 'demo.observer');
  await tablet.page.reload();
  await expect(tablet.page.getByText('Please sign in again')).toBeVisible();
  tablet.network.set('down');
  await tablet.signIn('demo.observer');
  await expect(tablet.page.getByRole('alert')).toContainText('Connect to the network to sign in again');
});
