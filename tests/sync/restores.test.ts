import { expect, test } from 'vitest';
import { caseRecord } from '../../src/domain/case-record/case';
import { addCaseNote } from '../../src/domain/cases/case-notes';
import { createCase } from '../../src/domain/cases/create-case';
import { reopenCase } from '../../src/domain/cases/reopen-case';
import { resolveCase } from '../../src/domain/cases/resolve-case';
import { observationRecord } from '../../src/domain/hand-hygiene/observation';
import { recordObservations } from '../../src/domain/hand-hygiene/observation-commands';
import { createPerson } from '../../src/domain/people/create-person';
import { personRecord } from '../../src/domain/people/person';
import { updatePerson } from '../../src/domain/people/update-person';
import { backUp, restore } from '../support/backups';
import { photoOf } from '../support/photos';
import {
  firstResolution,
  giCase,
  observationsOn,
  observed,
  resident,
  sharedResident,
  statesOf,
  timesApplied,
} from './scenes';

async function backedUp() {
  const scene = await sharedResident();
  const backup = await backUp(scene.server);
  return { ...scene, backup, goBack: () => restore(scene.server, backup) };
}

async function noticeAndResend(...devices) {
  for (const device of devices) {
    await device.pull();
    await device.sync();
  }
}

test('brings back the fifty entries that a restore lost, once, however often it is restored', async () => {
  const { server, nurse, colleague, goBack } = await backedUp();
  for (let entry = 0; entry < 50; entry++) await nurse.save(recordObservations, observed());
  await nurse.sync();
  for (let restores = 0; restores < 2; restores++) {
    await goBack();
    expect(await observationsOn(server)).toBe(0);
    await noticeAndResend(nurse, colleague);
    expect([await observationsOn(server), await timesApplied(server, 'observation.record')]).toEqual([50, 50]);
    expect([await statesOf(nurse), (await colleague.records(observationRecord)).length]).toEqual([[], 50]);
  }
});

test('does not repeat what the backup already held', async () => {
  const { server, id, nurse } = await sharedResident();
  await nurse.save(updatePerson, { id, city: 'Kept' });
  await nurse.sync();
  const backup = await backUp(server);
  await nurse.save(updatePerson, { id, middleName: 'Lost' });
  await nurse.sync();
  await restore(server, backup);
  await noticeAndResend(nurse);
  expect(await timesApplied(server, 'person.update')).toBe(2);
});

test('notices a restore although the server has since made more commits than it lost', async () => {
  const { admin, nurse, goBack } = await backedUp();
  await admin.post('/api/clients', resident('2'));
  await nurse.pull();
  await goBack();
  for (const patientId of ['3', '4']) await admin.post('/api/clients', resident(patientId));
  await nurse.pull();
  expect((await nurse.records(personRecord)).map(({ patientId }) => patientId)).toEqual(['1', '3', '4']);
});

test('resends the sent log, then delivered entries, then waiting ones, in their first order', async () => {
  const { id, nurse, goBack } = await backedUp();
  for (const [city, then] of [
    ['Settled', 'sync'],
    ['Delivered', 'send'],
    ['Waiting', 'outbox'],
  ]) {
    await nurse.save(updatePerson, { id, city });
    await nurse[then]();
  }
  await goBack();
  await nurse.pull();
  const cities = [];
  nurse.network = (request, deliver) => cities.push(nurse.bodyOf(request).city) && deliver();
  await nurse.send();
  expect(cities).toEqual(['Settled', 'Delivered', 'Waiting']);
});

test('sends a delivered entry again when the head page omits it', async () => {
  const { server, nurse, goBack } = await backedUp();
  await nurse.save(recordObservations, observed());
  await nurse.send();
  await goBack();
  await noticeAndResend(nurse);
  expect([await statesOf(nurse), await observationsOn(server)]).toEqual([[], 1]);
});

test('tries a refused entry again when a restore has erased the refusal', async () => {
  const { admin, id, nurse, goBack, personOnServer } = await backedUp();
  await nurse.save(updatePerson, { id, city: 'Mine', from: { city: null } });
  await admin.put(`/api/clients/${id}`, { city: 'Theirs' });
  await nurse.send();
  await goBack();
  await noticeAndResend(nurse);
  expect([await statesOf(nurse), (await personOnServer()).city]).toEqual([[], 'Mine']);
});

test('ignores a receipt from before the restore', async () => {
  const { admin, nurse, goBack } = await backedUp();
  await admin.post('/api/clients', resident('2'));
  await nurse.pull();
  await nurse.save(recordObservations, observed());
  nurse.delayNextAnswer(() => goBack().then(() => nurse.pull()));
  await nurse.send();
  expect(await statesOf(nurse)).toEqual(['waiting']);
});

