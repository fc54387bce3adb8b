import { writeFile } from 'node:fs/promises';
import { adt, obx, oru } from '../tests/support/hl7';
import { dose, patient, startRecordsSystem } from '../tests/support/records-system';
import { admit, casesOf, expect, test } from './support/fixtures';
import { listIn, rowsOf } from './support/rows';

test('an administrator maps, imports and undoes a line list, and settles a lab message', async ({
  api,
  server,
  tabletOf,
}) => {
  await admit(api, 'Ada Lovell');
  const tablet = await tabletOf('demo.admin');
  const { page } = tablet;
  await tablet.button('Setup').click();
  await tablet.open('Import');
  await tablet.button('Cases').click();
  const buffer = Buffer.from('Who;Began;Site\nAda Lovell;01/02/2026;Tum\nBo Unknown;03/02/2026;GI');
  await page
    .getByLabel('Spreadsheet', { exact: true })
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
  const status = page.getByRole('region', { name: 'list.csv' });
  await expect(status).toContainText('No column was found for onsetDate');
  await page.getByLabel('Name', { exact: true }).selectOption('Who');
  await page.getByLabel('Onset date').selectOption('Began');
  await page.getByLabel('A date such as 01/02 means').selectOption('1 February');
  await page.getByLabel('Infection site: Tum').selectOption('GI');
  await expect(status).toContainText('Nothing is saved yet: 1 new, 1 rejected');
  expect(String((await tablet.download(tablet.button('Download rejected rows'))).bytes)).toContain('Bo Unknown');
  await status.getByRole('button', { name: 'Import' }).click();
  await expect(status).toContainText('Imported: 1 new');
  expect(await casesOf(api, 'Lovell')).toMatchObject([{ onsetDate: '2026-02-01', infectionSite: 'GI' }]);
  await tablet.button('Done').click();
  await tablet.button('Undo').click();
  await tablet.save('Confirm');
  await expect(listIn(page, 'Earlier imports')).toContainText('Undone');
  expect(await casesOf(api, 'Lovell')).toEqual([]);

  const file = `${server.folder}/feed.hl7`;
  await writeFile(
    file,
    [
      oru('F', '20260308', [obx('Bacteria identified', 'MRSA')], { 3: '99999' }),
      adt('A08', '20260301', {}, { 3: '88888' }),
    ].join('\n'),
  );
  expect(await server.run('import', 'hl7', file)).toContain('2 rejected');
  await tablet.open('Integrations');
  await tablet.button('Choose the person').first().click();
  await page.getByRole('combobox', { name: 'Individual' }).fill('Ada Lovell');
  await page.getByRole('option', { name: 'Ada Lovell' }).click();
  await tablet.save('Apply');
  await expect(tablet.button('Choose the person')).toHaveCount(1);
});

test('an import asks its questions together, shows what changes, and links to its records', async ({
  api,
  tabletOf,
}) => {
  await admit(api, 'Ada Lovell');
  const tablet = await tabletOf('demo.admin');
  const { page } = tablet;
  const status = page.getByRole('region', { name: 'list.csv' });
  async function choose(kind, text) {
    await page.goto('/setup/import');
    await tablet.button(kind).click();
    await page
      .getByLabel('Spreadsheet', { exact: true })
      .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  }
  async function importAndView(link) {
    await status.getByRole('button', { name: 'Import' }).click();
    await page.getByRole('link', { name: link }).click();
  }

  await choose('Cases', 'Name,Onset,Site\nAda Lovell,1/2,GI\nAda Lovell,3/4,Skin');
  await expect(status).toContainText(/has no year.*day first or month first/);
  await page.getByLabel('A date such as 01/02 means').selectOption('1 February');
  await page.getByLabel('Year').fill('2019');
  await expect(status).toContainText('2 new');
  await importAndView('View cases');
  await expect(rowsOf(page, 'Lovell')).toHaveCount(2);

  await choose('Cases', 'Name,Onset,Site,Date resolved\nAda Lovell,2019-02-01,GI,2019-02-05');
  await expect(listIn(page, 'Changes')).toContainText('Resolution date: (blank) → 5 Feb 2019');
  await importAndView('View cases');
  await expect(rowsOf(page, 'Lovell')).toHaveCount(1);

  const home = 'Sample Pines';
  for (const [kind, text, link, shown] of [
    ['Residents', `MRN,Name,Status,Facility\n991,Aaa Gone,Discharged,${home}`, 'View residents', 'Gone'],
    ['Staff', `Staff ID,Name,Status,Facility\nE991,Aaa Left,Inactive,${home}`, 'View staff', 'Left'],
    ['Lab results', 'Name,Collected,Organism\nAda Lovell,2019-02-02,E. coli', 'View lab results', 'Lovell'],
    ['Treatments', 'Name,Medication,Start,Days\nAda Lovell,Cephalexin,2019-02-02,3', 'View treatments', 'Cephalexin'],
    [
      'Immunizations',
      'Name,Vaccine,Date,Declined\nAda Lovell,Influenza,2019-02-02,Yes',
      'View immunizations',
      'Influenza',
    ],
    ['Hand hygiene', `Date,Action,Facility\n2019-02-02,Rub,${home}`, 'View observations', 'Not recorded'],
    [
      'Outbreaks',
      `declaredDate,resolvedDate,Site,Facility\n2019-02-02,2019-02-09,GI,${home}`,
      'View outbreaks',
      '09-02-2019',
    ],
  ]) {
    await choose(kind, text);
    await importAndView(link);
    await expect(rowsOf(page, shown).first()).toBeVisible();
  }
});

test('the sync buttons pull from the records system, and say how it went', async ({ api, tabletOf }) => {
  const system = await startRecordsSystem();
  const { patientId } = await admit(api, 'Ada Lovell');
  await api('PUT', '/api/integration/records-system', system.connection);
  await api('PUT', '/api/organization/settings', { recordsIntegrationEnabled: true });
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  await tablet.open('Residents');
  await (await tablet.rowOf('Lovell')).getByText('Lovell').click();
  await tablet.tab('Immunizations');
  await expect(page.getByText('Last sync: Never')).toBeVisible();
  await tablet.button('Sync Immunizations').click();
  await expect(page.getByText('Last sync: Patient not found')).toBeVisible();
  await system.put(patient('p1', patientId, 'Lovell'));
  await system.put(dose('d1', 'p1', '2025-10-01'));
  await tablet.button('Sync Immunizations').click();
  await expect(page.getByText('Last sync: Now')).toBeVisible();
  await expect(listIn(page, 'Immunizations')).toContainText('Influenza');
  await expect(tablet.button('Sync Immunizations')).toBeDisabled();
  await page.keyboard.press('Escape');

  await system.put(dose('d2', 'p1', '2024-10-01'));
  await page.goto('/analysis/immunization-rates');
  await tablet.button('Sync Immunizations').click();
  if (!(await page.getByRole('combobox', { name: 'Facility' }).inputValue()))
    await tablet.choose('Facility', 'Sample Pines');
  await tablet.save('Sync');
  await expect(page.getByText('Last sync: Now. 1 new')).toBeVisible();
  system.stop();
});
