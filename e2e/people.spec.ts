import { read, utils } from 'xlsx';
import { admit, expect, residentsNamed, test } from './support/fixtures';
import { actOn, listIn, rowsOf } from './support/rows';

test('a nurse admits, moves, vaccinates and discharges a resident with no network', async ({ api, tabletOf }) => {
  await api('POST', '/api/organization/units', {
    facId: 1,
    displayText: 'Annex',
    rooms: [
      { displayText: '9', beds: ['A', 'B'] },
      { displayText: '10', beds: ['A'] },
    ],
  });
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  const dialog = (name) => page.getByRole('dialog', { name, exact: true });
  tablet.network.set('down');

  await tablet.fillResident('Renée', 'Madeup', '900001');
  await tablet.choose('Unit', 'Annex');
  await tablet.choose('Room', '10');
  await page.getByLabel('Admission date').fill('01-03-2024');
  await page
    .getByLabel('Photo file')
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('not a photo') });
  await expect(page.getByText('This file is not an image that this device can read')).toBeVisible();
  for (const [born, field, message] of [
    ['31-02-1940', 'Date of birth', 'Use a real date, written DD-MM-YYYY'],
    ['01-02-2140', 'Date of birth', 'Date of birth cannot be in the future'],
    ['01021940', 'Patient ID', 'This Patient ID already exists'],
  ]) {
    await page.getByLabel('Date of birth').fill(born);
    await tablet.button('Save').click();
    await expect(page.getByLabel(field)).toHaveAccessibleDescription(message);
  }
  await page.getByLabel('Patient ID').fill('0077');
  await tablet.save();

  await tablet.button('Find a person').click();
  await page.getByRole('searchbox', { name: 'Name, ID or room', exact: true }).fill('renee annex');
  await dialog('Find a person').getByRole('button', { name: 'Renée Madeup' }).click();
  await tablet.tab('Location');
  await tablet.button('Move').click();
  await tablet.choose('Room', '9');
  await tablet.choose('Bed', 'B');
  await page.getByRole('textbox', { name: 'Date' }).fill('01-02-2024');
  await tablet.button('Save').click();
  await expect(page.getByText('Date cannot be before their admission')).toBeVisible();
  await page.getByRole('textbox', { name: 'Date' }).fill('11-03-2024');
  await tablet.button('Save').click();
  await expect(rowsOf(page.getByRole('dialog'), 'Moved')).toContainText('Annex 9-B');
  await tablet.save('Close');
  expect(page.url()).not.toContain('renee');

  await tablet.open('Vaccine Campaign');
  await tablet.choose('Vaccine being given', 'Influenza high-dose');
  const row = await tablet.rowOf('Renée Madeup');
  await row.getByRole('button', { name: 'Given' }).click();
  await expect(row).toContainText('Done');
  await row.getByRole('button', { name: 'Add dose' }).click();
  await expect(page.getByText('Renée Madeup already had a dose of Influenza this season')).toBeVisible();
  await tablet.save('Cancel');

  await tablet.open('Residents');
  const listed = await tablet.rowOf('Renée Madeup');
  await actOn(listed, 'Show details');
  await expect(listed).toContainText('01-02-1940');
  await tablet.button('Export Immunizations Data').click();
  const { bytes } = await tablet.download(tablet.button('Skip Password'));
  expect(utils.sheet_to_json(Object.values(read(bytes).Sheets)[0], { range: 1 })).toMatchObject([
    { ID: '0077', 'Vaccine Type': 'Influenza high-dose' },
  ]);
  await tablet.button('Actions for Renée Madeup').click();
  await page.getByRole('menuitem', { name: 'Discharge' }).click();
  await expect(page.getByText('Do you want to discharge Renée Madeup?')).toBeVisible();
  await page.getByRole('textbox', { name: 'Date' }).fill('21-03-2024');
  await tablet.save('Confirm');
  await tablet.pending(4);

  tablet.network.set('up');
  await tablet.synced();
  const [person] = await residentsNamed(api, 'Madeup');
  expect(person).toMatchObject({ status: 'D', patientId: '0077', dateOfBirth: '1940-02-01' });
  expect(
    await api('GET', `/api/census/resident-days?start=2024-01-01&end=2024-12-31&unitIds=${person.unitId}`),
  ).toMatchObject([{ month: 3, total: 20 }]);
  expect((await api('GET', `/api/immunization?clientId=${person.id}`)).totalElements).toBe(1);
});

test("a resident's note shows no limit until it reaches one", async ({ api, tabletOf }) => {
  await admit(api, 'Nora Madeup');
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  tablet.network.set('down');
  await tablet.open('Residents');
  await (await tablet.rowOf('Nora Madeup')).first().getByRole('button', { name: 'Nora Madeup' }).first().click();
  await tablet.tab('Notes');
  await tablet.button('New').click();
  await page.getByLabel('New note').fill('a'.repeat(10_001));
  await expect(page.getByText('10001/10000')).toBeVisible();
  await page.getByLabel('New note').fill('Prefers tea');
  await expect(page.getByText('/10000')).toBeHidden();
  await tablet.button('Save').click();
  await expect(page.getByLabel('New note')).toBeHidden();
  await expect(page.getByText('Prefers tea')).toBeVisible();
});

