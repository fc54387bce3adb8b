import { useEffect, useEffectEvent, useState } from 'react';
import type { z } from 'zod';
import type { Call } from '../../domain/core/call';
import type { JobStatus } from '../../domain/core/job';
import { callServer } from '../network/call-server';
import { useSession } from '../session';

/** Asks after a job on the server until it ends, or until `failures` questions in a row have gone unanswered. */
export function useJob<Job extends JobStatus>(
  { route }: Call<z.ZodType, z.ZodType<Job>>,
  jobId: string | undefined,
  { everyMs, failures = 1, onEnd }: { everyMs: number; failures?: number; onEnd?: () => void },
): { job: Job | undefined; error: string | undefined } {
  const { data } = useSession();
  const [state, setState] = useState<{ jobId: string; job?: Job; error?: string }>();
  const ended = useEffectEvent(() => {
    void data.pullNow();
    onEnd?.();
  });

  useEffect(() => {
    if (!jobId) return undefined;
    let [timer, wanted]: [ReturnType<typeof setTimeout> | undefined, boolean] = [undefined, true];
    async function ask(id: string, failed: number): Promise<void> {
      const answer = await callServer((request) => data.send(request), route, { jobId: id }).catch(
        (error: Error) => error,
      );
      if (!wanted) return;
      if (answer instanceof Error && failed + 1 >= failures) return setState({ jobId: id, error: answer.message });
      if (!(answer instanceof Error)) setState({ jobId: id, job: answer as Job });
      if (!(answer instanceof Error) && (answer as Job).status !== 'IN_PROGRESS') return ended();
      timer = setTimeout(() => void ask(id, answer instanceof Error ? failed + 1 : 0), everyMs);
    }
    void ask(jobId, 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [data, route, jobId, everyMs, failures]);

  return state?.jobId === jobId ? { job: state?.job, error: state?.error } : { job: undefined, error: undefined };
}
