import { expect, test } from 'vitest';
import { live, newScene, tell } from './history';
import { setUpHomes } from './organization';
import { serverDesk } from './server-desk';
import { emptyHomes, SET_UP_AT } from './trial';

const verdicts = ({ log }) => log.map(({ kind, refusal }) => [kind, refusal?.split(' ')[0]]);

test.each([1, 2, 3])('gives the numbers that a clerk would through the server, in history %i', async (seed) => {
  const desk = await serverDesk();
  const scene = newScene(seed, desk, await setUpHomes(desk, SET_UP_AT));
  const faults = await live(scene);
  expect(faults.length > 0 && tell(scene, faults)).toBe(false);

  const empty = await emptyHomes();
  const inMemory = newScene(seed, empty.desk, empty.names);
  await live(inMemory);
  expect(verdicts(scene)).toEqual(verdicts(inMemory));
});
