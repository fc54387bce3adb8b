import { proxy } from 'comlink';
import type { z } from 'zod';
import { create } from 'zustand';
import type { Call } from '../../domain/core/call';
import type { Query } from '../../domain/core/query';
import type { Route } from '../../domain/core/route';
import type { BuildReport, Report } from '../../domain/reports/report';
import { logActivity } from '../activity';
import { keysOf, useSession } from '../session';
import type { AccountKeys } from '../storage/account-database';
import { StorageWorker } from '../storage/storage-worker';

type DocumentFormat = 'xlsx' | 'pdf';

/** A query that the device answers, or a route that only the server does. */
type Source = { input: object } & ({ query: string } | { route: Route });

export interface DocumentService {
  build(
    keys: AccountKeys,
    source: Source,
    as: { format: DocumentFormat; password?: string },
    onProgress: (done: number) => void,
  ): Promise<{ title: string; name: string; file: Blob }>;
}

export const useExportsUnderWay = create<{ count: number }>(() => ({ count: 0 }));

/** Each export has a worker of its own, which reads the records and writes the file. Cancelling ends the worker. */
function useBuild(source: Source, format: DocumentFormat): BuildReport {
  const { account } = useSession();
  return async ({ signal, password, onProgress }) => {
    let worker: StorageWorker<DocumentService> | undefined;
    useExportsUnderWay.setState(({ count }) => ({ count: count + 1 }));
    try {
      const { title, name, file } = await new Promise<Awaited<ReturnType<DocumentService['build']>>>(
        (resolve, reject) => {
          signal.addEventListener('abort', () => reject(new Error('Cancelled')));
          worker = new StorageWorker<DocumentService>(() => {
            const created = new Worker(new URL('../../workers/documents.ts', import.meta.url), { type: 'module' });
            created.addEventListener('error', () => reject(new Error('The export could not be started.')));
            return created;
          });
          worker
            .call((service) => service.build(keysOf(account), source, { format, password }, proxy(onProgress)))
            .then(resolve, reject);
        },
      );
      logActivity(account, 'report.export', `${title} (${format})`);
      return new File([file], name, { type: file.type });
    } finally {
      worker?.stop();
      useExportsUnderWay.setState(({ count }) => ({ count: count - 1 }));
    }
  };
}

export function useExport<Input extends z.ZodObject>(
  query: Query<Input, z.ZodType<Report>>,
  input: z.input<Input>,
  format: DocumentFormat,
): BuildReport {
  return useBuild({ query: query.name, input }, format);
}

export function useServerExport<Input extends z.ZodObject>(
  { route }: Call<Input, z.ZodType<Report>>,
  input: z.input<Input>,
): BuildReport {
  return useBuild({ route, input }, 'xlsx');
}
