import { expect, test } from './support/fixtures';

test('a nurse adds a resident offline, corrects what is refused, and finds them without accents', async ({
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  tablet.network.set('down');
  await tablet.fillResident('Renée', 'Madeup', '900001');
  await page.getByLabel('Date of birth').fill('31-02-1940');
  await tablet.button('Save').click();
  await expect(page.getByLabel('Date of birth')).toHaveAccessibleDescription('Use a real date, written DD-MM-YYYY');
  await page.getByLabel('Date of birth').fill('01021940');
  await tablet.button('Save').click();
  await expect(page.getByLabel('Patient ID')).toHaveAccessibleDescription('This Patient ID already exists');
  await page.getByLabel('Patient ID').fill('0077');
  await tablet.save();

  await page.getByRole('searchbox').fill('renee made');
  await expect(page.getByRole('row', { name: 'Renée Madeup' })).toContainText('01-02-1940');
  await expect(page.getByRole('heading', { name: 'Total: 1', exact: true })).toBeVisible();
  expect(page.url()).not.toContain('renee');
  tablet.network.set('up');
  await tablet.synced();
  expect((await api('GET', '/api/clients?lastName=Madeup')).content).toMatchObject([
    { patientId: '0077', dateOfBirth: '1940-02-01' },
  ]);
});

test('a nurse opens a case, is stopped from repeating it, and resolves it with its precaution', async ({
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
  await expect(page.getByRole('alert')).toContainText('At least one Respiratory symptom is required.');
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
  const { page } = tablet;
  await expect(tablet.button('+ New Case')).toBeDisabled();
  await tablet.button('More Filters').click();
  await page.getByRole('combobox', { name: 'Facility' }).click();
  await page.getByRole('option', { name: 'Example Harbour' }).click();
  await expect(tablet.button('Example Harbour: remove filter')).toBeVisible();
  await expect(page.getByText('1 open case began outside these dates.')).toBeVisible();
  await tablet.button('Show all dates').click();

  await page.reload();
  const { totalElements } = await api('POST', '/api/infection/search', { facIds: [2], outcomes: ['Not Resolved'] });
  await expect(page.getByRole('heading', { name: `Case Detail - Total: ${totalElements}`, exact: true })).toBeVisible();
  await tablet.button('Reset All Filters').click();
  await expect(page).toHaveURL('/surveillance');
});
