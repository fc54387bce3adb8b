import { expect, test } from 'vitest';
import { complianceExport, observationsExport } from '../../src/domain/hand-hygiene/exports';
import { recordObservations } from '../../src/domain/hand-hygiene/observation-commands';
import { reportGaps } from '../../src/domain/reference/report-gaps';
import { offline, online } from '../support/test-device';
import { observed, sharedResident } from './scenes';

/** 15:00 UTC is 11:00 in Toronto. */
const SENTENCE =
  'A device has been out of touch since 10-03-2026 11:00, with 2 entries by Test nurse unsent. These figures may be incomplete.';

/** The nurse's device delivers one entry of three, at 15:00, and then loses the network. */
async function outOfTouchUntil(now) {
  const scene = await sharedResident();
  const { server, nurse } = scene;
  for (let entry = 0; entry < 3; entry++) await nurse.save(recordObservations, observed());
  nurse.delayNextAnswer(() => (nurse.network = offline));
  await nurse.send();
  server.clock.now = now;
  return scene;
}

const LATER = '2026-03-10T15:16:00.000Z';
const gapsFor = async (server, username, search = '') =>
  (await server.as(username).get(`/api/sync/gaps${search}`)).body;

test('records last contact and pending count from each send and each pull', async () => {
  const { server, nurse } = await outOfTouchUntil(LATER);
  const contact = () =>
    server.database.read((sql) =>
      sql.selectFrom('devices').select(['last_contact', 'pending']).where('device_id', '=', nurse.id).execute(),
    );
  expect(await contact()).toEqual([{ last_contact: '2026-03-10T15:00:00.000Z', pending: 2 }]);
  await nurse.save(recordObservations, observed());
  nurse.network = online;
  await nurse.pull();
  expect(await contact()).toEqual([{ last_contact: LATER, pending: 3 }]);
  await nurse.send();
  expect(await contact()).toEqual([{ last_contact: LATER, pending: 0 }]);
});

test('says nothing for the first quarter of an hour', async () => {
  const { server } = await outOfTouchUntil('2026-03-10T15:14:00.000Z');
  expect(await gapsFor(server, 'admin')).toEqual([]);
});

test('names a quiet device only in reports about its facility', async () => {
  const { server } = await outOfTouchUntil(LATER);
  expect(await gapsFor(server, 'admin')).toEqual([SENTENCE]);
  expect(await gapsFor(server, 'admin', '?facIds=2')).toEqual([]);
  expect(await gapsFor(server, 'outsider')).toEqual([]);
});

test('puts the sentence in exports, from the API and from another device that is offline', async () => {
  const { admin, colleague } = await outOfTouchUntil(LATER);
  await colleague.pull();
  colleague.network = offline;
  for (const query of [complianceExport, observationsExport]) {
    expect((await admin.get(query.route.path)).body.details).toContain(SENTENCE);
    expect((await colleague.query(query)).details).toContain(SENTENCE);
  }
});

test('withdraws the sentence once the work has arrived', async () => {
  const { nurse, colleague } = await outOfTouchUntil(LATER);
  await colleague.pull();
  expect(await colleague.query(reportGaps)).toEqual([SENTENCE]);
  nurse.network = online;
  await nurse.send();
  await colleague.pull();
  expect(await colleague.query(reportGaps)).toEqual([]);
});
