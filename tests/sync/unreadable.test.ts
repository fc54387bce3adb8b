import { expect, test, vi } from 'vitest';
import { describeOutbox } from '../../src/device/describe-outbox';
import { Unreachable } from '../../src/device/network/api-client';
import { editAndRetry } from '../../src/device/outbox/decisions';
import { downloadAgain } from '../../src/device/storage/unread-parts';
import { caseRecord } from '../../src/domain/case-record/case';
import { catalogue } from '../../src/domain/catalogue';
import { personRecord } from '../../src/domain/people/person';
import { updatePerson } from '../../src/domain/people/update-person';
import { ppeAuditRecord } from '../../src/domain/ppe/ppe-audit';
import { recordPpeAudit, updatePpeAudit } from '../../src/domain/ppe/ppe-commands';
import { reportGaps } from '../../src/domain/reference/report-gaps';
import { deviceOf, online } from '../support/test-device';
import { sharedResident, statesOf } from './scenes';

const unreadOn = async (device) => ((await device.account.database.watchState('unread')) ?? []).map(({ part }) => part);

/** Changes each page on its way to the device. */
function spoilPages(device, spoil) {
  device.network = async ({ path }, deliver) => {
    const answer = await deliver();
    if (path === '/api/sync/pull') spoil(answer.json);
    return answer;
  };
}

/** One tablet clears a step's seconds, and the other, which sends later, changes them. */
async function clashOverSeconds() {
  const scene = await sharedResident();
  const [first, later] = [await deviceOf(scene.server, 'admin'), await deviceOf(scene.server, 'admin')];
  const seen = { facilityId: 1, unitId: 1, workerTypeId: 1, auditTypeId: 1, answers: { 1: 'Rub' }, seconds: { 1: 20 } };
  const { id } = await first.save(recordPpeAudit, seen);
  await first.sync();
  await later.pull();
  await first.save(updatePpeAudit, { id, seconds: { 1: null }, from: { 'seconds.1': 20 } });
  await later.save(updatePpeAudit, { id, seconds: { 1: 25 }, from: { 'seconds.1': 20 } });
  await first.sync();
  await later.send();
  await scene.admin.put(`/api/clients/${scene.id}`, { city: 'Elora' });
  return { ...scene, later };
}

async function storeAsRelease010({ database }) {
  await database.write(async (sql) => {
    const { problem } = await sql.selectFrom('refusals').select('problem').executeTakeFirstOrThrow();
    const { type, status, code, title } = JSON.parse(problem);
    const stored = { type, status, code, title, conflicts: [{ field: 'seconds.1', mine: 25 }] };
    await sql
      .updateTable('refusals')
      .set({ problem: JSON.stringify(stored) })
      .execute();
  });
}

test.each([
  ['as it is refused today', () => undefined],
  ['that release 0.1.0 stored', ({ server }) => storeAsRelease010(server)],
  [
    'that a server on 0.1.0 sends',
    ({ later }) =>
      spoilPages(later, ({ refused }) =>
        refused.forEach(({ problem }) => problem.conflicts.forEach((each) => each.theirs ?? delete each.theirs)),
      ),
  ],
])('a clash with a cleared value, %s, offers the choice and holds up no download', async (_, arrange) => {
  const scene = await clashOverSeconds();
  const { later } = scene;
  await arrange(scene);
  await later.pull();
  expect(await later.records(personRecord)).toMatchObject([{ city: 'Elora' }]);
  expect(later.problemOf((await later.outbox())[0]).conflicts).toContainEqual({
    field: 'seconds.1',
    mine: 25,
    theirs: null,
  });
  await editAndRetry(later.account, 1, {});
  await later.sync();
  expect([await statesOf(later), await later.records(ppeAuditRecord)]).toMatchObject([[], [{ seconds: { 1: 25 } }]]);
});

test('a tablet that is still on 0.1.0 is sent the value that its stored refusal lacks', async () => {
  const { server, admin, later } = await clashOverSeconds();
  await storeAsRelease010(server);
  const { body } = await admin.post('/api/sync/pull', { outstanding: [(await later.outbox())[0].id] });
  expect(body.refused[0].problem.conflicts).toEqual([{ field: 'seconds.1', mine: 25, theirs: null }]);
});

