import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { Problem } from '../../domain/core/problem';
import { connect } from '../database/database';
import { inThisThread } from './tasks';
import type { Answer, Question, ThreadSetup } from './threads';

const { location, givesWay } = workerData as ThreadSetup;
// Only Linux gives each thread a priority of its own. Elsewhere this would slow the whole server.
if (givesWay && process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The server already runs lower than that, or its sandbox forbids the call.
  }
}

const run = inThisThread(await connect(location));

async function answer({ number, name, input }: Question): Promise<Answer> {
  try {
    return { number, result: await run(name, input as never) };
  } catch (error) {
    if (error instanceof Problem) return { number, problem: { code: error.code, details: error.details } };
    const { name: kind, stack, code } = error as NodeJS.ErrnoException;
    return { number, failure: { name: kind, stack, code } };
  }
}

parentPort?.on(
  'message',
  (question: Question) => void answer(question).then((reply) => parentPort?.postMessage(reply)),
);
