import { admit, expect, test } from './support/fixtures';
import { pdfText } from './support/pdf-text';
import { actOn, listIn, rowsOf } from './support/rows';

const PORTRAIT = { width: 820, height: 1180 };
const LANDSCAPE = { width: 1180, height: 820 };

async function residentsInBeds(api) {
  return (await api('GET', '/api/clients?facIds=1&clientType=Client&status=C&assigned=true&size=500')).content;
}

// A list loads ahead of the screen by itself, so how many it holds at first is not fixed.
async function expectPartOf(residents, page) {
  await expect(page.getByText(new RegExp(`^Showing \\d+ of ${residents.length}$`))).toBeVisible();
}

test('offline, residents scroll on in room order, and a card far down stays true', async ({ tabletOf, api }) => {
  const residents = await residentsInBeds(api);
  const rooms = residents.map(({ location }) => location).toSorted();
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  tablet.network.set('down');
  await tablet.open('Residents');
  const cards = rowsOf(page.getByRole('list', { name: 'Residents' }));
  await expectPartOf(residents, page);
  await expect(async () => {
    await page.mouse.wheel(0, 3000);
    expect(await cards.count()).toBe(residents.length);
  }).toPass({ intervals: [200] });
  expect((await cards.locator('b').allInnerTexts()).map((room) => room.trim())).toEqual(rooms);

  await test.step('turning the tablet keeps the place', async () => {
    const farDown = rowsOf(listIn(page, 'Residents')).nth(70);
    await farDown.evaluate((card) => card.scrollIntoView({ block: 'center' }));
    for (const size of [LANDSCAPE, PORTRAIT]) {
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      await page.setViewportSize(size);
      await expect(page.getByRole(size === LANDSCAPE ? 'table' : 'list', { name: 'Residents' })).toBeVisible();
      await expect(farDown).toBeInViewport();
    }
  });

  await page.evaluate(() => scrollTo(0, 0));
  const { id, patientId } = residents.find(({ location }) => location === rooms.at(-1));
  await api('POST', '/api/infection', { clientId: id, infectionSite: 'SSI', onsetDate: '2026-01-02' });
  tablet.network.set('up');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(cards.filter({ hasText: patientId })).toContainText('SSI since 02-01-2026');
  await expect(cards).toHaveCount(residents.length);
});

test('a search says when the resident is on another unit', async ({ tabletOf, api }) => {
  const { patientId } = (await residentsInBeds(api)).find(({ location }) => location.startsWith('Maple'));
  const tablet = await tabletOf('demo.nurse');
  await tablet.workAt('Sample Pines', 'Birch');
  for (const screen of ['Residents', 'Infection Surveillance', 'Lab Results']) {
    await tablet.open(screen);
    await tablet.rowOf(patientId);
    await expect(tablet.page.getByText('1 person matches on other units')).toBeVisible();
  }
});

test("a case's card leaves out a course whose typed days are over", async ({ tabletOf, api }) => {
  const { id: clientId } = await admit(api, 'Cora Course', 1, 1);
  const startDate = new Date(Date.now() - 9 * 86_400_000).toISOString().slice(0, 10);
  const { id } = await api('POST', '/api/infection', { clientId, infectionSite: 'SSI', onsetDate: startDate });
  for (const [medicationId, daysOfTherapy] of [
    ['Cephalexin', 3],
    ['Doxycycline', 21],
  ]) {
    const course = { clientId, symptomDetailId: id, medicationId, startDate, daysOfTherapy, brief: true };
    await api('POST', '/api/treatment/prescriptions', course);
  }
  const tablet = await tabletOf('demo.nurse');
  await tablet.open('Infection Surveillance');
  const card = await tablet.rowOf('Cora Course');
  await expect(card).toContainText('Treatment: Doxycycline');
  await expect(card).not.toContainText('Cephalexin');
});

test('Print gives the whole list, not only what was scrolled to', async ({ tabletOf, api }) => {
  const residents = await residentsInBeds(api);
  const tablet = await tabletOf('demo.nurse');
  await tablet.open('Residents');
  await expectPartOf(residents, tablet.page);
  await tablet.page.evaluate(() => (window.print = () => (window.printed = true)));
  await tablet.button('Print').click();
  await tablet.page.waitForFunction(() => window.printed);
  const paper = await pdfText(await tablet.page.pdf());
  expect(residents.filter(({ patientId }) => !paper.includes(patientId))).toEqual([]);
  expect(paper).toContain('Gender');
});

test('every column of a case is in reach: on its card, and by choice in a table', async ({ tabletOf }) => {
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  await tablet.open('Infection Surveillance');
  const first = rowsOf(listIn(page, 'Cases')).first();
  await expect(first.getByRole('button', { name: 'Resolve' })).toBeVisible();
  await expect(first.getByRole('button', { name: 'Delete' })).toHaveCount(0);
  await actOn(first, 'Show details');
  await expect(first.getByRole('term')).toContainText(['Onset Date', 'Outcome', 'Onset Location', 'Created By']);

  await page.setViewportSize(LANDSCAPE);
  const table = page.getByRole('table', { name: 'Cases' });
  const createdBy = table.getByRole('columnheader', { name: 'Created By' });
  await expect(table.getByRole('columnheader', { name: 'Precautions' })).toBeVisible();
  await expect(createdBy).toHaveCount(0);
  expect(await table.evaluate(({ parentElement: frame }) => frame.scrollWidth - frame.clientWidth)).toBe(0);
  await tablet.button(/^Columns/).click();
  await page.getByRole('checkbox', { name: 'Created By' }).check();
  await page.getByRole('checkbox', { name: 'Precautions' }).uncheck();
  await page.reload();
  await expect(createdBy).toBeVisible();
  await expect(table.getByRole('columnheader', { name: 'Precautions' })).toHaveCount(0);
});
