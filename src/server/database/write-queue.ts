import { setImmediate } from 'node:timers/promises';
import { TransactionLost, wholly } from './engine';
import type { Sql } from './tables';

/** The first in a group waits no longer than about this for the others. */
const GROUP_MS = 10;

interface Waiting {
  work: (sql: Sql) => Promise<unknown>;
  resolve: (result: never) => void;
  reject: (error: unknown) => void;
}

/**
 * Writers that arrive together share one commit, and so one wait for the disk. Each is kept or rolled back alone, and
 * none is answered before the commit. `gather` lets the requests that have already arrived join first.
 */
export function writeQueue(
  kysely: Sql,
  gather: boolean,
): <Result>(work: (sql: Sql) => Promise<Result>) => Promise<Result> {
  const queue: Waiting[] = [];
  let running = false;

  async function commitGroup(first: Waiting): Promise<void> {
    const [group, answers]: [Waiting[], (() => void)[]] = [[first], []];
    try {
      await kysely.transaction().execute(async (sql) => {
        const deadline = performance.now() + GROUP_MS;
        const isAlone = queue.length === 0;
        for (const { work, resolve, reject } of group) {
          try {
            const result = await (isAlone ? work(sql) : wholly(sql, () => work(sql)));
            answers.push(() => resolve(result as never));
          } catch (error) {
            if (isAlone || error instanceof TransactionLost) throw error;
            answers.push(() => reject(error));
          }
          if (!isAlone && performance.now() < deadline) group.push(...queue.splice(0, 1));
        }
      });
      for (const answer of answers) answer();
    } catch (error) {
      for (const { reject } of group) reject(error instanceof TransactionLost ? error.cause : error);
    }
  }

  async function drain(): Promise<void> {
    running = true;
    for (let first = queue.shift(); first; first = queue.shift()) {
      if (gather) await setImmediate();
      await commitGroup(first);
    }
    running = false;
  }

  return (work) =>
    new Promise((resolve, reject) => {
      queue.push({ work, resolve, reject });
      if (!running) void drain();
    });
}
