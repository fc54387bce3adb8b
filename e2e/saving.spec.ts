import { admit, casesOf, expect, newObservations, residentsNamed, test } from './support/fixtures';

test('three taps on Save make one record on a slow tablet, and two identical observations make two', async ({
  api,
  tabletOf,
}) => {
  await admit(api, 'Tom Testerly');
  const tablet = await tabletOf('demo.nurse');
  const arrived = await newObservations(api);
  const devtools = await tablet.devtools();
  await tablet.startWalk();
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await tablet.button('Rub').dblclick();
  await expect(tablet.walkFigure('Observed')).toHaveText('2');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });

  // A second case is allowed here, so that no rule against duplicates can hide a second save.
  await tablet.fillCase({ person: 'Tom Testerly', site: 'GI', symptoms: ['Diarrhea'] });
  await tablet.save();
  await tablet.fillCase({ person: 'Tom Testerly', site: 'GI', symptoms: ['Vomiting'] });
  await tablet.tap('Save');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await tablet.button('Open a second case anyway').click({ clickCount: 3 });
  await expect(tablet.page.getByRole('dialog')).toHaveCount(0);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });

  await tablet.fillResident('Thrice', 'Tapped', '8001');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await tablet.button('Save').click({ clickCount: 3 });
  await expect(tablet.page.getByRole('dialog')).toHaveCount(0);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });

  await expect.poll(() => residentsNamed(api, 'Tapped')).toHaveLength(1);
  await tablet.synced();
  expect(await residentsNamed(api, 'Tapped')).toHaveLength(1);
  expect(await casesOf(api, 'Testerly')).toHaveLength(2);
  expect(await arrived()).toBe(2);
});

test('a filled form is saved after the browser has closed its database connections', async ({ api, tabletOf }) => {
  const tablet = await tabletOf('demo.nurse', {
    prepare: ({ context }) =>
      context.addInitScript(() => {
        const open = indexedDB.open.bind(indexedDB);
        window.connections = [];
        indexedDB.open = (...args) => {
          const request = open(...args);
          request.addEventListener('success', () => window.connections.push(request.result));
          return request;
        };
      }),
  });

  // Chromium says so with a "close" event. Safari has been known to say nothing.
  for (const [firstName, patientId, announced] of [
    ['Told', '8002', true],
    ['Untold', '8003', false],
  ]) {
    await tablet.fillResident(firstName, 'Reopened', patientId);
    await tablet.page.evaluate((withEvent) => {
      for (const connection of window.connections.splice(0)) {
        connection.close();
        if (withEvent) connection.dispatchEvent(new Event('close'));
      }
    }, announced);
    await tablet.save();
    await expect(await tablet.rowOf(`${firstName} Reopened`)).toBeVisible();
  }
  await expect.poll(() => residentsNamed(api, 'Reopened')).toHaveLength(2);
  await tablet.synced();
});

/** Runs in the page. Stores ever smaller pieces of noise, until not even the smallest fits. */
async function fillStorage() {
  const database = await new Promise((resolve) => {
    const request = indexedDB.open('ballast');
    request.onupgradeneeded = () => request.result.createObjectStore('noise', { autoIncrement: true });
    request.onsuccess = () => resolve(request.result);
  });
  const fits = (size) =>
    new Promise((resolve) => {
      const noise = new Uint8Array(size);
      for (let at = 0; at < size; at += 65_536) crypto.getRandomValues(noise.subarray(at, at + 65_536));
      const transaction = database.transaction('noise', 'readwrite');
      transaction.objectStore('noise').add(noise);
      transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type === 'complete');
    });
  for (let size = 2 ** 22; size >= 1;) if (!(await fits(size))) size = Math.floor(size / 4);
  database.close();
}

test('with storage full, a form says "Not saved" and keeps its input until there is room', async ({
  api,
  tabletOf,
}) => {
  let setQuota;
  const tablet = await tabletOf('demo.nurse', {
    // From the start, because Chromium remembers for a while how much room it last found.
    async prepare(fresh) {
      const devtools = await fresh.devtools();
      setQuota = (quotaSize) =>
        devtools.send('Storage.overrideQuotaForOrigin', { origin: fresh.network.url, quotaSize });
      await setQuota(60e6);
    },
  });
  const { page } = tablet;
  await tablet.fillResident('Noah', 'Roomleft', '8004');
  await setQuota(1);
  await page.evaluate(fillStorage);
  await tablet.tap('Save');
  await expect(page.getByRole('alert')).toContainText(/Not saved.*This device is out of storage/);
  await expect(page.getByLabel('Last name')).toHaveValue('Roomleft');
  await tablet.pending(0);

  await setQuota(1e9);
  await tablet.save();
  await expect.poll(() => residentsNamed(api, 'Roomleft')).toHaveLength(1);
  await tablet.synced();
});

test('a photo added offline appears on a second device', async ({ tabletOf }) => {
  const [tablet, desk] = [await tabletOf('demo.nurse'), await tabletOf('demo.viewer')];
  tablet.network.set('down');
  await tablet.fillResident('Pia', 'Pictured', '8005');
  const buffer = await tablet.page.screenshot();
  await tablet.page.getByLabel('Photo file').setInputFiles({ name: 'pia.png', mimeType: 'image/png', buffer });
  const chosen = await tablet.page.getByRole('img', { name: 'The chosen photo' }).getAttribute('src');
  await tablet.save();
  await tablet.pending(2);

  tablet.network.set('up');
  await desk.open('Residents');
  const photo = (await desk.rowOf('Pia Pictured')).getByRole('img', { name: 'Photo of Pia Pictured' });
  await expect(photo).toHaveAttribute('src', chosen);
  desk.network.set('down');
  await desk.page.reload();
  await desk.rowOf('Pia Pictured');
  await expect(photo).toHaveAttribute('src', chosen);
});
