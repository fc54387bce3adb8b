import { admit, expect, test } from './support/fixtures';
import { actOn } from './support/rows';
import { inspect } from './support/tour';

const daysAgo = (days) =>
  new Date(Date.now() - days * 86_400_000).toLocaleDateString('en-CA', { timeZone: 'America/Toronto' });
const typed = (date) => date.split('-').toReversed().join('-');

test('offline, a case and a death are entered late, and every day that is counted was spent in the home', async ({
  api,
  tabletOf,
}) => {
  const { id } = await api('POST', '/api/clients', {
    facId: 1,
    unitId: 1,
    firstName: 'Renée',
    lastName: 'Madeup',
    patientId: '77',
    admissionDate: daysAgo(60),
  });
  const [onset, died] = [daysAgo(15), daysAgo(10)];
  await api('POST', '/api/treatment/prescriptions', {
    clientId: id,
    medicationId: 'Amoxicillin',
    startDate: daysAgo(12),
    endDate: daysAgo(3),
    brief: true,
  });
  await api('POST', '/api/labs', {
    clientId: id,
    labId: 'L1',
    collectionDate: daysAgo(11),
    procedure: 'PCR',
    source: 'Stool',
    reason: 'Symptomatic',
    result: 'Pending',
  });
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  tablet.network.set('down');

  await tablet.fillCase({ person: 'Renée Madeup', site: 'GI', symptoms: ['Diarrhea'], precautions: ['Contact'] });
  await page.getByRole('textbox', { name: 'Onset date' }).fill(typed(onset));
  await expect(page.getByLabel('Start date')).toHaveValue(typed(onset));
  await tablet.save();

  await tablet.open('Residents');
  await tablet.rowOf('Renée Madeup');
  await tablet.button('Actions for Renée Madeup').click();
  await page.getByRole('menuitem', { name: 'Record death' }).click();
  await page.getByRole('textbox', { name: 'Date' }).fill(typed(died));
  for (const label of [
    'Resolve the GI case as Deceased',
    `End Amoxicillin on ${typed(died)}`,
    `End Contact on ${typed(died)}`,
  ])
    await expect(page.getByLabel(label)).toBeChecked();
  await inspect(page, '/record-death', 'late-entries');
  await tablet.save('Confirm');

  await tablet.visit('/round');
  const gone = page.getByRole('region', { name: 'No longer here' }).getByRole('listitem').filter({ hasText: 'Madeup' });
  await expect(gone.getByRole('button')).toHaveText([/Renée Madeup/, /Lab result pending/]);
  await inspect(page, '/round', 'late-entries');

  tablet.network.set('up');
  const caseOf = async () => (await api('POST', '/api/infection/search', { clientId: id })).content[0];
  await expect.poll(caseOf).toMatchObject({ outcome: 'Deceased', resolutionDate: died });
  expect((await api('GET', `/api/precautions?clientId=${id}`)).content).toMatchObject([
    { isolationDays: 6, lastDay: died },
  ]);
  expect((await api('GET', `/api/treatment/prescriptions?clientId=${id}`)).content).toMatchObject([
    { days: 3, endDate: died },
  ]);
});

test('a slip on Negative costs no culture, and a case of the wrong resident leaves no isolation days', async ({
  api,
  tabletOf,
}) => {
  const { id } = await admit(api, 'Renée Madeup');
  const onset = daysAgo(5);
  const precautions = [{ precautionId: 1, startDate: `${onset}T15:00:00Z` }];
  await api('POST', '/api/infection', {
    clientId: id,
    infectionSite: 'GI',
    symptomIds: [1],
    onsetDate: onset,
    precautions,
  });
  await api('POST', '/api/labs', {
    clientId: id,
    labId: 'L1',
    collectionDate: onset,
    cultureDate: daysAgo(3),
    procedure: 'Culture and sensitivity',
    source: 'Urine, midstream',
    reason: 'Symptomatic',
    result: 'Positive',
    organism: 'Escherichia coli',
    colonyCount: 900,
  });
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;

  await tablet.open('Lab Results');
  // It starts on the current month, which may be under three days old.
  await tablet.button(/: Current month$/).click();
  await tablet.button('Last 7 Days').click();
  await (await tablet.rowOf('Renée Madeup')).getByRole('button').first().click();
  const form = page.getByRole('dialog');
  const chooseResult = async (name) => {
    await form.getByRole('combobox', { name: 'Result' }).click();
    await page.getByRole('option', { name, exact: true }).click();
  };
  await chooseResult('Negative');
  await expect(form.getByLabel('Colony count')).toHaveCount(0);
  await page.reload();
  await expect(form.getByRole('combobox', { name: 'Result' })).toHaveValue('Negative');
  await chooseResult('Positive');
  await expect(form.getByLabel('Colony count')).toHaveValue('900');
  await expect(form.getByRole('combobox', { name: 'Organism' })).toHaveValue('Escherichia coli');
  await tablet.save('Cancel');

  await tablet.open('Infection Surveillance');
  await actOn(await tablet.rowOf('Renée Madeup'), 'Delete');
  await inspect(page, '/delete-case', 'late-entries');
  await tablet.button('No: count no days').click();
  await tablet.save('Confirm');
  const days = async () => (await api('GET', `/api/precautions?clientId=${id}`)).content[0].isolationDays;
  await expect.poll(days).toBe(0);
});

test('offline, a discharge that is moved earlier asks about the course that was still running then', async ({
  api,
  tabletOf,
}) => {
  const resident = { facId: 1, unitId: 1, firstName: 'Renée', lastName: 'Madeup', patientId: '77' };
  const { id } = await api('POST', '/api/clients', { ...resident, admissionDate: daysAgo(60) });
  const course = { clientId: id, medicationId: 'Amoxicillin', startDate: daysAgo(20), endDate: daysAgo(14) };
  await api('POST', '/api/treatment/prescriptions', { ...course, brief: true });
  await api('POST', `/api/clients/${id}/stays`, { kind: 'discharge', date: daysAgo(10) });
  await api('POST', `/api/clients/${id}/stays`, { kind: 'admit', date: daysAgo(5), unitId: 1 });
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  tablet.network.set('down');

  await tablet.open('Residents');
  await (await tablet.rowOf('Renée Madeup')).getByRole('button').first().click();
  await tablet.tab('Location');
  await tablet.button(`Edit Discharged ${typed(daysAgo(10))}`).click();
  await page.getByRole('textbox', { name: 'Date' }).fill(typed(daysAgo(17)));
  await expect(page.getByLabel(`End Amoxicillin on ${typed(daysAgo(17))}`)).toBeChecked();
  await tablet.button('Save').click();
  await expect(page.getByText('Stay corrected')).toBeVisible();

  tablet.network.set('up');
  await expect
    .poll(async () => (await api('GET', `/api/treatment/prescriptions?clientId=${id}`)).content)
    .toMatchObject([{ days: 4, endDate: daysAgo(17) }]);
});
