import { expect, test } from 'vitest';
import { observationRecord } from '../../src/domain/hand-hygiene/observation';
import { recordObservations } from '../../src/domain/hand-hygiene/observation-commands';
import { updatePerson } from '../../src/domain/people/update-person';
import { observed, sharedResident, statesOf } from './scenes';

/** The server's clock says 15:00 on 10 March 2026. */

async function flagsAfter({ savedAt, sentAt }) {
  const { nurse } = await sharedResident();
  await nurse.save(recordObservations, observed(), savedAt);
  nurse.now = () => sentAt;
  await nurse.sync();
  expect(await statesOf(nurse)).toEqual([]);
  return (await nurse.records(observationRecord)).map(({ created, clockSuspect = false }) => [created, clockSuspect]);
}

test.each([
  ['is in 1970', '1970-01-02T00:00:00.000Z', '1970-01-02T00:01:00.000Z'],
  ['is three days fast', '2026-03-13T15:00:00.000Z', '2026-03-13T15:00:00.000Z'],
  ['is an hour slow', '2026-03-10T14:00:00.000Z', '2026-03-10T14:00:00.000Z'],
  ['was in 1970 and has been put right', '1970-01-02T00:00:00.000Z', '2026-03-10T15:00:00.000Z'],
  ['was fast and has been put right', '2026-03-13T15:00:00.000Z', '2026-03-10T15:00:00.000Z'],
])('keeps and flags the work of a device whose clock %s', async (_, savedAt, sentAt) => {
  expect(await flagsAfter({ savedAt, sentAt })).toEqual([[savedAt, true]]);
});

test.each([
  ['drifts by two minutes', '2026-03-10T15:02:00.000Z', '2026-03-10T15:02:00.000Z'],
  ['is right, after a week offline', '2026-03-03T15:00:00.000Z', '2026-03-10T15:00:00.000Z'],
])('does not flag the work of a device whose clock %s', async (_, savedAt, sentAt) => {
  expect(await flagsAfter({ savedAt, sentAt })).toEqual([[savedAt, false]]);
});

test('keeps entries in the order they were saved when the clock jumps back', async () => {
  const { id, nurse, personOnServer } = await sharedResident();
  await nurse.save(updatePerson, { id, city: 'First' }, '2026-03-13T15:00:00.000Z');
  await nurse.save(updatePerson, { id, city: 'Second' }, '1970-01-02T00:00:00.000Z');
  await nurse.sync();
  expect((await personOnServer()).city).toBe('Second');
});
