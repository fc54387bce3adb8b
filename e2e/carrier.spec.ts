import { expect, test } from './support/fixtures';
import { pdfText } from './support/pdf-text';
import { inspectAtEverySize } from './support/tour';

test('offline, a carrier needs no case, their move warns, and they leave with a transfer sheet', async ({
  api,
  tabletOf,
}) => {
  test.slow();
  const rooms = [{ displayText: '9', beds: ['A', 'B'] }];
  const unit = await api('POST', '/api/organization/units', { facId: 1, displayText: 'Annex', rooms });
  async function admit(firstName, lastName, patientId, bedId, flag) {
    const { id } = await api('POST', '/api/clients', {
      facId: 1,
      unitId: unit.id,
      bedId,
      firstName,
      lastName,
      patientId,
    });
    await api('POST', `/api/clients/${id}/flags`, { startDate: '2026-01-05', ...flag });
    return id;
  }
  await admit('Rita', 'Roommate', '7101', unit.rooms[0].beds[0].id, { kind: 'catheter' });
  const id = await admit('Cora', 'Carrier', '7102', null, {
    kind: 'organism',
    organism: 'Klebsiella pneumoniae',
    resistance: ['carbapenemase'],
  });
  const tablet = await tabletOf('demo.nurse', { reducedMotion: 'reduce' });
  const { page } = tablet;
  const top = page.getByRole('dialog').last();
  const press = (name) => top.getByRole('button', { name, exact: true }).last().click();
  async function inspect(name) {
    await top.evaluate((dialog) => dialog.toggleAttribute('data-inspected'));
    await inspectAtEverySize(page, name, 'dialogs', '[data-inspected]');
    await top.evaluate((dialog) => dialog.toggleAttribute('data-inspected'));
    await page.setViewportSize({ width: 820, height: 1180 });
  }
  async function closeWith(name) {
    const count = await page.getByRole('dialog').count();
    await press(name);
    await expect(page.getByRole('dialog')).toHaveCount(count - 1);
  }
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  tablet.network.set('down');
  await tablet.button('Find a person').click();
  await page.getByRole('searchbox', { name: 'Name, ID or room', exact: true }).fill('cora carrier');
  await top.getByRole('button', { name: 'Cora Carrier' }).click();

  await press('New Precaution');
  await expect(top).toContainText('Suggested: Contact, a resistant organism');
  await press('Enhanced Barrier');
  await closeWith('Save');
  await press('Door sign');
  await expect(top).toContainText(/Enhanced Barrier precautions.*gown and gloves for close care/);
  await expect(top).not.toContainText(/Klebsiella|Cora/);
  await top.locator('.mantine-Modal-close').click();

  await press('New Treatment');
  await tablet.choose('Medication', 'Mupirocin');
  await tablet.choose('Frequency', 'Twice daily');
  await tablet.choose('Route', 'Topical');
  await top.getByRole('combobox', { name: 'Dosage' }).fill('A thin layer');
  await top.getByRole('combobox', { name: 'Provider' }).fill('Prescriber Z');
  await press('5 days');
  await closeWith('Save');

  await tablet.tab('Location');
  await press('Assign');
  await tablet.choose('Room', '9');
  await expect(top).toContainText(
    'Cora Carrier carries Klebsiella pneumoniae (Carbapenemase). Rita Roommate is not known to carry it, and is at higher risk: Catheter.',
  );
  await press('Save');
  await expect(top).toContainText('Read the warning about this room');
  await tablet.pending(2);
  await inspect('Bed warning');
  await top.getByRole('checkbox', { name: 'Go ahead with this bed' }).check();
  await closeWith('Save');

  await press('Start leave');
  await press('Transfer Sheet');
  await expect(top).toContainText('Mupirocin');
  await inspect('Transfer sheet');
  const { name, bytes } = await tablet.download(tablet.button('PDF to print'));
  expect(name).not.toContain('Cora');
  expect(await pdfText(bytes)).toMatch(/Cora Carrier.*Annex 9-B.*Enhanced Barrier.*Klebsiella.*Mupirocin.*Page 1 of 1/);
  await expect(page.getByRole('dialog')).toHaveCount(3);
  await closeWith('Close');
  await closeWith('Save');

  await press('Return');
  await expect(top).toContainText('Rita Roommate is not known to');
  await closeWith('Cancel');
  tablet.network.set('up');
  await tablet.synced();
  expect((await api('GET', `/api/precautions?clientId=${id}`)).content).toMatchObject([
    { displayText: 'Enhanced Barrier', infectionCase: null, client: { onLeave: true, location: 'Annex 9-B' } },
  ]);
});
