import { read, utils, write } from 'xlsx';
import { searchWith } from '../src/ui/filters/address-filters';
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

test('offline, Infection Rates gives the catheter figures that the API does, and opens a case that disagrees', async ({
  api,
  tabletOf,
}) => {
  const [start, end] = [9, 2].map((ago) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10));
  const resident = { facId: 1, unitId: 1, firstName: 'Uma', lastName: 'Unflagged', patientId: '57142' };
  const { id: clientId } = await api('POST', '/api/clients', { ...resident, admissionDate: start });
  const { id: symptom } = (await api('GET', '/api/organization/reference')).symptoms.find(({ siteId }) => siteId === 3);
  const uti = { infectionSite: 'UTI', infectionType: 'With catheter', symptomIds: [symptom], onsetDate: end };
  await api('POST', '/api/infection', { clientId, ...uti });
  const served = await api('GET', `/api/census/device-days?facId=1&start=${start}&end=${end}`);

  const tablet = await tabletOf('demo.nurse');
  tablet.network.set('down');
  await tablet.visit(`/analysis/infection-rates${searchWith({ dates: { from: start, to: end } })}`);
  const section = tablet.page.getByRole('region', { name: 'Urinary Catheters' });
  const figure = (name) => section.getByRole('region', { name, exact: true });
  await expect(figure('Catheter days').getByText(String(served.catheterDays), { exact: true })).toBeVisible();
  await expect(figure('Catheter-associated UTI')).toContainText(served.rate.toFixed(2));
  await expect(section).toContainText(/leaves out \d+ UTIs? of the type "With catheter"/);
  await section.getByRole('button', { name: 'Uma Unflagged' }).click();
  await expect(tablet.page.getByRole('region', { name: 'Signs and Symptoms' })).toBeVisible();
});
