import { randomUUID } from 'node:crypto';
import { Problem } from '../../domain/core/problem';
import type { Database } from '../database/database';
import type { Sql } from '../database/tables';
import { LEASE_MS, leaseEnd, updateClaimed, type Claim, type JobRow } from './job-store';

export type JobHandler = (claim: Claim, stopping: AbortSignal) => Promise<{ result?: object; attachment?: string }>;

/** A job that keeps killing its server is given up. */
const MOST_ATTEMPTS = 5;

/** The oldest job of each type, unless some server is at work on that type. */
async function claimable(sql: Sql): Promise<Pick<JobRow, 'id' | 'type' | 'username' | 'input' | 'attempts'>[]> {
  const open = await sql
    .selectFrom('jobs')
    .select(['id', 'type', 'username', 'input', 'lease', 'attempts'])
    .where('status', '=', 'IN_PROGRESS')
    .orderBy('created')
    .execute();
  const busy = new Set(open.flatMap(({ type, lease }) => (lease > new Date().toISOString() ? type : [])));
  return open.filter(({ type }) => busy.size < busy.add(type).size);
}

/**
 * Jobs wait in the database, so one survives a restart, and of several servers one runs it. A job whose lease has run
 * out starts again, so each must be safe to repeat.
 */
export class JobRunner {
  private readonly running = new Map<string, Claim>();
  private readonly stopping = new AbortController();
  private readonly timer = setInterval(() => this.nudge(), LEASE_MS / 3).unref();

  constructor(
    private readonly database: Database,
    private readonly handlers: Partial<Record<JobRow['type'], JobHandler>>,
    private readonly onError: (error: unknown) => void,
  ) {}

  nudge(): void {
    if (!this.stopping.signal.aborted) this.renewAndClaim().catch(this.onError);
  }

  /** Hands its jobs back, for the next server to take up at once. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.stopping.abort();
    if (this.running.size > 0)
      await this.database.write((sql) => this.setOwn(sql, { lease: '', owner: null, attempts: 0 }));
  }

  private async setOwn(sql: Sql, changes: Partial<JobRow>): Promise<void> {
    for (const claim of this.running.values()) await updateClaimed(sql, claim, changes);
  }

  private async renewAndClaim(): Promise<void> {
    if (this.running.size === 0 && (await this.database.read(claimable)).length === 0) return;
    const claimed = await this.database.write(async (sql) => {
      await this.setOwn(sql, { lease: leaseEnd() });
      const jobs = (await claimable(sql))
        .filter(({ type }) => this.handlers[type])
        .map((job) => ({ ...job, owner: randomUUID() }));
      for (const { id, owner, attempts } of jobs)
        await sql
          .updateTable('jobs')
          .set({ owner, lease: leaseEnd(), attempts: attempts + 1 })
          .where('id', '=', id)
          .execute();
      return jobs;
    });
    for (const { id, owner, username, input, type, attempts } of claimed) {
      const claim = { id, owner, username, input: JSON.parse(input) as unknown };
      this.running.set(id, claim);
      void this.run(claim, attempts < MOST_ATTEMPTS ? this.handlers[type] : undefined)
        .catch(this.onError)
        .finally(() => {
          this.running.delete(id);
          this.nudge();
        });
    }
  }

  private async run(claim: Claim, handler: JobHandler | undefined): Promise<void> {
    let ending: Partial<JobRow>;
    let fault: unknown;
    try {
      if (!handler) throw new Problem('internal', { detail: 'The server stopped each time that it tried this.' });
      const { result = null, attachment = null } = await handler(claim, this.stopping.signal);
      ending = { status: 'COMPLETED', result: JSON.stringify(result), attachment };
    } catch (error) {
      if (!(error instanceof Problem)) fault = error;
      ending = { status: 'FAILED', error: (error instanceof Problem ? error : new Problem('internal')).message };
    }
    if (this.stopping.signal.aborted) return;
    const isStillOurs = await this.database.write((sql) => updateClaimed(sql, claim, { ...ending, progress: 1000 }));
    // A job that was called off fails at its next step, which is no fault.
    if (isStillOurs && fault) this.onError(fault);
  }
}
