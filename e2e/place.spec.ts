import { admit, expect, test } from './support/fixtures';

const menuLink = ({ page }, name) => page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name });
const linkTo = (path, location) => `${path}?sectionFilters=${encodeURIComponent(JSON.stringify({ location }))}`;

test('the chosen place follows its user from screen to screen, and is not handed on', async ({ api, tabletOf }) => {
  const { unitId: seaview } = (await api('GET', '/api/clients?facIds=2&size=100')).content.find(({ location }) =>
    location?.startsWith('Seaview'),
  );
  await admit(api, 'Hal Harbourside', 2, seaview);
  const tablet = await tabletOf('demo.nurse');
  const { page, place } = tablet;
  await expect(page).toHaveURL('/round');
  await expect(place).toHaveText('Sample Pines All units');
  tablet.network.set('down');

  await tablet.workAt('Example Harbour', 'Seaview');
  await tablet.open('Residents');
  await expect(await tablet.rowOf('Harbourside')).toBeVisible();
  await tablet.button('New Resident').click();
  await expect(page.getByRole('combobox', { name: 'Facility' })).toHaveValue('Example Harbour');
  await tablet.save('Cancel');
  await tablet.open('Observe');
  await page.reload();
  await expect(tablet.button('Seaview')).toHaveAttribute('aria-pressed', 'true');

  await test.step("a page's filter changes it, and it changes the filter", async () => {
    await tablet.open('Hand Hygiene');
    await tablet.tap('More Filters');
    await tablet.choose('Unit', 'Lighthouse');
    await expect(place).toHaveText('Example Harbour Lighthouse');
    await tablet.workAt('Sample Pines', 'Cedar');
    await expect(page).toHaveURL(/\/hh\?/);
    await expect(page.getByRole('combobox', { name: 'Unit' })).toHaveValue('Cedar');
  });

  await test.step('a link opens as it was made, and a place that is not on offer is not kept', async () => {
    await tablet.visit(linkTo('/clients', { unitId: seaview }));
    await expect(place).toHaveText('Example Harbour Seaview');
    await tablet.visit(linkTo('/clients', { facilityId: 999 }));
    await expect(place).toContainText('Unknown facility');
    await tablet.open("Today's Round");
    await expect(place).toHaveText('Example Harbour Seaview');
  });

  await test.step('the next user has their own, even at an address that the last one left', async () => {
    await tablet.visit(linkTo('/clients', { unitId: seaview }));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Residents');
    tablet.network.set('up');
    await tablet.lock();
    await page.reload();
    await tablet.signIn('demo.viewer');
    await expect(place).toHaveText('Sample Pines All units');
    await tablet.switchTo('demo.nurse');
    await expect(place).toHaveText('Example Harbour Seaview');
  });
});

test("the dashboard opens on the outbreak, and the menu's counts are the screens' own", async ({ api, tabletOf }) => {
  const tablet = await tabletOf('demo.admin');
  const { page } = tablet;
  await expect(page).toHaveURL('/dashboard');
  const [outbreak] = (await api('POST', '/api/outbreak/search', { resolved: false })).content;
  const card = page.getByRole('main').locator(`a[href="/om/${outbreak.id}"]`);
  await expect(card).toContainText(
    `Day ${outbreak.daysInOutbreak} Respiratory outbreak (Maple) Confirmed Influenza A ${outbreak.totalCases} cases`,
  );
  await expect(card).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('link', { name: '2 lab reports to read' })).toBeInViewport({ ratio: 1 });
  await expect(menuLink(tablet, 'Outbreak Management')).toHaveAccessibleDescription('1 active outbreak');
  await expect(menuLink(tablet, 'Lab Results')).toHaveAccessibleDescription('2 lab reports to review');

  await tablet.workAt('Sample Pines', 'Birch');
  for (const screen of ["Today's Round", 'Outbreak Management', 'Dashboard']) {
    await tablet.open(screen);
    await expect(page.getByRole('link', { name: 'Elsewhere: Respiratory outbreak (Maple)' })).toBeVisible();
  }
  await api('POST', '/api/outbreak', {
    facId: 1,
    scope: 'Facility',
    typeValue: outbreak.siteId,
    declaredDate: outbreak.declaredDate,
  });
  await expect(page.getByRole('heading', { name: 'Respiratory outbreak (Sample Pines)' })).toBeInViewport();

  const birch = (await api('GET', '/api/round?facIds=1')).find(({ label }) => label === 'Birch');
  const tasks = birch.stops.flatMap((stop) => stop.tasks);
  await expect(menuLink(tablet, "Today's Round")).toHaveAccessibleDescription(
    `${tasks.filter(({ earlier }) => !earlier).length} tasks`,
  );
  const timeOuts = tasks.filter(({ kind }) => kind === 'timeOut').length;
  await expect(menuLink(tablet, 'Stewardship')).toHaveAccessibleDescription(new RegExp(`^${timeOuts} time-out`));
  await tablet.open('Stewardship');
  await expect(page.getByRole('region', { name: 'Time-outs due' })).toContainText(`Total: ${timeOuts}`);
});
