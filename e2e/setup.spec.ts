import { expect, test } from './support/fixtures';

test('offers in forms what Setup adds, and not what it archives', async ({ api, tabletOf }) => {
  const tablet = await tabletOf('demo.admin');
  const { page } = tablet;
  const unit = (name) => page.getByRole('region', { name, exact: true });
  async function archiveUnit(name) {
    await unit(name).getByRole('button', { name: 'Edit unit' }).click();
    await page.getByRole('switch', { name: 'Archived' }).check();
    await tablet.button('Save').click();
  }

  await page.goto('/setup/facilities');
  await archiveUnit('Birch');
  await expect(page.getByRole('dialog')).toContainText(/Birch is occupied by \d+ residents/);
  await tablet.button('Cancel').click();
  for (const name of ['Willow', 'Aspen']) {
    await tablet.button('Add a unit').click();
    await page.getByLabel('Unit name').fill(name);
    await page.getByLabel('Rooms and beds').fill('401–403, two beds');
    await tablet.save();
    await expect(unit(name)).toContainText('3 rooms, 6 beds');
  }
  await archiveUnit('Aspen');
  await expect(unit('Aspen')).toContainText('Archived');
  await tablet.open('Observe');
  await expect(tablet.button('Willow')).toBeVisible();
  await expect(tablet.button('Aspen')).toHaveCount(0);

  await page.goto('/setup/lists?list=customSymptoms&of=1');
  await tablet.button('Add a custom symptom').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Bloating');
  await tablet.save();
  await page.goto('/setup/lists?list=precautionTypes');
  await tablet.button('Add a precaution').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Enhanced Barrier (wounds)');
  await tablet.save();
  await expect(page.getByRole('listitem').filter({ hasText: '(wounds)' })).toContainText('Counts as Enhanced Barrier');
  await api('POST', '/api/clients', { facId: 1, unitId: 1, firstName: 'Zora', lastName: 'Quill', patientId: '990001' });
  await tablet.fillCase({ person: 'Zora Quill', site: 'GI', symptoms: ['Bloating'] });
  await tablet.save();
  await expect(await tablet.rowOf('Zora Quill')).toContainText('Bloating');
});
