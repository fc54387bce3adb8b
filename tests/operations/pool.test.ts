import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Pool } from '../../src/server/task-processes/pool';

const worker = (isRunning = true) => ({
  isRunning,
  async open() {
    this.isRunning = true;
  },
});

/** Work that goes on until `end` names it. */
function scene(...workers) {
  const [pool, begun, endings] = [new Pool(workers), [], {}];
  const ask = (name) => pool.run(name[0], () => new Promise((end) => begun.push(name) && (endings[name] = end)));
  return { pool, begun, ask, end: (name) => (endings[name](), setImmediate()) };
}

test("one asker's work takes one worker, and others go before the rest of it", async () => {
  const { begun, ask, end } = scene(worker(), worker());
  for (const name of ['a1', 'a2', 'b1', 'c1']) void ask(name);
  await setImmediate();
  expect(begun).toEqual(['a1', 'b1']);
  await end('a1');
  await end('b1');
  expect(begun).toEqual(['a1', 'b1', 'c1', 'a2']);
});

test('starts a second worker only when someone else needs it', async () => {
  const second = worker(false);
  const { pool, begun, ask } = scene(worker(false), second);
  await pool.run('a', () => Promise.resolve());
  expect(second.isRunning).toBe(false);
  for (const name of ['a1', 'b1']) void ask(name);
  await expect.poll(() => begun).toEqual(['a1', 'b1']);
});

test('refuses an asker who has 100 waiting, and nobody else', async () => {
  const { pool, ask } = scene(worker(), worker());
  for (let number = 0; number <= 100; number++) void ask(`a${number}`);
  await expect(ask('a101')).rejects.toMatchObject({ code: 'too-many-requests' });
  expect(await pool.run('b', () => Promise.resolve('done'))).toBe('done');
});

test('fails those who wait when no worker can start', async () => {
  const { ask } = scene({ isRunning: false, open: () => Promise.reject(new Error('No memory')) });
  await expect(ask('a1')).rejects.toThrow('No memory');
});
