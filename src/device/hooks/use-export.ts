import { wrap } from 'comlink';
import type { z } from 'zod';
import { create } from 'zustand';
import type { Query } from '../../domain/core/query';
import type { Report } from '../../domain/core/report';
import { keysOf, useSession } from '../session';
import type { AccountKeys } from '../storage/account-database';

export type DocumentFormat = 'xlsx' | 'pdf';

export interface DocumentService {
  build(keys: AccountKeys, query: string, input: object, format: DocumentFormat): Promise<Blob>;
}

export const useExportsUnderWay = create<{ count: number }>(() => ({ count: 0 }));

/** Each export has a worker of its own, which reads the records and writes the file. Cancelling ends the worker. */
export function useExport<Input extends z.ZodObject>(
  query: Query<Input, z.ZodType<Report>>,
  input: z.input<Input>,
  format: DocumentFormat,
): (signal: AbortSignal) => Promise<Blob> {
  const { account } = useSession();
  return async (signal) => {
    const worker = new Worker(new URL('../../workers/documents.ts', import.meta.url), { type: 'module' });
    useExportsUnderWay.setState(({ count }) => ({ count: count + 1 }));
    try {
      return await new Promise<Blob>((resolve, reject) => {
        signal.addEventListener('abort', () => reject(new Error('Cancelled')));
        worker.addEventListener('error', () => reject(new Error('The export could not be started.')));
        wrap<DocumentService>(worker).build(keysOf(account), query.name, input, format).then(resolve, reject);
      });
    } finally {
      worker.terminate();
      useExportsUnderWay.setState(({ count }) => ({ count: count - 1 }));
    }
  };
}
