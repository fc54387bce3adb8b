import { writeFile } from 'node:fs/promises';
import { jsPDF } from 'jspdf';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from './support/fixtures';
import { planPdf, scannedPlanPdf } from './support/plan-pdf';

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
  await tablet.button('Mo Mover').click();
  await expect(page.getByRole('region', { name: 'Room' })).toContainText('Annex 1-B');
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

test('offline, a page of a PDF becomes the plan, and the beds to place stay beside it', async ({
  api,
  scratch,
  tabletOf,
}) => {
  const rooms = Array.from({ length: 30 }, (_, at) => ({ displayText: String(at + 1), beds: ['A', 'B'] }));
  const unit = await api('POST', '/api/organization/units', { facId: 1, displayText: 'Tower', rooms });
  const tablet = await tabletOf('demo.nurse', { hasTouch: true });
  const { page } = tablet;
  await tablet.open('Floor Map');
  tablet.network.set('down');
  await tablet.choose('Unit', 'Tower');
  await expect(page.getByText('0 of 60 beds occupied')).toBeVisible();
  await expect(tablet.place).toHaveText('Sample Pines All units');
  // From the disk, since handing the page 21 MB directly takes the driver half a minute.
  let files = 0;
  async function choose(buffer) {
    const path = `${scratch}/plan-${++files}.pdf`;
    await writeFile(path, buffer);
    await page.getByLabel('Plan file').setInputFiles(path);
  }

  await choose(planPdf(2));
  await tablet.button('Next').click();
  await tablet.save('Use this page');
  const plan = page.getByRole('img', { name: 'Floor plan of Tower' });
  // The second page is 800 by 3,000 points. A line is at 40 across, and the number "Room 201" begins at 52.
  const drawing = () =>
    plan.evaluate(async (image) => {
      await image.decode();
      const pen = new OffscreenCanvas(800, 3000).getContext('2d');
      pen.drawImage(image, 0, 0, 800, 3000);
      const hasInk = (...box) => pen.getImageData(...box).data.some((value) => value < 128);
      const shape = Math.round((100 * image.naturalHeight) / image.naturalWidth);
      return { shape, line: hasInk(37, 100, 6, 1), number: hasInk(52, 52, 60, 14), room: hasInk(60, 100, 200, 50) };
    });
  const drawn = { shape: 375, line: true, number: true, room: false };
  expect(await drawing()).toEqual(drawn);

  const scan = await page.screenshot({ type: 'jpeg' });
  for (const [buffer, message] of [
    [planPdf(1, { encryption: { userPassword: 'secret' } }), 'This PDF needs a password'],
    [scannedPlanPdf(scan, true), 'a kind of scan that cannot be drawn'],
    [planPdf(1).subarray(0, 300), 'This PDF is damaged'],
    [Buffer.from(new jsPDF().output('arraybuffer')), 'This page is blank'],
    [Buffer.alloc(21 * 1024 * 1024), 'Use a plan of at most 20 MB'],
  ]) {
    await choose(buffer);
    const notice = page.getByRole('alert').filter({ hasText: message });
    await notice.getByRole('button').click();
  }
  expect(await drawing()).toEqual(drawn);

  for (const [width, height, label] of [
    [390, 844, '1-A'],
    [820, 1180, '1-B'],
  ]) {
    await page.setViewportSize({ width, height });
    await plan.evaluate((image) => image.scrollIntoView({ block: 'end' }));
    await expect(tablet.button(`Bed ${label}, not placed`)).toBeInViewport({ ratio: 1 });
    await tablet.button(`Bed ${label}, not placed`).tap();
    const box = await plan.boundingBox();
    await page.touchscreen.tap(box.x + box.width / 4, box.y + box.height * 0.9);
    await expect(tablet.button(`Bed ${label}, 25% across, 90% down`)).toBeVisible();
    await tablet.button(`Bed ${label}, 25% across, 90% down`).press('Shift+ArrowUp');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  await tablet.button('Bed 2-A, not placed').press('ArrowLeft');
  await expect(tablet.button(/^Bed 2-A, 50% across/)).toBeInViewport();
  await tablet.button(/^Bed 2-A/).dragTo(page.getByRole('heading', { name: 'Beds to place' }));
  await expect(page.getByText('58 left')).toBeVisible();

  tablet.network.set('up');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await tablet.synced();
  expect((await api('GET', `/api/unit/${unit.id}/mapimage/base64`)).spots).toHaveLength(2);

  await choose(scannedPlanPdf(scan, false));
  await expect.poll(async () => (await drawing()).shape).not.toBe(drawn.shape);
});
