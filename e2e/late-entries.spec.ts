import { expect, test } from './support/fixtures';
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
  await expect(gone.getByRole('button')).toHaveText([/Lab result pending/]);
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
