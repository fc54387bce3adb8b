import type { z } from 'zod';
import { runCommand, type Command, type Effects, type Occasion } from './core/command';
import type { Reader } from './core/store';
import { checkLifetimes } from './lifetimes/check-lifetimes';
import { checkTicks } from './lifetimes/check-ticks';

/** `runCommand`, and then the rules that hold across areas, so that no handler has to remember them. */
export async function runChecked<Input extends z.ZodObject>(
  command: Command<Input>,
  input: z.output<Input>,
  base: Reader,
  occasion: Occasion,
): Promise<Effects> {
  const effects = await runCommand(command, input, base, occasion);
  // The dates that a wrong clock gave are kept and flagged.
  if (occasion.clockSuspect) return effects;
  await checkLifetimes(effects.writes, input, base, occasion);
  await checkTicks(effects.writes, base, occasion);
  return effects;
}
