import readWorkbook from 'read-excel-file/node';
import { admit, expect, test } from './support/fixtures';
import { pdfText } from './support/pdf-text';
import { inspect } from './support/tour';

test('offline, a norovirus outbreak runs from the second case to the closing summary', async ({ api, tabletOf }) => {
  const unit = await api('POST', '/api/organization/units', { facId: 1, displayText: 'Willow', rooms: [] });
  for (const name of ['Nora One', 'Nora Two', 'Nora Three', 'Nora Four']) await admit(api, name, 1, unit.id);
  const tablet = await tabletOf('demo.admin');
  const { page } = tablet;
  tablet.network.set('down');

  const warning = page.getByRole('alert').filter({ hasText: 'Possible outbreak' });
  for (const person of ['Nora One', 'Nora Two']) {
    await expect(warning).toHaveCount(0);
    await tablet.fillCase({ person, site: 'GI', symptoms: ['Vomiting'] });
    await tablet.save();
  }
  await expect(warning).toContainText('2 GI cases on Willow');
  await warning.getByRole('button', { name: 'Declare outbreak' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('GI outbreak (Willow)');
  const cases = page
    .getByRole('table', { name: 'Counts' })
    .getByRole('row', { name: 'Cases' })
    .getByRole('cell')
    .last();
  await expect(cases).toHaveText('2');

  await tablet.button('Edit').click();
  await tablet.choose('Causative Organisms', 'Norovirus');
  await page.getByLabel('Case Number').fill('2251-14');
  await tablet.save();
  await tablet.button('Checklist').click();
  await page.getByRole('checkbox', { name: 'Collect specimens' }).check();
  await tablet.save();
  await tablet.tab('Line List');
  await expect(tablet.button('Mark as sent')).toBeDisabled();
  await tablet.download(tablet.button('PDF'));
  await tablet.button('Mark as sent').click();
  await expect(tablet.button('Mark as sent')).toBeDisabled();

  await tablet.tab('Cases');
  await tablet.button('Several Cases').click();
  for (const name of ['Nora Three', 'Nora Four']) {
    await page.getByRole('combobox', { name: 'Add an individual' }).fill(name);
    await page.getByRole('option', { name }).click();
    await page.getByRole('group', { name }).getByRole('button', { name: 'Diarrhea' }).click();
  }
  await tablet.save();
  await expect(cases).toHaveText('4');
  await page.getByRole('button', { name: 'Nora One', exact: true }).click();
  await expect(tablet.button('Change Infection Site')).toBeDisabled();
  await tablet.save('Close');
  await inspect(page, '/om with its cases', 'outbreak');

  await tablet.tab('Line List');
  await expect(page.getByText('2 cases have changed since')).toBeVisible();
  await tablet.button('Excel').click();
  const [residents] = await readWorkbook((await tablet.download(tablet.button('Skip Password'))).bytes);
  expect(residents.data.slice(2).map((row) => [row[0], row.at(-1)])).toEqual([
    ['R1', null],
    ['R2', null],
    ['R3', 'New'],
    ['R4', 'New'],
  ]);

  await tablet.button('Resolve').first().click();
  await expect(page.getByRole('dialog')).toContainText('This outbreak has 4 open cases');
  await tablet.save('Confirm');
  const text = await pdfText((await tablet.download(tablet.button('Closing Summary'))).bytes);
  expect(text).toMatch(/Outbreak Closing Summary.*2251-14.*Norovirus.*Resident attack rate/s);
  expect(text).not.toContain('Nora');

  tablet.network.set('up');
  await tablet.synced();
  const { content } = await api('POST', '/api/outbreak/search', { unitIds: [unit.id] });
  expect(content).toMatchObject([{ totalCases: 4, resolved: true, organism: ['Norovirus'] }]);
  expect(content[0].checklist.filter(({ checked }) => checked)).toMatchObject([
    { text: 'Collect specimens' },
    { repeat: 'lineList' },
  ]);
});
