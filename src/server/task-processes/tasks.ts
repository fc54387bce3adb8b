import { backUpOnSchedule } from '../backups/back-up';
import type { Database } from '../database/database';
import { retryWaiting } from '../hl7/review';
import { takeMessages } from '../hl7/take-messages';
import { runImportJob } from '../imports/import-job';
import { undoImport } from '../imports/undo';

/** Work that can take long. Input and result are plain data, so that it can be done in another process. */
const tasks = { import: runImportJob, undoImport, backUp: backUpOnSchedule, takeMessages, retryWaiting };

type Tasks = typeof tasks;
export type TaskName = keyof Tasks;
export type RunTask = <Name extends TaskName>(name: Name, input: Parameters<Tasks[Name]>[1]) => ReturnType<Tasks[Name]>;

export function inThisThread(database: Database): RunTask {
  return (name, input) => (tasks[name] as (database: Database, input: unknown) => never)(database, input);
}

export const isTaskName = (name: string): name is TaskName => name in tasks;
