import { admit, casesOf, expect, test } from './support/fixtures';

/** Counts in the page, so that a tap which only gives a field the focus counts too. */
async function tapsFor(page, work) {
  await page.evaluate(() => {
    if (window.taps === undefined) addEventListener('pointerdown', () => (window.taps += 1), true);
    window.taps = 0;
  });
  await work();
  return page.evaluate(() => window.taps);
}

test('offline from the round, a case takes 8 taps, a rapid test 5 and resolving 3', async ({ api, tabletOf }) => {
  await admit(api, 'Gus Gastro', 1, 1);
  const tablet = await tabletOf('demo.nurse', { hasTouch: true });
  const { page } = tablet;
  const tap = (name) => tablet.button(name).tap();
  const stop = page.getByRole('listitem').filter({ hasText: 'Gus Gastro' });
  const openCase = () => stop.getByRole('button', { name: /^GI case/ }).tap();
  const dialog = page.getByRole('dialog', { name: 'Gus Gastro · GI' });
  tablet.network.set('down');
  await tablet.open("Today's Round");

  const opening = await tapsFor(page, async () => {
    await tap('+ New Case');
    await page.getByRole('combobox', { name: 'Individual' }).tap();
    await page.keyboard.type('Gastro');
    await page.getByRole('option', { name: 'Gus Gastro' }).tap();
    for (const name of ['GI', 'Diarrhea', 'Vomiting', 'Contact']) await tap(name);
    await expect(page.getByLabel('Onset date')).toBeInViewport();
    await tap('Save');
    await expect(stop).toContainText('Contact');
  });

  const testing = await tapsFor(page, async () => {
    await openCase();
    await tap('+ New Lab Result');
    await tap('COVID-19 Positive');
    await expect(
      page.getByText(/^COVID-19 Positive · Rapid antigen test · Nasal swab · Symptomatic · collected/),
    ).toBeInViewport();
    await expect(tablet.button('Influenza Negative')).toBeDisabled();
    await tap('Save');
    await expect(dialog.getByRole('list', { name: 'Linked labs' })).toContainText('Positive SARS-CoV-2');
  });

  await test.step('a notification is one tap, and half-ticked symptoms outlast a reload', async () => {
    const physician = dialog.getByRole('checkbox', { name: 'Physician Notified', exact: true });
    await physician.tap();
    await expect(physician).toContainText('by demo.nurse');
    await tap('Case Detail');
    await expect(dialog.getByLabel('Hospitalized On')).toBeVisible();
    await expect(dialog).not.toContainText(/staff/i);
    await tap('Edit Symptoms');
    await tap('Nausea');
    await tap('Close');
    await expect(page.getByText('Your changes under Signs and Symptoms have not been saved.')).toBeVisible();
    await page.reload();
    await expect(tablet.button('Nausea')).toHaveAttribute('aria-pressed', 'true');
    await tap('Update Symptoms');
    await expect(tablet.button('Update Symptoms')).toHaveCount(0);
    await tablet.save('Close');
  });

  const resolving = await tapsFor(page, async () => {
    await openCase();
    await tap('Resolve Infection Case');
    await expect(page.getByRole('button', { name: 'Resolved', pressed: true })).toBeInViewport();
    await expect(page.getByRole('checkbox', { name: 'End Contact now', checked: true })).toBeInViewport();
    await tap('Confirm');
    await expect(dialog.getByRole('list', { name: 'Linked precautions' })).toContainText('Contact ended');
  });
  expect({ opening, testing, resolving }).toEqual({ opening: 8, testing: 4, resolving: 3 });

  tablet.network.set('up');
  await tablet.synced();
  const today = new Date().toLocaleDateString('en-CA', { timeZone: 'America/Toronto' });
  expect(await casesOf(api, 'Gastro')).toMatchObject([
    {
      onsetDate: today,
      confirmed: false,
      symptoms: ['Diarrhea', 'Vomiting', 'Nausea'].map((displayText) => ({ displayText })),
      labRecords: [{ procedure: 'Rapid antigen test', result: 'Positive', organism: 'SARS-CoV-2', cultureDate: today }],
      notifications: [{ name: 'doctorNotified', by: 'demo.nurse' }],
      outcome: 'Resolved',
      resolutionDate: today,
      precautions: [{ displayText: 'Contact', state: 'ended' }],
    },
  ]);
});
