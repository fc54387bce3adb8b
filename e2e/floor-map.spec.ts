import readWorkbook from 'read-excel-file/node';
import { expect, test } from './support/fixtures';

const daysAgo = (days) =>
  new Intl.DateTimeFormat('en-CA', { timeZone: 'America/Toronto' }).format(Date.now() - days * 86_400_000);
const shown = (date) => date.split('-').toReversed().join('-');

test('offline, a nurse opens a case from a bed, plays back a move, and lays out a plan', async ({ api, tabletOf }) => {
  const rooms = [{ displayText: '1', beds: ['A', 'B'] }];
  const unit = await api('POST', '/api/organization/units', { facId: 1, displayText: 'Annex', rooms });
  const [first, second] = unit.rooms[0].beds.map(({ id }) => id);
  const names = { firstName: 'Mo', lastName: 'Mover', patientId: '7700' };
  const place = { facId: 1, unitId: unit.id, bedId: first, admissionDate: daysAgo(9) };
  const { id } = await api('POST', '/api/clients', { ...names, ...place });
  await api('POST', `/api/client/${id}/bed/assign`, { bedId: second, date: daysAgo(2) });

  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  const bed = (label) => page.getByRole('group', { name: `Bed ${label}` });
  await tablet.open('Floor Map');
  tablet.network.set('down');
  await tablet.choose('Unit', 'Annex');

  await tablet.button('New case for Mo Mover').click();
  for (const name of ['GI', 'Diarrhea', 'Contact']) await tablet.button(name).click();
  await tablet.save();
  await expect(bed('1-B')).toContainText('Contact');
  await tablet.button('Suspected GI case of Mo Mover').click();
  await tablet.save('Close');
  await tablet.button('Export Data').click();
  const { bytes } = await tablet.download(tablet.button('Skip Password'));
  const [{ data }] = await readWorkbook(bytes);
  expect(data.slice(2)).toEqual([expect.arrayContaining(['Annex 1-B', 'GI'])]);

  await tablet.button('View Historical Infections').click();
  await expect(tablet.button('Play')).toBeDisabled();
  await page.getByLabel('Start date').fill(daysAgo(3));
  await page.getByLabel('End date').fill(daysAgo(2));
  await tablet.button('Play').click();
  const date = page.getByRole('region', { name: 'Playback' }).getByRole('status');
  await expect(date).toHaveText(shown(daysAgo(2)));
  await expect(tablet.button('Play')).toBeVisible();
  await expect(bed('1-B')).toHaveText('BMo Mover');
  await tablet.button('Stop').click();
  await expect(bed('1-A')).toHaveText('AMo Mover');
  await expect(bed('1-B')).toContainText('Vacant');
  await tablet.button('Close playback').click();

  const choose = (buffer) =>
    page.getByLabel('Plan file').setInputFiles({ name: 'plan.png', mimeType: 'image/png', buffer });
  await choose(Buffer.from('Not a picture'));
  await expect(page.getByText('This file is not an image')).toBeVisible();
  await choose(await page.screenshot({ clip: { x: 0, y: 0, width: 400, height: 200 } }));
  const plan = page.getByRole('img', { name: 'Floor plan of Annex' });
  await tablet.button('Bed 1-A, not placed').dragTo(plan);
  await tablet.button('Bed 1-B, not placed').focus();
  for (const key of ['ArrowUp', 'Shift+ArrowRight', 'Shift+ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  await tablet.button('Done').click();
  await expect(tablet.button('Bed 1-B: Mo Mover, Suspected GI case, Contact precautions')).toBeVisible();

  tablet.network.set('up');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await tablet.synced();
  expect((await api('GET', `/api/unit/${unit.id}/mapimage/base64`)).spots).toEqual([
    { bedId: first, x: expect.closeTo(50, 0), y: expect.closeTo(50, 0) },
    { bedId: second, x: 60, y: 49 },
  ]);
});
