import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { CLIENT, startProvider } from '../tests/support/identity-provider';
import { expect, observationCount, test as base } from './support/fixtures';

const people = {
  olive: { email: 'olive@home.test', email_verified: true },
  newcomer: { email: 'newcomer@home.test' },
  stranger: { email: 'stranger@home.test', email_verified: true },
};

const test = base.extend({
  tablet: async ({ tabletOf }, provide) => provide(await tabletOf()),

  /** Knows the tablet's address, and the demo's observer as "olive". */
  async provider({ server, tablet }, provide) {
    const database = new Sqlite(join(server.folder, 'wardlight.sqlite'));
    database.prepare("update accounts set email = ? where username = 'demo.observer'").run(people.olive.email);
    database.close();
    const provider = await startProvider({ appAddress: tablet.network.url, people });
    await provide(provider);
    provider.stop();
  },
});

async function signInAtProvider(tablet, login) {
  await tablet.page.getByLabel('Login').fill(login);
  await tablet.button('Next').click();
}

test('set up on screen, it signs in an account that exists, and nobody else', async ({ tablet, provider }) => {
  const { page } = tablet;
  await tablet.signIn('demo.admin');
  await tablet.landed();
  await tablet.button('Setup').click();
  await tablet.open('Single Sign-On');
  await expect(page.getByText(`${tablet.network.url}/token`)).toBeVisible();
  await tablet.button('Set up').click();
  await page.getByLabel('Name', { exact: true }).fill('Test ID');
  await page.getByLabel('Issuer').fill(provider.issuer);
  await page.getByLabel('Client ID').fill(CLIENT.clientId);
  await page.getByLabel('Client secret').fill(CLIENT.clientSecret);
  await tablet.save();
  await expect(page.getByRole('region', { name: 'Provider', exact: true })).toContainText(provider.issuer);
  await tablet.fromAccountMenu('Log Out');

  await test.step('a stranger is told so, and can log out of the provider', async () => {
    await tablet.button('Continue with Test ID').click();
    await signInAtProvider(tablet, 'stranger');
    await expect(page).toHaveURL('/invalid?idp_type=oidc');
    await tablet.button('Logout').click();
    await tablet.button('Sign out').click();
    await expect(page).toHaveURL('/login');
  });

  await test.step('a return that this tab did not ask for is refused', async () => {
    await page.goto('/token?code=made-up&state=made-up');
    await expect(page.getByRole('alert')).toHaveText('Single sign-on could not be completed. Please try again.');
  });

  await test.step('the observer gets in, with no Account Info and no token lying about', async () => {
    await tablet.button('Continue with Test ID').click();
    await signInAtProvider(tablet, 'olive');
    await expect(page).toHaveURL('/observe');
    await tablet.synced();
    await tablet.button('Account menu').click();
    await expect(page.getByRole('menuitem')).toHaveText([
      'Lock or switch user',
      'Set PIN',
      'Launcher',
      'Print',
      'Dark scheme',
      'Log Out',
    ]);
    const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
    expect(stored).not.toMatch(/eyJ|token/i);
    expect(tablet.network.log.map(({ url }) => url).join()).not.toMatch(/token(_hint)?=/);
    // The provider gets its own ID token back at logout, and no other.
    expect(provider.visited.join()).not.toMatch(/token=/);
  });

  await test.step('Log Out goes through the provider, and comes back to the password form', async () => {
    await page.getByRole('menuitem', { name: 'Log Out' }).click();
    await tablet.button('Sign out').click();
    await expect(page).toHaveURL('/login');
    await expect(page.getByLabel('Password')).toBeVisible();
  });

  await test.step('someone with no verified address links their account by its password', async () => {
    await tablet.button('Continue with Test ID').click();
    await signInAtProvider(tablet, 'newcomer');
    await expect(page.getByText('newcomer@home.test')).toBeVisible();
    await expect(page.getByRole('heading')).toHaveText('Link your Wardlight account');
    await page.getByLabel('Username').fill('demo.viewer');
    await page.getByLabel('Wardlight password').fill('wardlight-demo');
    await tablet.button('Link and sign in').click();
    await tablet.landed();
  });
});

test('it remembers the hint, loses nothing to a lock, and unlocks offline with a PIN', async ({
  api,
  tablet,
  provider,
}) => {
  const { network } = tablet;
  const fields = { label: 'Test ID', issuer: provider.issuer, appAddress: network.url, ...CLIENT };
  await api('PUT', '/api/organization/single-sign-on', fields);
  const countBefore = await observationCount(api);
  const hints = () =>
    provider.visited.filter((url) => url.pathname === '/auth').map((url) => url.searchParams.get('kc_idp_hint'));

  await test.step('a link with a hint goes straight to the provider, and so does the next visit', async () => {
    await tablet.page.goto('/?idp_hint=north');
    await signInAtProvider(tablet, 'olive');
    await tablet.synced();
    await tablet.close();
    await tablet.launch();
    await tablet.page.goto('/hh');
    await expect(tablet.page.getByLabel('Login')).toBeVisible();
    expect(hints()).toEqual(['north', 'north']);
    await signInAtProvider(tablet, 'olive');
    await expect(tablet.page).toHaveURL(/\/hh\b/);
    await tablet.synced();
  });

  await test.step('with no PIN it needs the provider again, which asks who it is', async () => {
    network.set('down');
    await tablet.startWalk();
    await tablet.tap('Rub', 3);
    await tablet.pending(3);
    await tablet.fromAccountMenu('Lock or switch user');
    await tablet.button(/Demo Observer/).click();
    await expect(tablet.page.getByRole('alert')).toContainText('Single sign-on needs a connection');

    // Only sign-in gets through, so what is on screen afterwards was kept on the device.
    network.set(({ url }) => (url.startsWith('/api/auth/sso') || url === '/api/sync/sealing-token' ? 'up' : 'down'));
    await tablet.button(/Demo Observer/).click();
    await signInAtProvider(tablet, 'olive');
    await expect(tablet.walkFigure('Observed')).toHaveText('3');
    await tablet.pending(3);
    network.set('up');
    await tablet.synced(60_000);
    expect(await observationCount(api)).toBe(countBefore + 3);
  });

  await test.step('the PIN on offer unlocks with no network', async () => {
    await tablet.open('Hand Hygiene');
    await tablet.button('Set PIN').click();
    await tablet.page.getByLabel('New PIN').fill('493817');
    await tablet.page.getByLabel('Repeat it').fill('493817');
    await tablet.save();
    await expect(tablet.button('Set PIN')).toHaveCount(0);
    network.set('down');
    await tablet.fromAccountMenu('Lock or switch user');
    await tablet.page.getByLabel('PIN').fill('493817');
    await tablet.button('Unlock').click();
    await expect(tablet.page.getByRole('heading', { level: 1 })).toHaveText('Hand Hygiene');
  });
});
