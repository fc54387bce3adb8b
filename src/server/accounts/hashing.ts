import { availableParallelism } from 'node:os';

/** Node has four threads for all its background work, and checking any request's token needs one of them, and a core. */
const AT_A_TIME = Math.max(1, Math.min(2, availableParallelism() - 1));

const queues = Array.from({ length: AT_A_TIME }, (): Promise<unknown> => Promise.resolve());
let asked = 0;

/** Makes password hashes wait for each other, so that a change of shift holds up nobody who is signed in. */
export function inHashingQueue<Result>(hash: () => Promise<Result>): Promise<Result> {
  const at = asked++ % AT_A_TIME;
  const result = Promise.resolve(queues[at]).then(hash);
  queues[at] = result.catch(() => undefined);
  return result;
}
