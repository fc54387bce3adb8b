import { expect, test } from 'vitest';
import { discard, editAndRetry, keepTheirs, retry } from '../../src/device/outbox/decisions';
import { caseRecord } from '../../src/domain/case-record/case';
import { reopenCase } from '../../src/domain/cases/reopen-case';
import { resolveCase } from '../../src/domain/cases/resolve-case';
import { recordObservations } from '../../src/domain/hand-hygiene/observation-commands';
import { personRecord } from '../../src/domain/people/person';
import { updatePerson } from '../../src/domain/people/update-person';
import { firstResolution, observed, sharedResident, statesOf } from './scenes';

/** The nurse's first entry changes the city and the middle name, and is refused because the city is now "Theirs". */
async function clashOverCity() {
  const scene = await sharedResident();
  const { admin, id, nurse } = scene;
  await nurse.save(updatePerson, { id, city: 'Mine', middleName: 'May', from: { city: null, middleName: null } });
  await admin.put(`/api/clients/${id}`, { city: 'Theirs' });
  await nurse.sync();
  return scene;
}

test.each([
  ['Keep mine replaces their value', (account) => editAndRetry(account, 1, {}), 'Mine', 'May'],
  ['Keep theirs still sends the rest', (account) => keepTheirs(account, 1), 'Theirs', 'May'],
  ['Edit and retry sends the new value', (account) => editAndRetry(account, 1, { city: 'Third' }), 'Third', 'May'],
  ['Discard sends nothing', (account) => discard(account, 1), 'Theirs', null],
])('%s, on the screen at once and then on the server', async (_, decide, city, middleName) => {
  const { nurse, personOnServer } = await clashOverCity();
  await decide(nurse.account);
  expect(await nurse.records(personRecord)).toMatchObject([{ city, middleName }]);
  await nurse.sync();
  expect([await statesOf(nurse), await personOnServer()]).toMatchObject([[], { city, middleName }]);
});

test('Retry is refused again while the clash stands, and succeeds once it is gone', async () => {
  const { admin, id, nurse, personOnServer } = await clashOverCity();
  await retry(nurse.account, 1);
  await nurse.sync();
  expect(await statesOf(nurse)).toEqual(['refused']);
  await admin.put(`/api/clients/${id}`, { city: null });
  await retry(nurse.account, 1);
  await nurse.sync();
  expect([await statesOf(nurse), (await personOnServer()).city]).toEqual([[], 'Mine']);
});

test('Keep mine does not replace a third value that its user was never shown', async () => {
  const { admin, id, nurse } = await clashOverCity();
  await admin.put(`/api/clients/${id}`, { city: 'Third' });
  await editAndRetry(nurse.account, 1, {});
  await nurse.sync();
  expect(nurse.problemOf((await nurse.outbox())[0]).conflicts).toEqual([
    { field: 'city', mine: 'Mine', theirs: 'Third' },
  ]);
});

test('leaves the entry as it was when the edit is not valid', async () => {
  const { nurse } = await clashOverCity();
  await expect(editAndRetry(nurse.account, 1, { lastName: '' })).rejects.toMatchObject({ code: 'invalid' });
  expect(await statesOf(nurse)).toEqual(['refused']);
});

test('refuses to discard an entry that may be on its way', async () => {
  const { nurse } = await sharedResident();
  await nurse.save(recordObservations, observed());
  await expect(discard(nurse.account, 1)).rejects.toMatchObject({ code: 'conflict' });
  expect(await statesOf(nurse)).toEqual(['waiting']);
});

/** The nurse resolves and reopens a case that a colleague has resolved: both resolutions are its second revision. */
async function reopeningBehindARefusal() {
  const scene = await sharedResident();
  const { caseId, nurse, colleague } = scene;
  await nurse.save(resolveCase, firstResolution(caseId, 'Resolved'), '2026-03-10T14:58:00.000Z');
  await nurse.save(reopenCase, { id: caseId, seenRevision: 2 });
  await colleague.save(resolveCase, firstResolution(caseId, 'Hospitalized'));
  await colleague.sync();
  await nurse.sync();
  await discard(nurse.account, 1);
  return scene;
}

test("does not let the undoing of a discarded entry undo a colleague's change instead", async () => {
  const { nurse, caseOnServer } = await reopeningBehindARefusal();
  await nurse.sync();
  expect((await caseOnServer()).outcome).toBe('Hospitalized');
  expect(nurse.problemOf((await nurse.outbox())[0]).detail).toBe('Test colleague changed this record first.');
});

test('still guards an undoing that is sent again before its reason has arrived', async () => {
  const { nurse, caseOnServer } = await reopeningBehindARefusal();
  await nurse.send();
  await editAndRetry(nurse.account, 2, {});
  await nurse.sync();
  expect([await statesOf(nurse), (await caseOnServer()).outcome]).toEqual([['refused'], 'Hospitalized']);
});

test("Keep mine undoes a colleague's change once its user has been told of it", async () => {
  const { nurse } = await reopeningBehindARefusal();
  await nurse.sync();
  await editAndRetry(nurse.account, 2, {});
  await nurse.sync();
  expect([await statesOf(nurse), await nurse.records(caseRecord)]).toMatchObject([[], [{ outcome: null }]]);
});
