import { passOverInboxes } from '../alerts/pass';
import type { Database } from '../database/database';
import { retryWaiting } from '../hl7/review';
import { takeMessages } from '../hl7/take-messages';
import type { RunTask, Task } from '../jobs/run-task';
import { TaskProcess } from './task-process';
import { inThisThread, nameOfTask } from './tasks';

/** Imports and backups have a process of their own, alerts another, and HL7 messages a third, which keeps them in order. */
export function openProcesses(
  database: Database,
  inProcesses: boolean,
): { run: RunTask; stop: () => Promise<unknown> } {
  if (!inProcesses) return { run: inThisThread(database), stop: () => Promise.resolve() };
  const { location } = database;
  const importing = new TaskProcess({ location, restsAfterWrites: false });
  const feeding = new TaskProcess({ location, restsAfterWrites: true });
  const alerting = new TaskProcess({ location, restsAfterWrites: false });
  function processFor(task: Task): TaskProcess {
    if (task === passOverInboxes) return alerting;
    return task === takeMessages || task === retryWaiting ? feeding : importing;
  }
  return {
    run: (task, input) => processFor(task).ask(nameOfTask(task), input) as never,
    stop: () => Promise.all([importing.stop(), feeding.stop(), alerting.stop()]),
  };
}
