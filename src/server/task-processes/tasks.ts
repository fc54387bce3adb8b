import { passOverInboxes } from '../alerts/pass';
import { backUpOnSchedule } from '../backups/back-up';
import type { Database } from '../database/database';
import { retryWaiting } from '../hl7/review';
import { takeMessages } from '../hl7/take-messages';
import { runImportJob } from '../imports/import-job';
import { undoImport } from '../imports/undo';
import type { RunTask, Task } from '../jobs/run-task';

/** A task crosses to its process by name. */
export const tasks: Record<string, Task> = {
  runImportJob,
  undoImport,
  backUpOnSchedule,
  takeMessages,
  retryWaiting,
  passOverInboxes,
};

export function nameOfTask(task: Task): string {
  const name = Object.keys(tasks).find((each) => tasks[each] === task);
  if (!name) throw new Error(`${task.name} is not listed as a task.`);
  return name;
}

/** It refuses what a process would, so that a test finds a task that is not listed. */
export function inThisThread(database: Database): RunTask {
  return (task, input) => {
    nameOfTask(task);
    return task(database, input);
  };
}
