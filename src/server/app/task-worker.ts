import { Problem } from '../../domain/core/problem';
import { connect } from '../database/database';
import { givingWay } from '../database/giving-way';
import type { RequestTasks } from '../task-processes/request-process';
import type { Answer, Question } from '../task-processes/task-process';
import { tasks } from '../task-processes/tasks';

// A terminal and systemd signal the whole group. The server ends this process once its requests are answered.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();

const connected = await connect(String(process.env.WARDLIGHT_TASK_DATABASE));
const database = process.argv.includes('--rest') ? givingWay(connected) : connected;
let requestTasks: RequestTasks | undefined;

async function run(name: string, input: never): Promise<unknown> {
  const task = tasks[name];
  if (task) return task(database, input);
  requestTasks ??= await (await import('./request-tasks')).openRequestTasks(database);
  return requestTasks[name as keyof RequestTasks](input);
}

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
