import { casesOf, expect, newObservations, residentsNamed, test } from './support/fixtures';
import { keysOf } from './support/keys';
import { PASSWORD } from './support/server';

test('the ward tasks need only a keyboard', async ({ api, tabletOf }) => {
  const tablet = await tabletOf(null, { reducedMotion: 'reduce' });
  const [{ page }, keys, added] = [tablet, keysOf(tablet), await newObservations(api)];
  await keys.type(page.getByLabel('Username'), 'demo.nurse');
  await keys.type(page.getByLabel('Password', { exact: true }), `${PASSWORD}\n`);
  await tablet.landed();
  await tablet.synced();
  tablet.network.set('down');

  await test.step('hand hygiene and PPE', async () => {
    await keys.open('Observe');
    await keys.press('Start', 'Nurse', 'Before initial contact', 'Rub', 'Missed', 'Finish walk', 'Done');
    await keys.press(page.getByRole('link', { name: 'Audit PPE instead' }));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Observe PPE');
    const gown = page.getByRole('group', { name: 'Gown' }).getByRole('button', { name: 'Yes' });
    await keys.press('Start', 'Dietary', gown, 'Save audit');
    await tablet.pending(3);
  });

  await test.step('admitting, and vaccinating', async () => {
    await keys.open('Residents');
    await keys.press('New Resident');
    await keys.type(page.getByLabel('First name'), 'Kay');
    await keys.type(page.getByLabel('Last name'), 'Keyed');
    await keys.type(page.getByLabel('Patient ID'), '8801');
    await keys.save();
    await keys.open('Vaccine Campaign');
    await keys.choose('Vaccine being given', 'Influenza high-dose');
    await keys.type(page.getByRole('searchbox'), 'Keyed');
    await expect(tablet.button('Given')).toHaveCount(1);
    await keys.press('Given');
    await tablet.pending(5);
  });

  await test.step('opening and resolving a case', async () => {
    await keys.open('Infection Surveillance');
    await keys.press('+ New Case');
    await keys.choose('Individual', 'Kay Keyed');
    await keys.press('GI', 'Diarrhea', 'Contact');
    await keys.save();
    await keys.type(page.getByRole('searchbox'), 'Keyed');
    await expect(tablet.button('Resolve')).toHaveCount(1);
    await keys.press('Resolve', 'Resolved');
    await keys.save('Confirm');
  });

  await test.step('the round', async () => {
    await keys.open("Today's Round");
    await keys.press(tablet.button(/^Respiratory case/).first());
    await keys.press('Case Detail');
    await expect(page.getByLabel('Hospitalized On')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  tablet.network.set('up');
  await tablet.synced();
  const [{ id }] = await residentsNamed(api, 'Keyed');
  expect(await added()).toBe(2);
  expect((await api('GET', `/api/immunization?clientId=${id}`)).totalElements).toBe(1);
  expect(await casesOf(api, 'Keyed')).toMatchObject([{ resolved: true }]);
});
