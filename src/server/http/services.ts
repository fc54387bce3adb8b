import type { Tokens } from '../accounts/tokens';
import type { Database } from '../database/database';
import type { JobRunner } from '../jobs/job-runner';
import type { RunTask } from '../jobs/run-task';

/** What routes are given. */
export interface Services {
  database: Database;
  tokens: Tokens;
  now: () => string;
  runTask: RunTask;
  jobs: Pick<JobRunner, 'nudge'>;
  /** Does the housekeeping now, which starts any backup that is due. */
  tidy: () => void;
}