test('staff are hired on two units, moved and ended on earlier dates with no network', async ({ api, tabletOf }) => {
  const tablet = await tabletOf('demo.admin');
  const { page } = tablet;
  const spells = rowsOf(listIn(page, 'Employment'));
  tablet.network.set('down');
  await tablet.visit('/staff');
  await tablet.button('New Staff').click();
  await page.getByLabel('First name').fill('Aaa');
  await page.getByLabel('Last name').fill('Madeup');
  await page.getByRole('dialog').getByLabel('Staff ID').fill('E77');
  await page.getByRole('combobox', { name: 'Unit' }).click();
  for (const nth of [0, 1]) await page.getByRole('listbox').getByRole('option').nth(nth).click();
  await page.getByLabel('Last name').click();
  await tablet.choose('Position', 'Dietary');
  await tablet.choose('Provider', 'No');
  await tablet.choose('Category', 'Other contractor');
  await page.getByLabel('Hire date').fill('01-03-2024');
  await tablet.save();

  await tablet.button('Aaa Madeup').click();
  await expect(page.getByRole('region', { name: 'Work' })).toContainText('Dietary');
  await tablet.tab('Staff Info');
  await tablet.choose('Category', 'Employee');
  await page.getByLabel('Date of the change').fill('01-06-2024');
  await tablet.button('Save').click();
  await tablet.tab('Employment');
  await expect(spells.last()).toContainText(/01-03-2024.*31-05-2024.*Other contractor/);
  await spells.first().getByRole('button', { name: /^Edit/ }).click();
  await page.getByLabel('Last day').fill('01-05-2024');
  await tablet.button('Save').click();
  await expect(page.getByText('The last day cannot be before the first')).toBeVisible();
  await page.getByLabel('Last day').fill('30-09-2024');
  await tablet.button('Save').click();
  await expect(spells.first()).toContainText('30-09-2024');

  tablet.network.set('up');
  await tablet.synced();
  expect((await api('GET', '/api/clients?name=E77')).content).toMatchObject([
    { status: 'D', staffCategory: 'employee', unitIds: [1, 2] },
  ]);
});

test('offline, a resident opens on what is true now, and each line opens its record', async ({ api, tabletOf }) => {
  const { id: clientId } = await admit(api, 'Nora Nowak');
  const day = (ago) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10);
  const course = { clientId, dosage: '250 mg', frequency: 'Twice daily', route: 'Oral', provider: 'Prescriber A' };
  const result = { clientId, procedure: 'PCR', source: 'Stool', reason: 'Symptomatic', collectionDate: day(2) };
  for (const [path, body] of [
    ['/api/infection', { clientId, infectionSite: 'GI', symptomIds: [1], onsetDate: day(2) }],
    [`/api/clients/${clientId}/flags`, { kind: 'organism', organism: 'MRSA', startDate: day(9) }],
    ['/api/treatment/prescriptions', { ...course, medicationId: 'Ciprofloxacin', startDate: day(2), endDate: day(-4) }],
    ['/api/treatment/prescriptions', { ...course, medicationId: 'Cephalexin', startDate: day(9), endDate: day(3) }],
    ['/api/labs', { ...result, labId: 'N1', result: 'Pending' }],
    [
      '/api/immunization',
      {
        clientId,
        description: 'Pneumococcal',
        date: day(9),
        declined: true,
        declinedReason: 'Medical contraindication',
      },
    ],
  ])
    await api('POST', path, body);
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  const panel = (name) => page.getByRole('region', { name, exact: true });
  const top = page.getByRole('dialog').last();
  async function openNora() {
    await tablet.button('Find a person').click();
    await page.getByRole('searchbox', { name: 'Name, ID or room', exact: true }).fill('nowak');
    await top.getByRole('button', { name: 'Nora Nowak' }).click();
  }
  tablet.network.set('down');
  await openNora();

  await expect(panel('Precautions')).toContainText('None');
  await tablet.button('New Precaution').click();
  await tablet.button('Contact').click();
  await tablet.button('Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  for (const [name, line, opened] of [
    ['Precautions', 'Contact', 'Start'],
    ['Flags', 'MRSA', 'Edit Flag'],
    ['Open cases', 'GI', 'Diarrhea'],
    ['Treatments', 'Ciprofloxacin', 'Dosage'],
    ['Latest results', 'Pending', 'Lab Result'],
    ['Vaccines due', 'Medical contraindication', 'Edit Immunization'],
  ]) {
    const button = panel(name).getByRole('button', { name: line }).first();
    await expect(button).toBeInViewport({ ratio: 1 });
    await button.click();
    await expect(page.getByRole('dialog')).toHaveCount(2);
    await expect(top).toContainText(opened);
    await top
      .getByRole('button', { name: /^(Cancel|Close)$/ })
      .last()
      .click();
    await expect(page.getByRole('dialog')).toHaveCount(1);
  }
  await expect(panel('Treatments')).not.toContainText('Cephalexin');
  await expect(panel('Vaccines due').getByRole('button', { name: 'Influenza' })).toContainText('Due');
  const tops = await page.getByRole('tab').evaluateAll((tabs) => tabs.map((tab) => tab.offsetTop));
  expect(new Set(tops).size).toBe(1);
  await panel('Room').getByRole('button', { name: 'No bed' }).click();
  await expect(page.getByRole('tab', { name: 'Location' })).toHaveAttribute('aria-selected', 'true');
  await tablet.save('Close');

  tablet.network.set('up');
  await tablet.synced();
  await tablet.switchTo('demo.viewer');
  await tablet.synced();
  await openNora();
  await expect(panel('Precautions')).toContainText('Contact');
  await expect(top.getByRole('button', { name: /^New / })).toHaveCount(0);
});
