import { read, utils, write } from 'xlsx';
import { expect, test } from './support/fixtures';
import { pdfText } from './support/pdf-text';

test('offline, a lead goes from the round to a rate, its cases, its resident days and the committee report', async ({
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.admin');
  const { page } = tablet;
  tablet.network.set('down');

  await tablet.open("Today's Round");
  await expect(page.getByRole('heading', { name: 'Respiratory outbreak (Maple)' })).toBeVisible();
  await page.getByRole('checkbox', { name: 'Hold a review once it is over' }).click();
  await tablet.pending(1);
  await tablet
    .button(/^Respiratory case/)
    .first()
    .click();
  await expect(page.getByRole('region', { name: 'Signs and Symptoms' })).toBeVisible();
  await tablet.save('Close');

  await tablet.open('Analysis');
  await page.getByRole('link', { name: 'Infection Case Frequency' }).click();
  await page.getByLabel('Group by').selectOption('Individual Type');
  await page.getByLabel('Time scale').selectOption('Year');
  // The demo's two outbreaks had five staff cases between them.
  await page.getByRole('table', { name: 'Summary' }).getByTitle('List Staff, all').click();
  await expect(page.getByRole('heading', { name: 'Analysis Details - Total: 5' })).toBeVisible();
  await tablet.button('Export Data').click();
  const workbook = await tablet.download(tablet.button('Skip Password'));
  expect(workbook.name).toMatch(/^Infection Case Frequency - Sample Pines - [\d-]+ to [\d-]+\.xlsx$/);
  expect(read(workbook.bytes).SheetNames[0]).toMatch(/^Case Frequency SP \w+/);

  await tablet.open('Analysis');
  await page.getByRole('link', { name: 'Infection Rates' }).click();
  const days = page.getByRole('region', { name: 'Resident days', exact: true });
  await expect(days).toContainText('Unknown');
  await tablet.workAt();
  await tablet.button('Manage Resident Days').click();
  await tablet.button('Upload Days').click();
  const template = await tablet.download(tablet.button('Download Template'));
  const book = read(template.bytes);
  utils.sheet_add_aoa(
    book.Sheets[book.SheetNames[0]],
    Array.from({ length: 5 }, () => [100, 100, 100]),
    { origin: 'E3' },
  );
  const choose = (name, buffer) =>
    page.getByLabel('Resident days file').setInputFiles({ name, mimeType: 'application/zip', buffer });
  await choose('days.csv', Buffer.from('FacID,UnitID'));
  await expect(page.getByText('The file must be an .xlsx workbook.')).toBeVisible();
  await choose(template.name, write(book, { type: 'buffer', bookType: 'xlsx' }));
  await expect(page.getByRole('table', { name: 'Preview' }).getByRole('cell', { name: '100' })).toHaveCount(15);
  await tablet.button('Upload').click();
  await tablet.pending(2);
  await page.getByRole('switch', { name: 'Edit Table' }).click();
  const birch = page.getByRole('textbox', { name: /^Birch/ }).first();
  // An edit that starts from the figure before the upload would be a conflict.
  await expect(birch).toHaveValue('100');
  await birch.fill('600');
  await tablet.button('Confirm Changes').click();
  await expect(tablet.button('Confirm Changes')).toBeDisabled();
  await tablet.pending(3);
  await tablet.button('Close').last().click();
  await expect(days).toContainText('2,000');

  await tablet.open('Analysis');
  const report = await pdfText((await tablet.download(tablet.button('Download Report'))).bytes);
  expect(report).toMatch(/At a glance.*Infections by site.*Outbreaks.*Hand hygiene.*Antibiotic use.*Vaccine coverage/s);

  tablet.network.set('up');
  await tablet.synced();
  const served = await api('POST', '/api/treatment/resident-days/search', {});
  expect(served.reduce((sum, { total }) => sum + total, 0)).toBe(2000);
});
