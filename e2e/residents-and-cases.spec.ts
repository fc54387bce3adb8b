import { expect, test } from './support/fixtures';

test('a nurse opens a case, is stopped from repeating it, resolves it with its precaution, and reopens it', async ({
  api,
  tabletOf,
}) => {
  const { id } = await api('POST', '/api/clients', {
    facId: 1,
    firstName: 'Tom',
    lastName: 'Testerly',
    patientId: '42',
  });
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  tablet.network.set('down');
  await tablet.fillCase({ person: 'Tom Testerly', site: 'Respiratory', precautions: ['Droplet'] });
  await tablet.button('Save').click();
  await expect(page.getByText('At least one Respiratory symptom is required.')).toBeVisible();
  await tablet.button('Fever').click();
  await tablet.save();

  await tablet.fillCase({ person: 'Tom Testerly', site: 'Respiratory', symptoms: ['Chills'] });
  await tablet.button('Save').click();
  await expect(page.getByText('Respiratory case already exists for Tom Testerly')).toBeVisible();
  await tablet.button('Cancel').click();

  const row = await tablet.rowOf('Tom Testerly');
  await row.getByRole('button', { name: 'Resolve' }).click();
  await expect(page.getByLabel('End Droplet now')).toBeChecked();
  await tablet.button('Resolved').click();
  await tablet.save('Confirm');
  await expect(page.getByText('No cases match')).toBeVisible();

  tablet.network.set('up');
  await tablet.synced();
  expect((await api('POST', '/api/infection/search', { lastName: 'Testerly' })).content).toMatchObject([
    { clientId: id, outcome: 'Resolved', precautions: [{ displayText: 'Droplet', state: 'ended' }] },
  ]);

  await tablet.visit(`/surveillance?sectionFilters=${JSON.stringify({ outcomes: [] })}`);
  await (await tablet.rowOf('Tom Testerly')).getByRole('button', { name: 'Unresolve' }).click();
  await expect(page.getByRole('dialog')).toContainText('Respiratory case of Tom Testerly');
  await tablet.save('Confirm');
  await expect(row.getByRole('button', { name: 'Resolve', exact: true })).toBeVisible();
});

test('filters live in the address, and the list offers open cases outside its dates', async ({ api, tabletOf }) => {
  const { id } = await api('POST', '/api/clients', {
    facId: 2,
    firstName: 'Ida',
    lastName: 'Longago',
    patientId: '43',
  });
  await api('POST', '/api/infection', { clientId: id, infectionSite: 'ARO', onsetDate: '2020-01-01' });
  const tablet = await tabletOf('demo.viewer');
  await tablet.open('Infection Surveillance');
  const { page } = tablet;
  await expect(tablet.button('+ New Case')).toBeDisabled();
  await tablet.button('More Filters').click();
  await page.getByRole('combobox', { name: 'Facility' }).click();
  await page.getByRole('option', { name: 'Example Harbour' }).click();
  await expect(tablet.place).toContainText('Example Harbour');
  await expect(page.getByText('1 open case lies outside these dates.')).toBeVisible();
  await tablet.button('Show all dates').click();

  await page.reload();
  const { totalElements } = await api('POST', '/api/infection/search', { facIds: [2], outcomes: ['Not Resolved'] });
  await expect(page.getByRole('heading', { name: `Case Detail - Total: ${totalElements}`, exact: true })).toBeVisible();
  await tablet.button('Reset All Filters').click();
  await expect(page).toHaveURL('/surveillance');
});
