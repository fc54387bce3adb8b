import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import type { z } from 'zod';
import { create } from 'zustand';
import type { Call } from '../../domain/core/call';
import type { QueryState } from '../../domain/core/query';
import { callServer } from '../network/call-server';
import { useSession, useSessionState } from '../session';
import type { Unchecked } from './use-command';

/** For work that only the server can do: accounts, set-up and the audit trail. Nothing here is queued. */

const useChangesMade = create(() => ({ count: 0 }));

/** Returns a function that makes a call, or an online-only command, and throws its `Problem`. */
export function useServerAction<Input extends z.ZodObject, Output extends z.ZodType>(
  { route }: Call<Input, Output>,
  /** For a call that takes longer than a request usually may. */
  patienceMs?: number,
): (input: Unchecked<Input>) => Promise<z.output<Output>> {
  const { data } = useSession();
  return async (input) => {
    const reply = await callServer((request) => data.send(request, patienceMs), route, input);
    useChangesMade.setState(({ count }) => ({ count: count + 1 }));
    void data.pullNow();
    return reply as z.output<Output>;
  };
}

/** Asks again after each server action, when the network returns and, while the page is in sight, `everyMs` after each answer. */
export function useServerQuery<Input extends z.ZodObject, Output extends z.ZodType>(
  { route }: Call<Input, Output>,
  input: z.input<Input>,
  everyMs?: number,
): QueryState<z.output<Output>> {
  const { data } = useSession();
  const asked = JSON.stringify(input);
  const changes = useChangesMade((state) => state.count);
  const offline = useSessionState((state) => state.link === 'offline');
  const [retries, setRetries] = useState(0);
  const [answer, setAnswer] = useState<{ asked: string; value?: unknown; error?: string }>();

  useEffect(() => {
    let wanted = true;
    void callServer((request) => data.send(request), route, JSON.parse(asked) as object).then(
      (value) => wanted && setAnswer({ asked, value }),
      (error: Error) => wanted && setAnswer({ asked, error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [data, route, asked, changes, offline, retries]);

  const isInSight = useDocumentVisibility() === 'visible';
  useEffect(() => {
    if (!everyMs || !answer || !isInSight) return undefined;
    const timer = setTimeout(() => setRetries((count) => count + 1), everyMs);
    return () => clearTimeout(timer);
  }, [everyMs, answer, isInSight]);

  const loading = answer?.asked !== asked;
  return {
    data: answer?.value as z.output<Output> | undefined,
    error: loading ? undefined : answer.error,
    loading,
    retry: () => setRetries(retries + 1),
  };
}
