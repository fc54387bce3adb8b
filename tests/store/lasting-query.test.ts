import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { expect, test, vi } from 'vitest';
import { lastingQuery, RESTART_AFTER_MS } from '../../src/device/storage/lasting-query';

test('a lasting query starts afresh after other writes, and tells only of real changes', async () => {
  const database = new Dexie(crypto.randomUUID());
  database.version(1).stores({ watched: '', other: '' });
  await database.watched.put('first', 'key');
  const [read, seen] = [vi.spyOn(database.watched, 'get'), []];
  const subscription = lastingQuery(() => database.watched.get('key')).subscribe((value) => seen.push(value));
  await expect.poll(() => seen).toEqual(['first']);

  vi.useFakeTimers({ toFake: ['setTimeout'] });
  await database.other.put('unrelated', 1);
  expect(read).toHaveBeenCalledOnce();
  await vi.advanceTimersByTimeAsync(2 * RESTART_AFTER_MS);
  vi.useRealTimers();
  await expect.poll(() => read.mock.calls.length).toBe(2);
  await database.watched.put('second', 'key');
  await expect.poll(() => seen).toEqual(['first', 'second']);

  subscription.unsubscribe();
  database.close();
});
