import type { Database } from '../database/database';
import { TaskProcess } from './task-process';
import { inThisThread, type RunTask, type TaskName } from './tasks';

/** Imports and backups have a process of their own, and HL7 messages another, which keeps them in order. */
export function openProcesses(database: Database, apart: boolean): { run: RunTask; stop: () => Promise<unknown> } {
  if (!apart) return { run: inThisThread(database), stop: () => Promise.resolve() };
  const { location } = database;
  const importing = new TaskProcess({ location, restsAfterWrites: false });
  const feeding = new TaskProcess({ location, restsAfterWrites: true });
  const processFor = (name: TaskName): TaskProcess =>
    name === 'takeMessages' || name === 'retryWaiting' ? feeding : importing;
  return {
    run: (name, input) => processFor(name).ask(name, input) as never,
    stop: () => Promise.all([importing.stop(), feeding.stop()]),
  };
}
