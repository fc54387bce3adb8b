import type { FastifyInstance } from 'fastify';
import { Problem } from '../../domain/core/problem';
import { alertsJob, LOOK_FOR_ALERTS_MS, queuePass } from '../alerts/schedule';
import { backUpOnSchedule, type Schedule } from '../backups/back-up';
import { syncJob } from '../fhir/sync-calls';
import { readWaitingResults } from '../hl7/review';
import type { Services } from '../http/services';
import { runImportJob } from '../imports/import-job';
import { JobRunner } from '../jobs/job-runner';
import { logFailure } from '../system/failures';
import { openProcesses } from '../task-processes/processes';
import { keepDataFolder, keepHouse } from './housekeeping';

const HOUSEKEEPING_MS = 10 * 60_000;

export type Backups = Schedule & { hours: number };

/** Task processes, jobs and timers, which end with the app. Without `backups`, as in tests, all runs in this thread. */
export function startBackground(
  app: FastifyInstance,
  base: Pick<Services, 'database' | 'now'>,
  backups: Backups | undefined,
): Pick<Services, 'runTask' | 'jobs' | 'tidy'> {
  const { database } = base;
  const onError = (error: unknown): void => logFailure(app.log, error, 'job');
  const { run: runTask, stop } = openProcesses(database, Boolean(backups));
  const backup = async (schedule: Backups, stopping: AbortSignal): Promise<object> => {
    await runTask(backUpOnSchedule, schedule).catch((error: NodeJS.ErrnoException) => {
      // The next server takes up a backup that was cut short by stopping.
      if (!stopping.aborted)
        app.log.error(
          { code: error.code, folder: schedule.folder },
          'The backup failed. Check that its folder and the data folder have room and can be written',
        );
      throw new Problem('internal');
    });
    app.log.info({ folder: schedule.folder }, 'backed up');
    return {};
  };
  const handlers = {
    sync: syncJob(base),
    alerts: alertsJob(runTask, base.now),
    backup: backups && ((_: unknown, stopping: AbortSignal) => backup(backups, stopping)),
  };
  const jobs = new JobRunner(database, { ...handlers, import: (claim) => runTask(runImportJob, claim) }, onError);

  let tidying: Promise<void> | undefined;
  const tidy = (): void => {
    tidying =
      backups &&
      keepHouse(database, backups.hours)
        .then(() => jobs.nudge())
        .then(() => keepDataFolder(database, backups.data))
        .catch(onError);
  };
  const timer = setInterval(tidy, HOUSEKEEPING_MS).unref();
  tidy();
  let looking: Promise<unknown> | undefined;
  const lookForAlerts = (): void => {
    looking ??= queuePass(database, base.now())
      .then((isQueued) => isQueued && jobs.nudge(), onError)
      .finally(() => (looking = undefined));
  };
  const alertTimer = backups && setInterval(lookForAlerts, LOOK_FOR_ALERTS_MS).unref();
  const rereading = backups && readWaitingResults(database, runTask, base.now).catch(onError);
  app.addHook('onClose', async () => {
    clearInterval(timer);
    clearInterval(alertTimer);
    await Promise.all([tidying, looking, jobs.stop().catch(onError)]);
    await stop();
    await rereading;
  });
  return { runTask, jobs, tidy };
}
