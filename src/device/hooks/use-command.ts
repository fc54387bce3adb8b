import { useRef } from 'react';
import type { z } from 'zod';
import type { Command } from '../../domain/core/command';
import { parseInput } from '../../domain/core/parse-input';
import { Problem, type Conflict } from '../../domain/core/problem';
import { keepingMine } from '../../domain/edits/choose-side';
import { Clash } from '../../domain/edits/clash';
import { nudgeSender, requestBackgroundSend } from '../outbox/nudge-sender';
import { saveCommand, type NamedFile } from '../outbox/save-command';
import { mindSave } from '../saves-under-way';
import { useSession } from '../session';

/** A form's values go in as they are: the command's own schema and rules validate them, and throw a `Problem`. */
export type Unchecked<Input extends z.ZodObject> = { [Field in keyof z.input<Input>]: unknown };

/** Returns a function that saves on this device. It resolves once the entry is on disk, whatever the network does. */
export function useCommand<Input extends z.ZodObject>(
  command: Command<Input>,
): (input: Unchecked<Input>, files?: NamedFile[]) => Promise<z.output<Input>> {
  const { account } = useSession();
  const overruled = useRef<Conflict[]>([]);

  async function withBothSides(error: unknown, input: Record<string, unknown>, chosen: Conflict[]): Promise<unknown> {
    if (!(error instanceof Problem) || !error.details.conflicts) return error;
    const { conflicts } = error.details;
    const { describeUnsaved } = await import('../describe-outbox');
    const described = await describeUnsaved(account, command.name, parseInput(command.input, input), error.details);
    return new Clash(error.details, described?.both ?? [], () => (overruled.current = [...chosen, ...conflicts]));
  }

  return async (typed, files) => {
    const chosen = overruled.current.splice(0);
    const input = keepingMine(typed, chosen);
    const saved = await mindSave(
      account.username,
      saveCommand(account, command, input, new Date().toISOString(), files),
    ).catch(async (error: unknown) => {
      throw await withBothSides(error, input, chosen);
    });
    nudgeSender();
    void requestBackgroundSend();
    return saved;
  };
}
