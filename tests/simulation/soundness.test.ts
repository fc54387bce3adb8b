import { expect, test, vi } from 'vitest';
import { commands } from '../../src/domain/all-handlers';
import { findReceipt } from '../../src/server/commits/receipts';
import { generators } from './generators';
import { planOf, simulate } from './simulate';
import { prepareServer } from './world';

vi.mock('../../src/server/commits/receipts', { spy: true });

test('has a generator for every command', () => {
  expect(Object.keys(generators).toSorted()).toEqual([...commands.keys()].toSorted());
});

test('plays a seed the same way every time', async () => {
  const stage = await prepareServer();
  const story = async (seed) => {
    const events = [];
    await simulate(stage, planOf(seed), (event) => events.push(event));
    return { events, end: stage.server.clock.now };
  };
  for (const seed of [1, 2, 3, 4, 186]) expect(await story(seed)).toEqual(await story(seed));
});

test('fails when the server does not deduplicate', async ({ onTestFinished }) => {
  const stage = await prepareServer();
  onTestFinished(() => findReceipt.mockReset());
  // The receipt goes, instead of being overlooked, or the table's key would still stop the repeat.
  findReceipt.mockImplementation(async (sql, { id }) => {
    await sql.deleteFrom('receipts').where('entry_id', '=', id).execute();
  });
  const failures = [];
  const hasBoth = () => [/ times/, /attention too/].every((words) => failures.some((each) => words.test(each)));
  for (let seed = 1; seed <= 100 && !hasBoth(); seed++)
    await simulate(stage, planOf(seed)).catch(({ message }) => failures.push(message));
  expect(failures).toContainEqual(expect.stringMatching(/took effect \d+ times/));
  expect(failures).toContainEqual(expect.stringContaining('took effect and needs attention too'));
});
