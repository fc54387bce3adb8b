import { can, requireRight, type User } from '../../domain/core/permissions';
import { found } from '../../domain/core/store';
import {
  addPart,
  beginImport,
  getRejected,
  getRun,
  listImports,
  runImport,
  undoImport,
  type ImportCounts,
  type ImportKindName,
  type ImportPreview,
} from '../../domain/imports/import-calls';
import { importKinds } from '../../domain/imports/kinds';
import type { Sql, Tables } from '../database/tables';
import { serveCall, type CallContext, type ServedCall } from '../http/call-routes';
import { addJob, describeJob, readJob, type JobRow } from '../jobs/job-store';
import type { ImportJob } from './import-job';
import { beginLog } from './import-log';

const mayHandle = (user: User, kind: string): boolean => can(user, importKinds[kind as ImportKindName].right);

async function requireImport(sql: Sql, id: string, user: User): Promise<Tables['imports']> {
  const row = found(await sql.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirst());
  return found(mayHandle(user, row.kind) ? row : undefined);
}

/** A run shows what its file holds, so it is for whoever started it. */
async function ownRun(jobId: string, { database, user }: CallContext): Promise<JobRow> {
  const job = await database.read((sql) => readJob(sql, 'import', jobId));
  return found(job.username === user.username ? job : undefined);
}

export const importCalls: ServedCall[] = [
  serveCall(listImports, async (_, { database, user }) => {
    const rows = await database.read((sql) =>
      sql
        .selectFrom('imports')
        .selectAll()
        .where((eb) =>
          eb.or([
            eb('undone', 'is not', null),
            eb.exists(eb.selectFrom('import_writes').select('kind').whereRef('import_id', '=', 'imports.id')),
          ]),
        )
        .orderBy('created', 'desc')
        .limit(50)
        .execute(),
    );
    return rows
      .filter(({ kind }) => mayHandle(user, kind))
      .map(({ file_name: fileName, username: createdBy, counts, ...row }) => ({
        ...row,
        fileName,
        createdBy,
        counts: JSON.parse(counts ?? 'null') as ImportCounts | null,
      }));
  }),

  serveCall(beginImport, async ({ kind, fileName }, { database, user, now }) => {
    requireRight(user, importKinds[kind].right);
    return {
      id: await database.write((sql) =>
        beginLog(sql, { kind, file_name: fileName, username: user.username, created: now() }),
      ),
    };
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
      const kind = (await requireImport(sql, id, user)).kind as ImportKindName;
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

  serveCall(undoImport, async ({ id }, { database, user, now, apart }) => {
    await database.read((sql) => requireImport(sql, id, user));
    return apart('undoImport', { id, user, now: now() });
  }),
];
