import { expect, test, vi } from 'vitest';
import { openWard } from '../api/ward';
import { users } from '../support/clinic';

/** A tablet with modules of its own, as in a browser, so that nothing has loaded but what it has needed. */
async function freshTablet(ward, username, { failing } = {}) {
  vi.resetModules();
  // The clinic imports the server, which loads every area.
  vi.doMock('../support/clinic', () => ({ users }));
  const { areas } = await import('../../src/domain/areas');
  const loaded = new Set();
  for (const area of areas) {
    for (const part of ['handlers', 'contributions', 'views'].filter((each) => area[each])) {
      const [load, name] = [area[part], part === 'handlers' ? area.nouns.join() : part];
      area[part] = () => (loaded.add(name), name === failing ? Promise.reject(new TypeError('Offline')) : load());
    }
  }
  const { deviceOf } = await import('../support/test-device');
  const { recordObservations } = await import('../../src/domain/hand-hygiene/observation-commands');
  const { observationRecord } = await import('../../src/domain/hand-hygiene/observation');
  const tablet = await deviceOf(ward, username);
  const observation = { facilityId: 1, unitId: 1, workerType: 1, moment: 1, outcome: { outcome: 'Rub' } };
  const observe = () => tablet.save(recordObservations, { observations: [observation] });
  return { tablet, loaded, observe, observations: () => tablet.records(observationRecord) };
}

test("saving an observation loads nothing, and its replay only its own area's handlers", async () => {
  const ward = await openWard();
  const { tablet, loaded, observe, observations } = await freshTablet(ward, 'observer');
  await observe();
  expect([...loaded]).toEqual([]);
  await ward.observe();
  await tablet.pull();
  expect([...loaded]).toEqual(['observation,observations']);
  expect(await observations()).toHaveLength(2);
  expect(await tablet.account.database.watchState('unread')).toBeUndefined();
});

test('a save that other areas react to waits for them, and is queued once', async () => {
  const { tablet, loaded } = await freshTablet(await openWard(), 'nurse');
  const { createPerson } = await import('../../src/domain/people/create-person');
  const { stayRecord } = await import('../../src/domain/census/stay');
  await tablet.save(createPerson, { facilityId: 1, unitId: 1, firstName: 'Ada', lastName: 'Lovell', patientId: '7' });
  expect([...loaded]).toEqual(['contributions']);
  expect(await tablet.outbox()).toHaveLength(1);
  expect(await tablet.records(stayRecord)).toMatchObject([{ kind: 'admit' }]);
});

test('when an area cannot be loaded, its entry still shows and is sent, and the download then goes on', async () => {
  const ward = await openWard();
  const { tablet, observe, observations } = await freshTablet(ward, 'observer', {
    failing: 'observation,observations',
  });
  await observe();
  await ward.observe();
  await expect(tablet.pull()).rejects.toThrow('could not be loaded');
  expect(await observations()).toHaveLength(1);
  await expect(tablet.query({ name: 'observations.list' })).rejects.toThrow('could not be loaded');
  await tablet.sync();
  expect(await tablet.outbox()).toEqual([]);
  expect(await observations()).toHaveLength(2);
});
