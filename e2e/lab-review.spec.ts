import { writeFile } from 'node:fs/promises';
import { line, order } from '../tests/labs/reading';
import { message, pid } from '../tests/support/hl7';
import { pdfOf } from '../tests/support/inspection-reports';
import { admit, expect, test } from './support/fixtures';
import { inspect } from './support/tour';

test('a nurse reads waiting lab reports offline, one beside its document, and a wording is remembered', async ({
  api,
  server,
  tabletOf,
}) => {
  const { id: clientId, patientId } = await admit(api, 'Ada Lovell');
  const ada = pid({ 3: patientId, 7: '' });
  const today = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10).replaceAll('-', '');
  const pdf = Buffer.from(pdfOf([[['Respiratory panel: Influenza B DETECTED', 60, 80]]])).toString('base64');
  const feed = async (labId, name, ...lines) => {
    await writeFile(
      `${server.folder}/feed.hl7`,
      message('ORU^R01', ada, order(name, { 3: labId, 7: today }), ...lines),
    );
    return server.run('import', 'hl7', `${server.folder}/feed.hl7`);
  };
  await feed('R-1', 'Respiratory panel', line('Report', `^application^pdf^Base64^${pdf}`, { 2: 'ED' }));
  await feed('R-2', 'MRSA screen', line('MRSA', 'Kein Nachweis'));

  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  await tablet.open('Dashboard');
  await page.getByRole('link', { name: '4 lab reports to read' }).click();
  const picture = page.getByRole('img', { name: 'Report.pdf, page 1' });
  const turnTo = async (number) => {
    await tablet.button('Next report').click();
    await expect(page.getByText(`${number} of 4`)).toBeVisible();
  };
  await inspect(page, ' review one', 'labs');
  await turnTo(2);
  await inspect(page, ' review two', 'labs');
  await turnTo(3);
  await expect(picture).toBeVisible();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  tablet.network.set('down');

  await page.getByRole('combobox', { name: 'Organism' }).fill('Influenza B');
  await page.keyboard.press('Tab');
  await tablet.button('Positive').click();
  await inspect(page, ' review document', 'labs');
  await tablet.button('Confirm').click();
  await expect(page.getByText('MRSA: Kein Nachweis')).toBeVisible();
  await tablet.button('Negative').click();
  await page.getByRole('checkbox', { name: /this way from now on/ }).check();
  await tablet.button('Confirm').click();
  await expect(page.getByRole('region', { name: 'Remembered wordings' })).toContainText('Negative, MRSA');
  await inspect(page, ' review remembered', 'labs');

  tablet.network.set('up');
  await tablet.synced();
  expect(await feed('R-3', 'MRSA screen', line('MRSA', 'Kein Nachweis'))).toContain('1 created');
  const { content } = await api('GET', `/api/labs?clientId=${clientId}`);
  expect(content.map(({ labId, result, organism }) => `${labId} ${result} ${organism}`).toSorted()).toEqual([
    'R-1 Positive Influenza B',
    'R-2 Negative MRSA',
    'R-3 Negative MRSA',
  ]);
});
