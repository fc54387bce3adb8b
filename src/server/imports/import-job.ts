import { importKinds, readsOf } from '../../domain/all-import-kinds';
import { catalogue } from '../../domain/catalogue';
import { Problem } from '../../domain/core/problem';
import { visibleTo } from '../../domain/core/query';
import { requireRight } from '../../domain/core/rights';
import { found, type Reader } from '../../domain/core/store';
import { MOST_REMARKS_SHOWN, type ImportPreview } from '../../domain/imports/import-calls';
import type { ImportKind } from '../../domain/imports/kind';
import type { ImportReport } from '../../domain/imports/report';
import { importRights } from '../../domain/imports/rights';
import { describeChanges } from '../../domain/imports/saving/describe-changes';
import { Effects } from '../../domain/imports/saving/effects';
import { namesOnOffer } from '../../domain/lists/storage';
import { facilityRecord, readPlaces } from '../../domain/places/places';
import { ImportError } from '../../domain/spreadsheets/import-error';
import type { ImportOptions } from '../../domain/spreadsheets/options';
import type { Remark } from '../../domain/spreadsheets/row';
import { activeUser } from '../accounts/accounts';
import type { Database } from '../database/database';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { noteProgress, type Claim } from '../jobs/job-store';
import { copyOf, type Destination } from './destination';
import { importFile } from './import-file';
import { countsOf, endLog } from './import-log';

export interface ImportJob {
  id: string;
  kind: string;
  options: ImportOptions;
  dryRun: boolean;
}

const SAMPLE_ROWS = 5;
const MOST_UNKNOWN = 200;

async function readUpload(sql: Sql, id: string): Promise<Uint8Array> {
  const parts = await sql
    .selectFrom('import_parts')
    .selectAll()
    .where('import_id', '=', id)
    .orderBy('number')
    .execute();
  if (parts.length === 0 || parts.some(({ number }, at) => number !== at))
    throw new Problem('not-found', { detail: 'The server does not have the whole file. Choose it again.' });
  return Buffer.concat(parts.map(({ bytes }) => bytes));
}

async function describeFields(
  store: Reader,
  kind: ImportKind,
  columns: ReadonlyMap<string, number>,
  report: ImportReport | undefined,
): Promise<ImportPreview['fields']> {
  const remarks = [...(report?.problems ?? []), ...(report?.notes ?? [])];
  const facilities = (await store.all(facilityRecord)).map(({ displayText }) => displayText);
  const fields = [];
  for (const [name, { choices = name === 'facility' ? facilities : [] }] of Object.entries(kind.fields)) {
    const unknown = new Set(remarks.flatMap(({ field, value }) => (field === name && value) || []));
    fields.push({
      name,
      column: columns.get(name) ?? null,
      choices: typeof choices === 'string' ? await namesOnOffer(store, choices) : [...choices],
      unknown: [...unknown].slice(0, MOST_UNKNOWN),
    });
  }
  return fields;
}

export async function runImportJob(
  database: Database,
  claim: Claim,
): Promise<{ result: ImportPreview; attachment?: string }> {
  const { id, options, dryRun, ...job } = claim.input as ImportJob;
  const kind = found(importKinds.get(job.kind));
  const [user, bytes] = await database.read(
    async (sql) => [found(await activeUser(sql, claim.username)), await readUpload(sql, id)] as const,
  );
  requireRight(user, importRights.run);
  requireRight(user, found(catalogue.imports.get(job.kind)).right);
  const destination: Destination = {
    database: dryRun ? await copyOf(database, readsOf(kind)) : database,
    nature: dryRun ? 'copy' : 'folder',
    isDemo: false,
    user,
    importId: dryRun ? undefined : id,
    // A dry run's transactions are the copy's, which does not hold the job.
    onProgress: (done, sql) =>
      dryRun ? database.write((real) => noteProgress(real, claim, done)) : noteProgress(sql, claim, done),
  };

  let [headers, columns]: [string[], ReadonlyMap<string, number>] = [[], new Map()];
  let refusals: Remark[] = [];
  const effects = new Effects(kind);
  const report = await importFile(kind, bytes, options, destination, {
    effects,
    onColumns: (...seen) => void ([headers, columns] = seen),
  })
    .catch((error: unknown) => {
      if (!(error instanceof ImportError)) throw error;
      refusals = [error, ...error.others].map(({ message, option }) => ({ message, option }));
      return undefined;
    })
    .finally(() => dryRun && destination.database.close());
  if (report && !dryRun) await database.write((sql) => endLog(sql, id, user.username, report));

  const result = {
    headers: headers.slice(0, 500),
    fields: await database.read((sql) => describeFields(visibleTo(user, new SqlStore(sql)), kind, columns, report)),
    refusal: refusals[0] ?? null,
    refusals,
    counts: report ? countsOf(report) : null,
    changes: await database.read((sql) => describeChanges(kind, effects.changed, visibleTo(user, new SqlStore(sql)))),
    questions: report?.questions.slice(0, MOST_REMARKS_SHOWN) ?? [],
    dates: effects.dates(await database.read((sql) => readPlaces(new SqlStore(sql)))),
    problems: report?.problems.slice(0, MOST_REMARKS_SHOWN) ?? [],
    notes: report?.notes.slice(0, MOST_REMARKS_SHOWN) ?? [],
    outcomes: report?.outcomes.slice(0, SAMPLE_ROWS) ?? [],
    ignoredColumns: report?.ignoredColumns.slice(0, 500) ?? [],
    sample: (report?.rows.slice(0, SAMPLE_ROWS) ?? []).map((row) =>
      Object.entries(row).flatMap(([field, value]): [string, string][] =>
        value === null ? [] : [[field, String(value)]],
      ),
    ),
  };
  return { result, attachment: report?.rejectedCsv() };
}
