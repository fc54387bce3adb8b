import { addMs } from '../../domain/time/instants';
import type { Database } from '../database/database';
import type { Sql } from '../database/tables';
import type { JobHandler } from '../jobs/job-runner';
import { addJob } from '../jobs/job-store';
import type { RunTask } from '../jobs/run-task';
import { isPassDue } from './last-pass';
import { passOverInboxes } from './pass';

export const LOOK_FOR_ALERTS_MS = 5000;
/** In a busy chain something has always changed. Passes then take a fifth of one core at most. */
const REST_FOR_EACH_MS = 4;
export const REST_AFTER_FAULT_MS = 60_000;

interface Rest {
  until: string;
}

/** Rests go by the machine's clock, as leases do. */
async function isBusyOrResting(sql: Sql): Promise<boolean> {
  const job = await sql.selectFrom('jobs').selectAll().where('type', '=', 'alerts').executeTakeFirst();
  if (!job) return false;
  const until = (JSON.parse(job.result ?? 'null') as Rest | null)?.until ?? addMs(job.created, REST_AFTER_FAULT_MS);
  return job.status === 'IN_PROGRESS' || until > new Date().toISOString();
}

/** Adds the job if there is anything to do. Any number of servers may call it, and one runs the job. */
export async function queuePass(database: Database, now: string): Promise<boolean> {
  const isWanted = async (sql: Sql): Promise<boolean> => (await isPassDue(sql, now)) && !(await isBusyOrResting(sql));
  if (!(await database.read(isWanted))) return false;
  return database.write(async (sql) => {
    if (!(await isWanted(sql))) return false;
    await sql.deleteFrom('jobs').where('type', '=', 'alerts').execute();
    await addJob(sql, { type: 'alerts', username: 'schedule', created: new Date().toISOString(), input: {} });
    return true;
  });
}

export function alertsJob(runTask: RunTask, now: () => string): JobHandler {
  return async (claim) => {
    const { readingMs } = await runTask(passOverInboxes, { claim, now: now() });
    return { result: { until: addMs(Date.now(), readingMs * REST_FOR_EACH_MS) } satisfies Rest };
  };
}
