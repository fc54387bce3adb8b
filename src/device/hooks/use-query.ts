import { startTransition, useEffect, useState } from 'react';
import type { z } from 'zod';
import type { Query, QueryState } from '../../domain/core/query';
import { logViews } from '../activity';
import { useSession } from '../session';
import type { QueryAnswer } from '../sync/answer-query';
import { fallBehind } from './use-catching-up';
import { useStored } from './use-stored';

let lastTicket = 0;

/** Long enough for a screen to have asked its own queries, which the worker answers in turn. */
const GIVE_WAY_MS = 700;

interface Options {
  /** False when the people in the answer do not appear on the screen. */
  shown?: boolean;
  /** For an answer that nobody waits for. It gives way to the screen's queries. */
  background?: boolean;
}

/** Runs a query in the data worker, and again whenever a kind of record that it read has changed. */
export function useQuery<Input extends z.ZodObject, Output extends z.ZodType>(
  query: Query<Input, Output>,
  input: z.input<Input>,
  { shown = true, background = false }: Options = {},
): QueryState<z.output<Output>> {
  const { account, data } = useSession();
  const { name } = query;
  const asked = JSON.stringify(input);
  const [answer, setAnswer] = useState<QueryAnswer & { asked: string }>();
  const revisions = useStored(() => account.database.watch('revisions').toArray(), [account]);

  const loading = answer?.asked !== asked;
  const due = loading || Boolean(revisions?.some(({ kind, revision }) => revision > (answer.read[kind] ?? Infinity)));

  // Changes that arrive during a run do not restart it: they make its answer due again, so a burst costs two runs.
  useEffect(() => {
    if (!due) return undefined;
    let [wanted, answered] = [true, false];
    const ticket = ++lastTicket;
    const ask = (): void =>
      void data
        .query(name, JSON.parse(asked) as object, ticket)
        .catch((error: unknown): QueryAnswer => ({ read: {}, error: String(error) }))
        .then((fresh) => {
          answered = true;
          // A long table is then drawn in slices, between which a tap is heard.
          if (wanted) startTransition(() => setAnswer({ ...fresh, asked }));
        });
    const delay = background ? setTimeout(ask, GIVE_WAY_MS) : undefined;
    if (!background) ask();
    return () => {
      wanted = false;
      clearTimeout(delay);
      if (!answered) void data.cancel(ticket);
    };
  }, [data, name, asked, due, answer, background]);

  useEffect(() => (due && !loading && !background ? fallBehind() : undefined), [due, loading, background]);

  const value = answer?.value as z.output<Output> | undefined;
  useEffect(() => {
    if (shown && value !== undefined && query.shows) logViews(account, query.summary, query.shows(value));
  }, [account, query, shown, value]);

  return {
    data: value,
    error: loading ? undefined : answer.error,
    loading,
    retry: () => setAnswer(undefined),
  };
}

/** Returns a function that runs a query once, for a button. */
export function useAsk<Input extends z.ZodObject, Output extends z.ZodType>({
  name,
}: Query<Input, Output>): (input: z.input<Input>) => Promise<z.output<Output>> {
  const { data } = useSession();
  return async (input) => {
    const { value, error } = await data.query(name, input, ++lastTicket);
    if (error !== undefined) throw new Error(error);
    return value as z.output<Output>;
  };
}
