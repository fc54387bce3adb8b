import { Dexie } from 'dexie';
import { forceCloseDatabase, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, expect, test, vi } from 'vitest';
import { dropConnections } from '../../src/device/storage/database';
import { rest, wake } from '../../src/device/storage/resting';
import { watchQuery } from '../../src/device/storage/watch-query';
import { recordObservations } from '../../src/domain/hand-hygiene/observation-commands';
import { deviceOf } from '../support/test-device';
import { startServer } from '../support/test-server';
import { observed, statesOf } from './scenes';

afterEach(() => {
  wake();
  vi.restoreAllMocks();
});

const lost = () => new DOMException('Connection to Indexed Database server lost', 'UnknownError');
const throwLost = () => {
  throw lost();
};

async function onTheWard() {
  const nurse = await deviceOf(await startServer(), 'nurse');
  return { nurse, database: nurse.account.database, tap: () => nurse.save(recordObservations, observed('Rub')) };
}

/** Runs `interrupt` when the next save has written its entry, and has more to write. */
function inMidSave(interrupt) {
  const add = Reflect.get(IDBObjectStore.prototype, 'add');
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementationOnce(function (...row) {
    const request = add.apply(this, row);
    request.addEventListener('success', interrupt);
    return request;
  });
}

test('a rest undoes a save in progress and holds nothing, and waking saves it once', async () => {
  const { nurse, database, tap } = await onTheWard();
  const native = database.backendDB();
  const rested = new Promise((resolve) => inMidSave(() => resolve(rest())));
  const saving = tap();
  await rested;
  const count = native.transaction('outbox', 'readwrite').objectStore('outbox').count();
  await new Promise((resolve) => (count.onsuccess = resolve));
  expect(count.result).toBe(0);

  wake();
  await saving;
  expect(await statesOf(nurse)).toEqual(['waiting']);
});

test.each([
  ['Dexie', (_, work) => Dexie.waitFor(work())],
  ['its tables', (tables, work) => tables.waitFor(work)],
])('a rest ends a read that waits on something else through %s, and waking runs it again', async (_, waitFor) => {
  const { database } = await onTheWard();
  let runs = 0;
  const reading = database.read((tables) =>
    waitFor(tables, () => (++runs > 1 ? Promise.resolve('read') : new Promise(() => {}))),
  );
  await expect.poll(() => runs).toBe(1);
  await rest();
  wake();
  expect(await reading).toBe('read');
});

test.each([
  ['is closed by the browser', ({ database }) => forceCloseDatabase(database.backendDB())],
  ['is dead', ({ database }) => (database.core.transaction = throwLost)],
  ['is dropped in mid-save, on waking', () => inMidSave(dropConnections)],
  ['dies in mid-save', () => vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(throwLost)],
  [
    'dies after the commit, before saying so',
    ({ database }) => {
      const transaction = database.transaction.bind(database);
      vi.spyOn(database, 'transaction').mockImplementationOnce((...work) => transaction(...work).then(throwLost));
    },
  ],
])('a save is stored once when its connection %s', async (_, fail) => {
  const ward = await onTheWard();
  fail(ward);
  await ward.tap();
  expect(await statesOf(ward.nurse)).toEqual(['waiting']);
});

test('a save fails while storage stays dead, and the next works once it is back', async () => {
  const { nurse, database, tap } = await onTheWard();
  database.core.transaction = throwLost;
  const opening = vi.spyOn(nurse.indexedDB, 'open').mockImplementation(throwLost);
  await expect(tap()).rejects.toThrow('server lost');
  opening.mockRestore();
  await tap();
  expect(await statesOf(nurse)).toEqual(['waiting']);
});

test('a write that may have committed is not repeated unless it can tell', async () => {
  const { database } = await onTheWard();
  const transaction = database.transaction.bind(database);
  vi.spyOn(database, 'transaction').mockImplementationOnce((...work) => transaction(...work).then(throwLost));
  await expect(database.write((tables) => tables.bump(['once']))).rejects.toThrow('server lost');
  expect(await database.watch('revisions').get('once')).toEqual({ kind: 'once', revision: 1 });
});

test('a live query outlives a dead connection', async () => {
  const { database, tap } = await onTheWard();
  database.core.transaction = throwLost;
  const counts = [];
  const watch = watchQuery(() => database.read((tables) => tables.outbox.count())).subscribe((n) => counts.push(n));
  await expect.poll(() => counts).toEqual([0]);
  await tap();
  await expect.poll(() => counts).toEqual([0, 1]);
  watch.unsubscribe();

  database.core.transaction = throwLost;
  const plain = watchQuery(() => database.watch('outbox').count()).subscribe((n) => counts.push(n));
  await expect.poll(() => counts, { timeout: 30_000 }).toEqual([0, 1, 1]);
  plain.unsubscribe();
});
