import { admit, casesOf, expect, test } from './support/fixtures';
import { pdfText } from './support/pdf-text';
import { rowsOf } from './support/rows';

const INDICATED = 'Enhanced Barrier indicated, not in place';

test('offline, a nurse finds a carrier by their organism, and starts Enhanced Barrier with one tap', async ({
  api,
  tabletOf,
}) => {
  const { id } = await admit(api, 'Ines Quarrie', 1, 1);
  const flag = {
    kind: 'organism',
    organism: 'Escherichia coli',
    resistance: ['carbapenemase'],
    startDate: '2025-01-06',
  };
  await api('POST', `/api/clients/${id}/flags`, flag);
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  tablet.network.set('down');

  await tablet.open('Residents');
  await page.getByRole('searchbox').fill('CPE');
  await expect(rowsOf(page, 'Quarrie')).toContainText('Found by flag: Escherichia coli (Carbapenemase)');
  await tablet.open("Today's Round");
  const stop = page.getByRole('listitem').filter({ hasText: 'Quarrie' });
  await expect(stop).toContainText('Escherichia coli (Carbapenemase)');

  await tablet.open('Register');
  const row = await tablet.rowOf('Quarrie');
  await expect(tablet.button(`1 ${INDICATED}`)).toBeVisible();
  await expect(row).toContainText(INDICATED);
  await tablet.button('Start Enhanced Barrier for Ines Quarrie').click();
  await expect(row).not.toContainText(INDICATED);
  await tablet.button('1 On Enhanced Barrier').click();
  await expect(tablet.button('On Enhanced Barrier: remove filter')).toBeVisible();
  const { bytes } = await tablet.download(tablet.button('Export PDF'));
  expect(await pdfText(bytes)).toMatch(/Ines Quarrie.*Enhanced Barrier: Since/);

  await tablet.pending(1);
  tablet.network.set('up');
  await tablet.synced();
  expect((await api('GET', '/api/register?name=Quarrie')).content).toMatchObject([
    { groups: ['barrier', 'carriers'], precautions: [{ caseId: null, why: ['Escherichia coli (Carbapenemase)'] }] },
  ]);
  expect(await casesOf(api, 'Quarrie')).toEqual([]);
});
