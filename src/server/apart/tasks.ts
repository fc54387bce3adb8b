import { runQuery, type QueryContext } from '../../domain/core/query';
import type { Report } from '../../domain/core/report';
import { found } from '../../domain/core/store';
import { servedQueries } from '../adapters';
import { backUpOnSchedule } from '../backups/back-up';
import type { Database } from '../database/database';
import { SqlStore } from '../database/sql-store';
import { quietDevices } from '../devices/devices';
import { pdfOf, protectedCopy, workbookOf } from '../documents/build';
import { describeWaiting, retryWaiting } from '../hl7/review';
import { takeMessages } from '../hl7/take-messages';
import { runImportJob } from '../imports/import-job';
import { undoImport } from '../imports/undo';

interface Asked extends Pick<QueryContext, 'user' | 'now' | 'timeZone'> {
  name: string;
  input: unknown;
  deviceId: string | null;
}

/** Work that can take long. Input and result are plain data, so that it can be done in another process. */
const tasks = {
  query: (database: Database, { name, input, deviceId, ...context }: Asked): Promise<unknown> =>
    database.read((sql) =>
      runQuery(found(servedQueries.get(name)), input, {
        ...context,
        store: new SqlStore(sql),
        quietDevices: () => quietDevices(sql, { user: context.user, deviceId }, context.now),
      }),
    ),
  import: runImportJob,
  undoImport,
  backUp: backUpOnSchedule,
  takeMessages,
  retryWaiting,
  describeWaiting,
  pdf: (_: Database, report: Report): Promise<Uint8Array> => pdfOf(report),
  workbook: (_: Database, report: Report): Promise<Uint8Array> => workbookOf(report),
  protect: (_: Database, file: Parameters<typeof protectedCopy>[0]): Promise<Uint8Array> => protectedCopy(file),
};

type Tasks = typeof tasks;
export type TaskName = keyof Tasks;
export type RunTask = <Name extends TaskName>(name: Name, input: Parameters<Tasks[Name]>[1]) => ReturnType<Tasks[Name]>;

export function inThisThread(database: Database): RunTask {
  return (name, input) => (tasks[name] as (database: Database, input: unknown) => never)(database, input);
}
