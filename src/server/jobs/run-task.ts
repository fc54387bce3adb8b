import type { Database } from '../database/database';

/** Work that can take long. Its input and result are plain data, so that it can be done in another process. */
export type Task<Input = never, Result = unknown> = (database: Database, input: Input) => Promise<Result>;

/** Takes only the tasks that `task-processes/tasks.ts` lists. */
export type RunTask = <Input, Result>(task: Task<Input, Result>, input: NoInfer<Input>) => Promise<Result>;