test('retries a resent case when the resident that another device admitted comes back', async () => {
  const { nurse, colleague, goBack } = await backedUp();
  const { id } = await nurse.save(createPerson, resident('2'));
  await nurse.sync();
  await colleague.pull();
  await colleague.save(createCase, giCase(id));
  await colleague.sync();
  await goBack();
  await noticeAndResend(colleague);
  expect(await statesOf(colleague)).toEqual(['refused']);
  await noticeAndResend(nurse, colleague);
  expect([await statesOf(colleague), (await colleague.records(caseRecord)).length]).toEqual([[], 2]);
});

/** The nurse resolves the case and the colleague reopens it. The server then loses both. */
async function lostReopening() {
  const scene = await backedUp();
  const { caseId, nurse, colleague, goBack } = scene;
  await nurse.save(resolveCase, firstResolution(caseId, 'Resolved'), '2026-03-10T14:58:00.000Z');
  await nurse.sync();
  await colleague.pull();
  await colleague.save(reopenCase, { id: caseId, seenRevision: 2 });
  await colleague.sync();
  await goBack();
  return scene;
}

test('keeps a reopening after the resolution that it undid, whichever is resent first', async () => {
  const { nurse, colleague } = await lostReopening();
  await noticeAndResend(colleague, nurse, colleague);
  expect([await statesOf(colleague), await colleague.records(caseRecord)]).toMatchObject([
    [],
    [{ outcome: null, revision: 3 }],
  ]);
});

test('does not let a resent reopening undo a different resolution with the same revision', async () => {
  const { admin, caseId, colleague, caseOnServer } = await lostReopening();
  await admin.post(`/api/infection/${caseId}/resolve`, firstResolution(caseId, 'Deceased'));
  await noticeAndResend(colleague);
  expect([await statesOf(colleague), (await caseOnServer()).outcome]).toEqual([['refused'], 'Deceased']);
});

test('does not let a reopening undo a different resolution behind the same last write', async () => {
  const { admin, caseId, nurse, colleague, goBack, caseOnServer } = await backedUp();
  await admin.post(`/api/infection/${caseId}/resolve`, firstResolution(caseId, 'Resolved'));
  await nurse.pull();
  await nurse.save(addCaseNote, { refId: caseId, content: 'Better' }, '2026-03-10T14:58:00.000Z');
  await nurse.sync();
  await colleague.pull();
  await colleague.save(reopenCase, { id: caseId, seenRevision: 3 });
  await goBack();
  await nurse.server.as('nurse').post(`/api/infection/${caseId}/resolve`, firstResolution(caseId, 'Deceased'));
  await noticeAndResend(nurse, colleague);
  expect([await statesOf(colleague), await caseOnServer()]).toMatchObject([
    ['refused'],
    { outcome: 'Deceased', revision: 3 },
  ]);
});

test('keeps its work through a restore that lost the session, and sends it after the next sign-in', async () => {
  const { server, nurse, backup } = await backedUp();
  await nurse.save(recordObservations, observed());
  await nurse.sync();
  await nurse.save(recordObservations, observed());
  await restore(server, { ...backup, tokens: [], devices: [] });
  await expect(nurse.sync()).rejects.toMatchObject({ code: 'sign-in-required' });
  await nurse.signIn();
  await noticeAndResend(nurse);
  expect([await statesOf(nurse), await observationsOn(server)]).toEqual([[], 2]);
});

test.each([
  ['2026-04-08T15:00:00.000Z', 1],
  ['2026-04-10T15:00:00.000Z', 0],
])('keeps the sent log for thirty days: on %s, a restore gets back %i', async (now, count) => {
  const { server, nurse, goBack } = await backedUp();
  await nurse.save(recordObservations, observed());
  await nurse.sync();
  server.clock.now = now;
  await nurse.signIn();
  await nurse.pull();
  await goBack();
  await nurse.signIn();
  await noticeAndResend(nurse);
  expect(await observationsOn(server)).toBe(count);
});

test('uploads a photo again, even one that has been replaced since', async () => {
  const { id, nurse, colleague, goBack } = await backedUp();
  const [first, second] = [photoOf('first'), photoOf('second')];
  for (const photo of [first, second]) await nurse.save(updatePerson, { id, photo: photo.hash }, undefined, [photo]);
  await nurse.sync();
  await nurse.files.catchUp();
  await goBack();
  await noticeAndResend(nurse, colleague);
  await colleague.files.catchUp();
  expect([await statesOf(nurse), await colleague.heldFiles()]).toEqual([[], [second.hash]]);
});
