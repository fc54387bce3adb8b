import readWorkbook from 'read-excel-file/node';
import { casesOf, expect, residentsNamed, test } from './support/fixtures';
import { setDeviceClock } from './support/clock';
import { rowsOf } from './support/rows';

test('work saved with the clock three days fast, then in 1970, arrives in order and is marked', async ({
  server,
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.nurse');
  const { page, network } = tablet;
  const warning = page.getByRole('alert').filter({ hasText: 'The clock on this device' });
  const [auditedBefore] = server.sql('select max(id) from audit');

  await setDeviceClock(tablet, 'demo.nurse', Date.now() + 3 * 86_400_000);
  await tablet.status.click();
  await tablet.tap('Sync now');
  await expect(warning).toContainText('is ahead');
  network.set('down');
  await tablet.fillResident('Fay', 'Fastclock', '8501');
  await tablet.save();

  await setDeviceClock(tablet, 'demo.nurse', Date.parse('1970-01-02T12:00:00Z'));
  await expect(warning).toBeVisible();
  await tablet.fillResident('Eve', 'Epoch', '8502');
  await tablet.save();
  await tablet.startWalk();
  await tablet.tap('Rub');
  await tablet.pending(3);
  await expect(tablet.walkFigure('Observed')).not.toHaveText(/^[0–]$/);

  network.set('up');
  await tablet.synced();
  await expect(warning).toContainText('is behind');
  const written = "select coalesce(after ->> 'lastName', after ->> 'date') from audit where id > ? and kind != 'stay'";
  expect(server.sql(`${written} order by id`, auditedBefore)).toEqual(['Fastclock', 'Epoch', '1970-01-02']);
  await tablet.open('Residents');
  for (const lastName of ['Fastclock', 'Epoch']) {
    expect(await residentsNamed(api, lastName)).toHaveLength(1);
    await expect((await tablet.rowOf(lastName)).getByLabel('Doubtful time')).toBeVisible();
  }
});

test("dates are the facility's in list, chart and export, across a clock change and three zones", async ({
  api,
  tabletOf,
}) => {
  // The facility is in Toronto, where Sunday 5 November 2023 had two half past ones. The server is in Auckland.
  const taps = ['05T01:30-04:00', '05T01:30-05:00', '05T12:30-05:00', '05T23:30-05:00', '06T00:30-05:00'];
  const times = taps.map((time) => new Date(`2023-11-${time}`));
  await api('PUT', '/api/organization/settings', { idleLockMinutes: 720 });
  const tablet = await tabletOf('demo.nurse', { prepare: ({ page }) => page.clock.setFixedTime(times[0]) });
  const { page } = tablet;
  tablet.network.set('down');
  await tablet.startWalk();
  async function observeAt(time, pending) {
    await page.clock.setFixedTime(time);
    await tablet.tap('Rub');
    await tablet.pending(pending);
  }
  for (const [at, time] of times.slice(0, 4).entries()) await observeAt(time, at + 1);
  // Still Sunday on the ward, but Monday on the tablet, on the server and in UTC.
  await tablet.fillResident('Zoe', 'Zoned', '8601');
  await page.getByLabel('Date of birth').fill('01-01-1940');
  await tablet.save();
  await tablet.fillCase({ person: 'Zoe Zoned', site: 'GI', symptoms: ['Diarrhea'] });
  await tablet.save();
  await tablet.open('Observe');
  await observeAt(times[4], 7);

  const shown = ['06-11-2023 00:30', '05-11-2023 23:30', '05-11-2023 12:30', '05-11-2023 01:30', '05-11-2023 01:30'];
  async function expectTheWardsDates() {
    await tablet.open('Residents');
    await expect(await tablet.rowOf('Zoe Zoned')).toContainText('01-01-1940');
    await tablet.open('Infection Surveillance');
    await expect(await tablet.rowOf('Zoe Zoned')).toContainText('05-11-2023');
    await tablet.button('Export Data').click();
    const [cases] = await readWorkbook((await tablet.download(tablet.button('Skip Password'))).bytes);
    const onset = cases.data.find((row) => row.includes('Onset Date')).indexOf('Onset Date');
    expect(cases.data.findLast((row) => row.join(' ').includes('Zoned'))[onset]).toEqual(new Date('2023-11-05'));
    await tablet.open('Hand Hygiene');
    const list = page.getByRole('region', { name: 'Observations' }).first();
    await expect(rowsOf(list, 'Rub')).toContainText(shown);
    await expect(page.getByRole('figure', { name: 'Compliance by Week' })).toContainText(/n = 4.*n = 1/);
    await list.getByRole('button', { name: 'Export' }).click();
    const [{ data }] = await readWorkbook((await tablet.download(tablet.button('Skip Password'))).bytes);
    const exported = data.flatMap(([cell]) => (cell instanceof Date ? [new Date(Math.round(cell / 1000) * 1000)] : []));
    expect(exported).toEqual(taps.map((time) => new Date(`2023-11-${time.slice(0, 8)}Z`)).toReversed());
  }
  await expectTheWardsDates();

  tablet.network.set('up');
  await tablet.synced();
  await expectTheWardsDates();
  expect(await residentsNamed(api, 'Zoned')).toMatchObject([{ dateOfBirth: '1940-01-01' }]);
  const cases = await casesOf(api, 'Zoned');
  expect(cases).toMatchObject([{ onsetDate: '2023-11-05' }]);

  const outbreak = { facId: 1, scope: 'Facility', typeValue: 'GI', declaredDate: '2023-11-04' };
  const { id } = await api('POST', '/api/outbreak', { ...outbreak, caseIds: [cases[0].id] });
  await page.goto(`/om/${id}`);
  await tablet.button('Show table').click();
  const onTheDay = page.getByRole('table', { name: 'Cases by onset' }).getByRole('row', { name: '05-11' });
  await expect(onTheDay.getByRole('cell')).toHaveText(['05-11', '1', '0', '1']);
});
