import type { z } from 'zod';
import { catalogue } from './catalogue';
import { writeRules, type Command, type Effects, type Occasion } from './core/command';
import { parseInput } from './core/parse-input';
import { seenBy, type Query, type QueryContext } from './core/query';
import { requireRight } from './core/rights';
import { StagedStore } from './core/staged-store';
import type { Reader } from './core/store';

/** Works out what a command does without touching the store, so that a refusal leaves nothing behind. */
export async function runCommand<Input extends z.ZodObject>(
  command: Command<Input>,
  input: z.output<Input>,
  base: Reader,
  occasion: Occasion,
): Promise<Effects> {
  requireRight(occasion.user, command.right);
  const store = new StagedStore(base, occasion, catalogue);
  const asOf = occasion.namesAsOf ?? (occasion.queued ? occasion.enteredAt : undefined);
  const seen = {};
  const noteSeen = (values: object): void => void Object.assign(seen, values);
  await command.run(await store.labels.inInput(command.labels, input, asOf), { ...occasion, store, noteSeen });
  return {
    writes: [...store.writes.values()],
    reads: [...store.reads],
    seen,
    namesAsOf: command.labels && (occasion.namesAsOf ?? store.labels.lastRename()),
  };
}

/** `runCommand`, and then the rules that hold across areas, so that no handler has to remember them. */
export async function runChecked<Input extends z.ZodObject>(
  command: Command<Input>,
  input: z.output<Input>,
  base: Reader,
  occasion: Occasion,
): Promise<Effects> {
  const effects = await runCommand(command, input, base, occasion);
  // The dates that a wrong clock gave are kept and flagged.
  if (!occasion.clockSuspect && effects.writes.some(({ type }) => type.checked))
    await catalogue.tell(writeRules, { writes: effects.writes, input, before: base, occasion, catalogue });
  return effects;
}

/** Runs a query over a whole store, on a tablet and on the server alike. */
export async function runQuery<Input extends z.ZodType, Output extends z.ZodType>(
  query: Query<Input, Output>,
  input: unknown,
  context: Omit<QueryContext, 'catalogue'>,
): Promise<z.output<Output>> {
  requireRight(context.user, query.right);
  return query.run(parseInput(query.input, input), {
    ...context,
    catalogue,
    store: seenBy(context.user, context.store),
  });
}
