import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { JobStatus } from '../../domain/core/job';
import { found } from '../../domain/core/store';
import { addMs } from '../../domain/time/instants';
import type { Sql, Tables } from '../database/tables';

export type JobRow = Selectable<Tables['jobs']>;

/** One server's hold on a job. */
export interface Claim {
  id: string;
  owner: string;
  username: string;
  input: unknown;
}

export const LEASE_MS = 15_000;
export const leaseEnd = (): string => addMs(Date.now(), LEASE_MS);

export async function addJob(
  sql: Sql,
  job: Pick<JobRow, 'type' | 'username' | 'created'> & { input: object },
): Promise<string> {
  const id = randomUUID();
  await sql
    .insertInto('jobs')
    .values({
      ...job,
      id,
      input: JSON.stringify(job.input),
      status: 'IN_PROGRESS',
      progress: 0,
      lease: '',
      attempts: 0,
    })
    .execute();
  return id;
}

export async function readJob(sql: Sql, type: JobRow['type'], id: string): Promise<JobRow> {
  return found(
    await sql.selectFrom('jobs').selectAll().where('id', '=', id).where('type', '=', type).executeTakeFirst(),
  );
}

export function describeJob<Result>(job: JobRow): JobStatus & { result: Result | null } {
  const { id, status, progress, error, result } = job;
  return { jobId: id, status, progress: progress / 1000, error, result: JSON.parse(result ?? 'null') as Result | null };
}

/** False once the job has been called off, or another server has taken it over. */
export async function updateClaimed(sql: Sql, { id, owner }: Claim, changes: Partial<JobRow>): Promise<boolean> {
  const { numUpdatedRows } = await sql
    .updateTable('jobs')
    .set(changes)
    .where('id', '=', id)
    .where('owner', '=', owner)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** Renews the lease too. It throws once the claim is lost, which ends the caller's transaction. */
export async function noteProgress(sql: Sql, claim: Claim, done: number): Promise<void> {
  if (!(await updateClaimed(sql, claim, { progress: Math.floor(done * 1000), lease: leaseEnd() })))
    throw new Error('This job has been called off or taken over.');
}
