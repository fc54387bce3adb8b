import type { Command } from '../core/command';
import type { Conflict } from '../core/problem';
import { isPlainObject } from '../core/route';
import { valueAt, withValueAt } from './entry-words';

/** What becomes of an input once someone has seen both sides of its conflicts. */

type Input = Record<string, unknown>;

const overFields = (conflicts: readonly Conflict[]): Conflict[] =>
  conflicts.filter(({ field }) => field !== 'seenRevision');

/** With the values that its author left as they were, where those are in dispute too. */
export function withMyValues(input: Input, conflicts: readonly Conflict[]): Input {
  return overFields(conflicts).reduce(
    (values, { field, mine }) => (valueAt(values, field) === undefined ? withValueAt(values, field, mine) : values),
    input,
  );
}

/** As if its author had started from the other person's values. */
export function keepingMine(input: Input, conflicts: readonly Conflict[]): Input {
  const { seenRevision, ...theirs } = Object.fromEntries(conflicts.map((each) => [each.field, each.theirs ?? null]));
  if (seenRevision !== undefined) return { ...input, seenRevision };
  return isPlainObject(input.from) ? { ...withMyValues(input, conflicts), from: { ...input.from, ...theirs } } : input;
}

/** The rest of the input, if there is anything that can be done without the fields in dispute. */
export function keepingTheirs(command: Command, input: Input, conflicts: readonly Conflict[]): Input | undefined {
  const disputed = overFields(conflicts);
  if (command.indivisible || disputed.length === 0) return undefined;
  const giving = (value: (conflict: Conflict) => unknown): Input =>
    disputed.reduce((values, each) => withValueAt(values, each.field, value(each)), keepingMine(input, conflicts));
  // A field that their record lacks may not take a null.
  return [giving(({ theirs }) => theirs ?? null), giving(({ theirs }) => theirs ?? undefined)].find(
    (rest) => command.input.safeParse(rest).success,
  );
}
