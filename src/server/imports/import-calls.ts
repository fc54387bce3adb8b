import { beginImport } from '../../domain/begin-import';
import { catalogue } from '../../domain/catalogue';
import { can, requireRight, setupRights, type Right } from '../../domain/core/rights';
import { found } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import {
  addPart,
  getRejected,
  getRun,
  listImports,
  runImport,
  undoImport,
  type ImportCounts,
  type ImportPreview,
  type PastImport,
} from '../../domain/imports/import-calls';
import type { Sql, Tables } from '../database/tables';
import { serveCall, type CallContext, type ServedCall } from '../http/call-routes';
import { addJob, describeJob, readJob, type JobRow } from '../jobs/job-store';
import type { ImportJob } from './import-job';
import { beginLog } from './import-log';
import { readKept } from './kept';
import { undoImport as undo } from './undo';

const MOST_LISTED = 50;

const rightFor = (kind: string): Right => found(catalogue.imports.get(kind)).right;

/** Every facility that it wrote to must be theirs. Release 0.1.0 noted none, and its imports stay with administrators. */
function mayHandle(user: User, { kind, facility_ids: ids, username }: Tables['imports']): boolean {
  if (!can(user, rightFor(kind))) return false;
  if (ids === null) return username === user.username || can(user, setupRights.manage);
  return (JSON.parse(ids) as number[]).every((id) => user.facilityIds.includes(id));
}

async function requireImport(sql: Sql, id: string, user: User): Promise<Tables['imports']> {
  const row = found(await sql.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirst());
  return found(mayHandle(user, row) ? row : undefined);
}

async function listed(sql: Sql, row: Tables['imports'], user: User): Promise<PastImport> {
  const { id, kind, created, undone, partly_undone: at } = row;
  return {
    id,
    kind,
    created,
    undone,
    fileName: row.file_name,
    createdBy: row.username,
    counts: JSON.parse(row.counts ?? 'null') as ImportCounts | null,
    partlyUndone: at ? { at, ...(await readKept(sql, id, user)) } : null,
  };
}

/** A run shows what its file holds, so it is for whoever started it. */
async function ownRun(jobId: string, { database, user }: CallContext): Promise<JobRow> {
  const job = await database.read((sql) => readJob(sql, 'import', jobId));
  return found(job.username === user.username ? job : undefined);
}

export const importCalls: ServedCall[] = [
  serveCall(listImports, (_, { database, user }) =>
    database.read(async (sql) => {
      const rows = await sql
        .selectFrom('imports')
        .selectAll()
        .where((eb) =>
          eb.or([
            eb('undone', 'is not', null),
            eb.exists(eb.selectFrom('import_writes').select('kind').whereRef('import_id', '=', 'imports.id')),
          ]),
        )
        .orderBy('created', 'desc')
        .execute();
      const theirs = rows.filter((row) => mayHandle(user, row)).slice(0, MOST_LISTED);
      return Promise.all(theirs.map((row) => listed(sql, row, user)));
    }),
  ),

  serveCall(beginImport, async ({ kind, fileName }, { database, user, now }) => {
    requireRight(user, rightFor(kind));
    const log = { kind, file_name: fileName, username: user.username, created: now() };
    return { id: await database.write((sql) => beginLog(sql, log)) };
  }),

  serveCall(addPart, ({ id, number, content }, { database, user }) =>
    database.write(async (sql) => {
      await requireImport(sql, id, user);
      const bytes = Buffer.from(content, 'base64');
      await sql
        .insertInto('import_parts')
        .values({ import_id: id, number, bytes })
        .onConflict((conflict) => conflict.columns(['import_id', 'number']).doUpdateSet({ bytes }))
        .execute();
      return { id };
    }),
  ),

  serveCall(runImport, async ({ id, options, dryRun }, { database, user, now, jobs }) => {
    const jobId = await database.write(async (sql) => {
      const { kind } = await requireImport(sql, id, user);
      // A check of the same file under earlier choices is no longer wanted, and stops at its next step.
      await sql.deleteFrom('jobs').where('input', 'like', `{"id":"${id}","dryRun":true,%`).execute();
      const input: ImportJob = { id, dryRun, kind, options };
      return addJob(sql, { type: 'import', username: user.username, created: now(), input });
    });
    jobs.nudge();
    return { jobId };
  }),

  serveCall(getRun, async ({ jobId }, context) => describeJob<ImportPreview>(await ownRun(jobId, context))),

  serveCall(getRejected, async ({ jobId }, context) => ({
    csv: found((await ownRun(jobId, context)).attachment ?? undefined),
  })),

  serveCall(undoImport, async ({ id }, { database, user, now, runTask }) => {
    await database.read((sql) => requireImport(sql, id, user));
    return runTask(undo, { id, user, now: now() });
  }),
];
