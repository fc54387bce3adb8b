import { findChromium } from '../.scripts/find-chromium.mjs';
import { presets } from '../src/domain/accounts/presets';
import { expect, test } from './support/fixtures';
import { PASSWORD } from './support/server';

const menuOf = (tablet) => tablet.page.getByRole('navigation', { name: 'Main' }).getByRole('link');

test('each role gets its own menu, and a wrong password gets a message', async ({ tabletOf }) => {
  const tablet = await tabletOf();
  await tablet.signIn('demo.observer', 'not the password');
  await expect(tablet.page.getByRole('alert')).toHaveText('The username or password is not correct.');
  await tablet.signIn('demo.observer');
  await expect(menuOf(tablet)).toHaveText(['Observe', 'Hand Hygiene', 'PPE']);
  await expect(tablet.page).toHaveURL('/observe');
  await tablet.page.goto('/clients');
  await expect(tablet.page.getByRole('heading', { name: 'No access' })).toBeVisible();

  await tablet.fromAccountMenu('Log Out');
  await tablet.signIn('demo.viewer');
  await tablet.landed();
  await expect(menuOf(tablet)).toHaveText([
    'Dashboard',
    'Infection Surveillance',
    'Outbreak Management',
    'Lab Results',
    'Stewardship',
    'Floor Map',
    'Hand Hygiene',
    'PPE',
    'Residents',
    'Vaccine Campaign',
    'Analysis',
  ]);
  await expect(tablet.button('Setup')).toHaveCount(0);
});

test('Chromium finds the app installable', async ({ tabletOf }) => {
  const tablet = await tabletOf('demo.observer', { executablePath: findChromium(), firstVisit: true });
  const devtools = await tablet.context.newCDPSession(tablet.page);
  expect((await devtools.send('Page.getAppManifest')).manifest).toMatchObject({
    name: 'Wardlight',
    display: 'kStandalone',
  });
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
});

test('a lead has Integrations in the main menu, and no Setup', async ({ api, tabletOf }) => {
  await api('POST', '/api/users', { username: 'lead', password: PASSWORD, facilities: [1], roles: presets.lead });
  const tablet = await tabletOf('demo.lead');
  await tablet.open('Integrations');
  await expect(tablet.page.getByRole('heading', { name: 'Messages to review' })).toBeVisible();
  await expect(tablet.button('Setup')).toHaveCount(0);
});
