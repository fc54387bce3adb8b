import { check, Problem } from '../../domain/core/problem';
import { requireRight } from '../../domain/core/rights';
import { found } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import {
  facilitySyncStatus,
  getSyncJob,
  residentSyncs,
  syncFacility,
  SYNCS_A_DAY,
  type Synced,
  type Tally,
} from '../../domain/integration/records-system';
import { personRecord, type Person } from '../../domain/people/person';
import { readPlaces } from '../../domain/places/places';
import { dateIn } from '../../domain/time/calendar';
import { instantAt } from '../../domain/time/wall-time';
import { treatmentRights } from '../../domain/treatments/rights';
import { auditCall } from '../database/audit';
import { seenIn } from '../database/query-context';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { serveCall, type ServedCall } from '../http/call-routes';
import type { Services } from '../http/services';
import type { JobHandler } from '../jobs/job-runner';
import { addJob, describeJob, noteProgress, readJob } from '../jobs/job-store';
import { connectionInUse, statusOf, unlessAskedToWait, useUp, type Allowance } from './allowance';
import { FhirClient } from './client/client';
import type { Connection } from './client/connection';
import { RecordsPull } from './pull-records';
import { pullRoster } from './pull-roster';
import { startPull } from './save/pull';

/** Nobody is waiting on a job, so it can sit out a longer Retry-After. */
const JOB_PATIENCE_SECONDS = 300;

async function requireConnection(sql: Sql): Promise<Connection> {
  const connection = await connectionInUse(sql);
  if (!connection) throw new Problem('not-connected');
  return connection;
}

async function requireAllowed(sql: Sql, allowance: Allowance, now: string): Promise<Connection> {
  const connection = await requireConnection(sql);
  if ((await statusOf(sql, allowance, now)).syncEnabled) return connection;
  throw new Problem('too-many-requests', {
    detail: `This can be synced ${allowance.timesADay === 1 ? 'once' : 'twice'} a day.`,
  });
}

function residentCalls(what: Synced): ServedCall[] {
  async function about(sql: Sql, id: string, user: User): Promise<{ person: Person; allowance: Allowance }> {
    const person = found(await seenIn(sql, user).get(personRecord, id));
    const timesADay = person.personType === 'Staff' ? 0 : SYNCS_A_DAY[what];
    return { person, allowance: { key: `sync:${what}:${id}`, facilityId: person.facilityId, timesADay } };
  }
  return [
    serveCall(residentSyncs[what].status, ({ id }, { database, user, now }) =>
      database.read(async (sql) => statusOf(sql, (await about(sql, id, user)).allowance, now())),
    ),
    serveCall(residentSyncs[what].sync, async ({ id }, context) => {
      const { database, user, now } = context;
      const { person, allowance } = await database.read((sql) => about(sql, id, user));
      check({ id: person.personType === 'Staff' && 'Only residents are in the records system' });
      const client = new FhirClient(await database.read((sql) => requireAllowed(sql, allowance, now())));
      const pull = await startPull(client, person.facilityId, context);
      if (!(await unlessAskedToWait(context, () => new RecordsPull(pull, what).one(person))))
        throw new Problem('not-found', { detail: 'Patient not found' });
      return database.write(async (sql) => {
        await useUp(sql, allowance, now());
        await auditCall(sql, { user, now }, 'sync.resident', what);
        return { ...(await statusOf(sql, allowance, now())), ...pull.report.tally };
      });
    }),
  ];
}

interface FacilityJob {
  facilityId: number;
  entity: string;
  since: string | undefined;
}

/** The roster has no limit: a new resident must not wait until tomorrow. */
const allowanceOf = ({ facilityId, entity }: Omit<FacilityJob, 'since'>): Allowance => ({
  key: `sync:${entity}:${facilityId}`,
  facilityId,
  timesADay: entity === 'facilityResidents' ? 1000 : 1,
});

function requireFacility(user: User, facilityId: number): void {
  if (!user.facilityIds.includes(facilityId)) throw new Problem('facility-forbidden');
}

async function jobUnderWay(sql: Sql, { facilityId, entity }: Omit<FacilityJob, 'since'>): Promise<string | undefined> {
  const open = sql.selectFrom('jobs').where('type', '=', 'sync').where('status', '=', 'IN_PROGRESS');
  return (await open.select(['id', 'input']).execute()).find(({ input }) => {
    const job = JSON.parse(input) as FacilityJob;
    return job.facilityId === facilityId && job.entity === entity;
  })?.id;
}

export const syncCalls: ServedCall[] = [
  ...residentCalls('immunizations'),
  ...residentCalls('medications'),

  serveCall(facilitySyncStatus, async ({ facilityId }, { database, user, now }) => {
    requireFacility(user, facilityId);
    return database.read((sql) => statusOf(sql, allowanceOf({ facilityId, entity: 'facilityImmunizations' }), now()));
  }),

  serveCall(syncFacility, async ({ createdDateTime: created, ...job }, { database, user, now, jobs }) => {
    requireFacility(user, job.facilityId);
    if (job.entity === 'facilityMedications') requireRight(user, treatmentRights.modify);
    const jobId = await database.write(async (sql) => {
      const zone = (await readPlaces(new SqlStore(sql))).timeZone(job.facilityId);
      const day = dateIn(created, zone);
      check({ createdDateTime: day && day > dateIn(now(), zone) && 'The created date cannot be later than today' });
      await requireAllowed(sql, allowanceOf(job), now());
      const input: FacilityJob = { ...job, since: day ? instantAt(day, '00:00', zone) : undefined };
      await auditCall(sql, { user, now }, syncFacility.name, job.entity);
      return (
        (await jobUnderWay(sql, job)) ?? addJob(sql, { type: 'sync', username: user.username, created: now(), input })
      );
    });
    jobs.nudge();
    return { jobId };
  }),

  serveCall(getSyncJob, async ({ jobId }, { database, user }) => {
    const job = await database.read((sql) => readJob(sql, 'sync', jobId));
    return describeJob<Tally>(
      found(user.facilityIds.includes((JSON.parse(job.input) as FacilityJob).facilityId) ? job : undefined),
    );
  }),
];

export function syncJob(services: Pick<Services, 'database' | 'now'>): JobHandler {
  const { database, now } = services;
  return async (claim, stopping) => {
    const job = claim.input as FacilityJob;
    const { facilityId, entity, since } = job;
    const connection = await database.read(requireConnection);
    const client = new FhirClient(connection, { seconds: JOB_PATIENCE_SECONDS, stopping });
    const pull = await startPull(client, facilityId, services);
    const what = entity === 'facilityMedications' ? 'medications' : 'immunizations';
    await unlessAskedToWait(services, () =>
      entity === 'facilityResidents'
        ? pullRoster(pull, connection)
        : new RecordsPull(pull, what, since).everyone((done) =>
            database.write((sql) => noteProgress(sql, claim, done)),
          ),
    );
    await database.write((sql) => useUp(sql, allowanceOf(job), now()));
    return { result: pull.report.tally };
  };
}
