import { expect, test } from 'vitest';
import { accepted, errorsOf, keyed, openWard, verdict } from './ward';

const PATH = '/api/organization/settings';

test('changes the settings sent and keeps the others', async () => {
  const { admin } = await openWard({ settings: { handHygieneTarget: 80 } });
  expect(await accepted(admin.put(PATH, { idleLockMinutes: 5 }))).toMatchObject({
    idleLockMinutes: 5,
    handHygieneTarget: 80,
    organizationName: 'Test Homes',
  });
});

test('names each setting that is out of range', async () => {
  const { admin } = await openWard();
  const errors = await errorsOf(admin.put(PATH, { idleLockMinutes: 0, offlineUnlockDays: 91 }));
  expect(Object.keys(errors)).toEqual(['idleLockMinutes', 'offlineUnlockDays']);
});

test('cannot turn fictional data into real data', async () => {
  const { admin } = await openWard({ settings: { fictional: true } });
  expect((await accepted(admin.put(PATH, { fictional: false }))).fictional).toBe(true);
});

test("takes settings neither from a nurse nor from an administrator's outbox", async () => {
  const { nurse, queuedBy } = await openWard();
  expect(await verdict(nurse.put(PATH, { idleLockMinutes: 5 }))).toBe('403 forbidden');
  expect(await verdict(queuedBy('admin').put(PATH, { idleLockMinutes: 5 }, keyed()))).toBe('401 sign-in-required');
});

test('refuses the later of two changes to one setting, with both values', async () => {
  const { admin } = await openWard({ settings: { idleLockMinutes: 10 } });
  const from = { idleLockMinutes: 10 };
  await accepted(admin.put(PATH, { idleLockMinutes: 5, from }));
  expect((await admin.put(PATH, { idleLockMinutes: 20, from })).body.conflicts).toEqual([
    { field: 'idleLockMinutes', mine: 20, theirs: 5 },
  ]);
});

test('merges two changes to one list by item', async () => {
  const from = { caseOrigins: ['Home', 'Hospital'] };
  const { admin } = await openWard({ settings: from });
  await accepted(admin.put(PATH, { caseOrigins: ['Home', 'Hospital', 'Clinic'], from }));
  const { caseOrigins } = await accepted(admin.put(PATH, { caseOrigins: ['Hospital', 'Travel'], from }));
  expect(caseOrigins).toEqual(['Hospital', 'Clinic', 'Travel']);
});
