import { expect, test, vi } from 'vitest';
import { describeOutbox } from '../../src/device/describe-outbox';
import { ACCOUNT_SCHEMA_VERSION, accountSchema, versionOf } from '../../src/device/storage/account-database';
import { presets } from '../../src/domain/accounts/presets';
import { personTimeline } from '../../src/domain/views/timeline';
import { accepted, openWard, signedInAs, verdict } from '../api/ward';
import { asFirstDownloaded } from '../releases/first-download';
import { deviceOf, offline, online } from '../support/test-device';
import { listWounds, recordWound } from './wounds/handlers';
import { woundRecord } from './wounds/wound';

// The one line that a new area adds outside its own folder.
vi.mock('../../src/domain/areas', async (original) => ({
  areas: [...(await original()).areas, (await import('./wounds/area')).woundsArea],
}));

const heel = { site: 'Left heel', seen: '2026-03-05' };

async function withAda() {
  const ward = await openWard();
  const ada = await ward.admit({ admissionDate: '2026-02-01' });
  return {
    ward,
    ada,
    record: (person, client = ward.admin) => client.post('/api/wounds', { ...heel, clientId: person.id }),
    woundsOf: (person, client = ward.admin) => accepted(client.get(`/api/wounds?clientId=${person.id}`)),
  };
}

test('gets a table, documented routes and an audit entry', async () => {
  const { ward, ada, record, woundsOf } = await withAda();
  const { id } = await accepted(record(ada));
  expect(await ward.rowsOf('record_wound')).toMatchObject([{ id, by_personId: ada.id }]);
  expect(await woundsOf(ada)).toMatchObject([{ id, clientId: ada.id, facId: 1, unitId: 1, ...heel }]);
  const { paths } = await accepted(ward.anonymous.get('/api/openapi.json'));
  expect(Object.keys(paths['/api/wounds']).toSorted()).toEqual(['get', 'post']);
  const { content } = await accepted(ward.admin.post('/api/audit/search', { kind: 'change' }));
  expect(content[0]).toMatchObject({ action: 'wound.record', about: expect.stringMatching(/Lovell.* · Wound$/) });
});

test("raises the version of a tablet's tables", () => {
  const { record_wound: table, ...without } = accountSchema;
  expect(table).toBe('id,personId');
  expect(ACCOUNT_SCHEMA_VERSION).toBeGreaterThan(versionOf(without));
});

test('is saved offline, reads in words while it waits, and reaches a colleague', async () => {
  const { ward, ada } = await withAda();
  const [mine, theirs] = [await deviceOf(ward, 'nurse'), await deviceOf(ward, 'colleague')];
  mine.network = offline;
  await mine.save(recordWound, { ...heel, personId: ada.id });
  expect(await mine.query(listWounds, { personId: ada.id })).toMatchObject([heel]);
  expect((await describeOutbox(mine.account)).others).toMatchObject([{ title: 'A wound of Ada Lovell' }]);
  mine.network = online;
  await mine.sync();
  await theirs.pull();
  expect(await mine.outbox()).toEqual([]);
  expect(await theirs.records(woundRecord)).toMatchObject([{ ...heel, createdBy: 'nurse' }]);
});

test('is on the timeline, which still opens on a tablet that updated offline', async () => {
  const { ward, ada, record } = await withAda();
  const tablet = await deviceOf(ward, 'nurse');
  await asFirstDownloaded(tablet);
  expect((await tablet.query(personTimeline, { id: ada.id })).events).toMatchObject([{ kind: 'stay' }]);
  await accepted(record(ada));
  expect((await accepted(ward.admin.get(`/api/clients/${ada.id}/timeline`))).events).toMatchObject([
    { kind: 'wound', date: '2026-03-05', title: 'Wound: Left heel' },
    { kind: 'stay' },
  ]);
});

test.each([
  ['after', '2026-03-08', { facilityId: 1, unitId: 1 }],
  ['before', '2026-03-02', { facilityId: 2, unitId: 3 }],
])('follows a transfer that is dated %s it, and counts where its person was', async (_, date, place) => {
  const { ward, ada, record } = await withAda();
  await accepted(record(ada));
  const receiving = await deviceOf(ward, 'outsider');
  expect(await receiving.records(woundRecord)).toEqual([]);
  await accepted(ward.admin.post(`/api/clients/${ada.id}/stays`, { kind: 'transfer', date, facId: 2, unitId: 3 }));
  await receiving.pull();
  expect(await receiving.records(woundRecord)).toMatchObject([{ ...heel, ...place }]);
});

test('moves in a merge, shows in its preview, and goes back when it is undone', async () => {
  const { ward, ada, record, woundsOf } = await withAda();
  const twin = await ward.admit({ patientId: '008', admissionDate: '2026-02-01' });
  const { id } = await accepted(record(twin));
  const preview = await accepted(ward.admin.get(`/api/clients/${ada.id}/merge?otherId=${twin.id}`));
  expect(preview.result.moved).toEqual([{ what: 'wound', count: 1 }]);
  await accepted(ward.admin.post(`/api/clients/${ada.id}/merge`, { otherId: twin.id }));
  expect([await woundsOf(ada), await woundsOf(twin)]).toMatchObject([[{ id }], []]);
  await accepted(ward.admin.post(`/api/clients/${ada.id}/unmerge`, { otherId: twin.id }));
  expect([await woundsOf(ada), await woundsOf(twin)]).toMatchObject([[], [{ id }]]);
});

test('is kept from those without its right, from other facilities, and from readers who may not see staff', async () => {
  const { ward, ada, record, woundsOf } = await withAda();
  const sam = await ward.hire();
  for (const person of [ada, sam]) await accepted(record(person));
  expect(await verdict(record(ada, ward.as('viewer')))).toBe('403 forbidden');
  expect(await verdict(record(ada, ward.as('outsider')))).toBe('404 not-found');
  expect([await woundsOf(ada, ward.as('outsider')), await woundsOf(sam, ward.nurse)]).toEqual([[], []]);
  expect(await (await deviceOf(ward, 'observer')).records(woundRecord)).toEqual([]);
  expect(await (await deviceOf(ward, 'nurse')).records(woundRecord)).toMatchObject([{ personId: ada.id }]);

  const lacking = await signedInAs(
    ward,
    presets.nurse.filter((role) => role !== 'ROLE_LAB_RESULTS'),
  );
  expect(await verdict(lacking.get(`/api/wounds?clientId=${ada.id}`))).toBe('403 forbidden');
  expect((await accepted(lacking.get(`/api/clients/${ada.id}/timeline`))).events).toMatchObject([{ kind: 'stay' }]);
});
