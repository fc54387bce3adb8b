import { wrap } from 'comlink';
import type { z } from 'zod';
import { create } from 'zustand';
import type { Call } from '../../domain/core/call';
import type { Query } from '../../domain/core/query';
import type { Report } from '../../domain/core/report';
import type { Route } from '../../domain/core/route';
import { logActivity } from '../activity';
import { keysOf, useSession } from '../session';
import type { AccountKeys } from '../storage/account-database';

type DocumentFormat = 'xlsx' | 'pdf';

/** A query that the device answers, or a route that only the server does. */
type Source = { input: object } & ({ query: string } | { route: Route });

export interface DocumentService {
  build(keys: AccountKeys, source: Source, format: DocumentFormat): Promise<{ title: string; file: Blob }>;
}

type Build = (signal: AbortSignal) => Promise<Blob>;

export const useExportsUnderWay = create<{ count: number }>(() => ({ count: 0 }));

/** Each export has a worker of its own, which reads the records and writes the file. Cancelling ends the worker. */
function useBuild(source: Source, format: DocumentFormat): Build {
  const { account } = useSession();
  return async (signal) => {
    const worker = new Worker(new URL('../../workers/documents.ts', import.meta.url), { type: 'module' });
    useExportsUnderWay.setState(({ count }) => ({ count: count + 1 }));
    try {
      const { title, file } = await new Promise<Awaited<ReturnType<DocumentService['build']>>>((resolve, reject) => {
        signal.addEventListener('abort', () => reject(new Error('Cancelled')));
        worker.addEventListener('error', () => reject(new Error('The export could not be started.')));
        wrap<DocumentService>(worker).build(keysOf(account), source, format).then(resolve, reject);
      });
      logActivity(account, 'report.export', `${title} (${format})`);
      return file;
    } finally {
      worker.terminate();
      useExportsUnderWay.setState(({ count }) => ({ count: count - 1 }));
    }
  };
}

export function useExport<Input extends z.ZodObject>(
  query: Query<Input, z.ZodType<Report>>,
  input: z.input<Input>,
  format: DocumentFormat,
): Build {
  return useBuild({ query: query.name, input }, format);
}

export function useServerExport<Input extends z.ZodObject>(
  { route }: Call<Input, z.ZodType<Report>>,
  input: z.input<Input>,
): Build {
  return useBuild({ route, input }, 'xlsx');
}