test('a refusal whose reason cannot be read still comes to attention', async () => {
  const { later } = await clashOverSeconds();
  spoilPages(later, (page) => (page.refused[0].problem = 7));
  await later.pull();
  expect((await describeOutbox(later.account)).refused).toMatchObject([{ problem: { code: 'reason-unreadable' } }]);
});

test.each([
  ['a refusal', 'receipt', (page) => (page.refused = [{ attempt: 'first' }])],
  ['a receipt', 'receipt', (page) => page.applied.push(7)],
  ['a quiet device', 'device', (page) => page.quietDevices.push({ name: null })],
  ['the list of quiet devices', 'device', (page) => delete page.quietDevices],
  ['a change', 'record', (page) => page.changes.push(null)],
  ['a record', 'record', (page) => page.changes.push({ kind: 'case', id: 'x', record: 'text' })],
  ['a record with no id', 'record', (page) => page.changes.push({ kind: 'case', id: 'x', record: { revision: 1 } })],
  ['a column', 'record', (page) => page.byColumn.unshift({ kind: 'case', columns: [{ name: 'id' }] })],
])('%s that cannot be read is reported, and the rest arrives', async (_, part, spoil) => {
  const { later } = await clashOverSeconds();
  spoilPages(later, spoil);
  await later.pull();
  expect(await later.records(personRecord)).toMatchObject([{ city: 'Elora' }]);
  expect(await later.records(caseRecord)).toHaveLength(1);
  expect([await unreadOn(later), await later.outbox()]).toMatchObject([[part], [{ state: 'refused', attempt: 1 }]]);
  expect(String(await later.query(reportGaps)).includes('could not read')).toBe(part !== 'receipt');

  later.network = online;
  await later.pull();
  expect(await unreadOn(later)).toEqual(part === 'record' ? [part] : []);
  await downloadAgain(later.account);
  await later.pull();
  expect([await unreadOn(later), await statesOf(later)]).toEqual([[], ['refused']]);
});

test('a role that this version does not know holds nothing up', async () => {
  const { later } = await clashOverSeconds();
  spoilPages(later, (page) => page.user.roles.push('ROLE_OF_THE_FUTURE'));
  await later.pull();
  expect(await later.records(personRecord)).toMatchObject([{ city: 'Elora' }]);
});

test("a page that cannot be placed is no network fault, but a portal's answer is", async () => {
  const { nurse } = await sharedResident();
  spoilPages(nurse, (page) => (page.cursor = 'next'));
  await expect(nurse.pull()).rejects.toThrow("The server's answer could not be read.");
  nurse.network = () => Promise.resolve({ status: 200, json: { portal: 'Please accept the terms' } });
  await expect(nurse.pull()).rejects.toBeInstanceOf(Unreachable);
});

test('an entry whose replay throws shows as it was saved, is reported, and is still sent', async () => {
  const { admin, id, caseId, nurse, personOnServer } = await sharedResident();
  await nurse.save(updatePerson, { id, city: 'Mine', from: { city: null } });
  await admin.put(`/api/symptomDetails/${caseId}`, { pulse: 80 });
  vi.spyOn(updatePerson, 'run').mockRejectedValueOnce(new TypeError('A fault'));
  await nurse.pull().finally(() => updatePerson.run.mockRestore());
  expect(await nurse.records(caseRecord)).toMatchObject([{ pulse: 80 }]);
  expect([await nurse.records(personRecord), await unreadOn(nurse)]).toMatchObject([[{ city: 'Mine' }], ['entry']]);
  await nurse.sync();
  expect([(await personOnServer()).city, await unreadOn(nurse)]).toEqual(['Mine', []]);
});

test('an entry whose description throws is listed with the others, and keeps its content', async ({
  onTestFinished,
}) => {
  const { id, later } = await clashOverSeconds();
  await later.pull();
  await later.save(updatePerson, { id, middleName: 'May' });
  const words = vi.spyOn(catalogue.words('ppe.update'), 'describe').mockRejectedValue(new TypeError('A fault'));
  onTestFinished(() => words.mockRestore());
  expect(await describeOutbox(later.account)).toMatchObject({
    refused: [{ title: 'Edit a PPE audit (its details could not be shown)', input: { seconds: { 1: 25 } } }],
    others: [{ title: 'Changes to Ada Test 1' }],
  });
});
