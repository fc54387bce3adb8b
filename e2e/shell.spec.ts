import { AxeBuilder } from '@axe-core/playwright';
import { findChromium } from '../.scripts/find-chromium.mjs';
import { expect, test } from './support/fixtures';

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
  await tablet.passLauncher();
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
  const tablet = await tabletOf('demo.observer', { executablePath: findChromium() });
  const devtools = await tablet.context.newCDPSession(tablet.page);
  expect((await devtools.send('Page.getAppManifest')).manifest).toMatchObject({
    name: 'Wardlight',
    display: 'kStandalone',
  });
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
});

for (const [colorScheme, width, tag] of [
  ['light', 820, '@slow'],
  ['dark', 390, []],
]) {
  test(
    `every screen opens offline, ${colorScheme} at ${width} wide, accessible and with no sideways scroll`,
    { tag },
    async ({ tabletOf }) => {
      const tablet = await tabletOf('demo.admin', {
        colorScheme,
        viewport: { width, height: 1180 },
        reducedMotion: 'reduce',
      });
      const { page } = tablet;
      tablet.network.set('down');
      const visits = [
        ['/dashboard'],
        ['/round'],
        ['/analysis'],
        ['/analysis/infection-rates', 'Manage Resident Days'],
        ['/surveillance'],
        ['/surveillance', '+ New Case'],
        ['/om', '+ New Outbreak'],
        ['/setup-outbreak'],
        ['/clients', 'More Filters'],
        // Last on its screen, because an open dialog comes back after a reload.
        ['/clients', 'New Resident'],
        ['/staff', 'Batch Immunizations'],
        ['/campaign'],
        ['/labresults', /New Lab Result/],
        ['/stewardship'],
        ['/hh'],
        ['/observe'],
        ['/observe', 'Start'],
        ['/observe/ppe', 'Start'],
        ['/ppe', /New Observation/],
        ['/compliance', '+ New Action Plan'],
        ['/analysis/infection-ai'],
        ['/license'],
        ['/launcher'],
        ['/help', 'Share a tablet'],
        ['/invalid'],
      ];
      for (const [path, button] of visits) {
        await page.goto(path);
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
        if (button) await tablet.button(button).click();
        await expect(page.locator('[role=progressbar], [aria-busy=true]')).toHaveCount(0);
        const { violations } = await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa', 'wcag22aa']).analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) =>
              nodes.map((node) => `${path} ${id} ${node.html} ${node.failureSummary}`),
            ),
          )
          .toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(width);
      }
    },
  );
}
