import { Problem } from '../../domain/core/problem';
import { connect } from '../database/database';
import { inThisThread } from './tasks';
import type { Answer, Question } from './processes';

// A terminal and systemd signal the whole group. The server ends this process once its requests are answered.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();

const run = inThisThread(await connect(String(process.env.WARDLIGHT_TASK_DATABASE)));

async function answer({ number, name, input }: Question): Promise<Answer> {
  try {
    return { number, result: await run(name, input as never) };
  } catch (error) {
    if (error instanceof Problem) return { number, problem: { code: error.code, details: error.details } };
    const { name: kind, stack, code } = error as NodeJS.ErrnoException;
    return { number, failure: { name: kind, stack, code } };
  }
}

// A reply fails only when the server has gone, which `disconnect` deals with.
process.on(
  'message',
  (question) => void answer(question as Question).then((reply) => process.send?.(reply, () => undefined)),
);
