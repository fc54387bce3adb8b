import { fileURLToPath } from 'node:url';
import readWorkbook from 'read-excel-file/node';
import { expect, observationCount, test } from './support/fixtures';
import { pdfText } from './support/pdf-text';

const roster = fileURLToPath(new URL('roster.csv', import.meta.url));
const PERSON = "Zoé O'Fictional";

/** The Complete, Incomplete, Missed and Total cells of one row of the summary. */
async function summaryCounts(tablet, label) {
  const row = tablet.page.getByRole('region', { name: 'Summary' }).getByRole('row', { name: label });
  await expect(row).toBeVisible();
  return (await row.getByRole('cell').allInnerTexts()).slice(1, 5).map(Number);
}

test('the ward loop runs offline from an imported roster to a second device', async ({ server, api, tabletOf }) => {
  const imported = async () => JSON.parse(await server.run('import', 'residents', roster, '--json'));
  expect(await imported()).toMatchObject({ created: 4, rejected: 0 });
  expect(await imported()).toMatchObject({ created: 0, updated: 0, unchanged: 4 });
  const [tablet, desk] = [await tabletOf('demo.nurse', { firstVisit: true }), await tabletOf('demo.admin')];
  const countBefore = await observationCount(api);
  await desk.open('Hand Hygiene');
  await desk.page.getByLabel('Group by').selectOption('Unit');
  const [complete, incomplete, missed, total] = await summaryCounts(desk, 'Birch');
  const expected = [complete + 15, incomplete, missed + 5, total + 20];
  await desk.page.evaluate(() => (window.neverReloaded = true));

  await test.step('with no network, it opens and records', async () => {
    tablet.network.set('down');
    await tablet.page.reload();
    await expect(tablet.status).toHaveAttribute('data-state', 'offline');
    await tablet.startWalk();
    await tablet.tap('Rub', 12);
    await tablet.button('Dietary').click();
    await tablet.tap('Wash', 3);
    await tablet.tap('Missed', 5);
    await expect(tablet.walkFigure('Observed')).toHaveText('20');
    await expect(tablet.walkFigure('Compliance')).toHaveText('75.0%');
    await tablet.fillCase({ person: PERSON, site: 'GI', symptoms: ['Diarrhea', 'Vomiting'], precautions: ['Contact'] });
    await tablet.save();
    await expect((await tablet.rowOf(PERSON)).getByLabel('Saved here, not sent yet')).toBeVisible();
    await tablet.pending(21);
  });

  await test.step('the chart and both exports include them, and workers make the files', async () => {
    await tablet.open('Hand Hygiene');
    await tablet.page.getByLabel('Group by').selectOption('Unit');
    await expect.poll(() => summaryCounts(tablet, 'Birch')).toEqual(expected);
    await expect(tablet.page.getByRole('figure', { name: 'Compliance by Unit' })).toContainText(
      `Birch${total + 20 < 30 ? '*' : ''}n = ${total + 20}`,
    );

    const workers = [];
    tablet.page.on('worker', (worker) => workers.push(worker.url()));
    await tablet.page.getByRole('region', { name: 'Summary' }).getByRole('button', { name: 'Export Data' }).click();
    const workbook = await tablet.download(tablet.button('Skip Password'));
    const pdf = await tablet.download(tablet.button('Download Report'));
    expect(workbook.name).toMatch(/^Hand Hygiene .* - .+ - .+\.xlsx$/);
    expect(pdf.name).toBe(workbook.name.replace('.xlsx', '.pdf'));
    const [{ data }] = await readWorkbook(workbook.bytes);
    expect(data.find((row) => row[0] === 'Birch').slice(1, 5)).toEqual(expected);
    expect(await pdfText(pdf.bytes)).toContain(`Birch ${expected.join(' ')}`);
    expect(workers.filter((url) => url.includes('documents'))).toHaveLength(2);
    expect(await observationCount(api)).toBe(countBefore);
  });

  await test.step('reopened and reconnected, the service worker sends it all with nobody signed in', async () => {
    await tablet.close();
    await tablet.launch();
    await tablet.page.goto('/');
    await expect(tablet.button('Sign in')).toBeVisible();
    const sent = [];
    tablet.context.on('response', (response) => {
      const request = response.request();
      if (request.method() === 'POST' && !request.url().endsWith('/check-in'))
        sent.push(`${request.serviceWorker() ? 'worker' : 'page'} ${new URL(request.url()).pathname}`);
    });
    tablet.network.set('up');
    await expect
      .poll(() => sent)
      .toEqual([...Array(20).fill('worker /api/handhygiene/observations'), 'worker /api/infection']);
  });

  await test.step('the server holds each once, and the second device shows them', async () => {
    await expect.poll(() => summaryCounts(desk, 'Birch')).toEqual(expected);
    await desk.open('Infection Surveillance');
    await expect(await desk.rowOf(PERSON)).toContainText(/Contact.*Diarrhea, Vomiting/);
    expect(await desk.page.evaluate(() => window.neverReloaded)).toBe(true);

    await tablet.signIn('demo.nurse');
    await tablet.landed();
    await tablet.synced();
    await tablet.pending(0);
    expect(await observationCount(api)).toBe(countBefore + 20);
    expect((await api('POST', '/api/infection/search', { lastName: "O'Fictional" })).totalElements).toBe(1);
  });
});
