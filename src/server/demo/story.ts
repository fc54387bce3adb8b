import type { z } from 'zod';
import type { Command } from '../../domain/core/command';
import type { Reader } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import type { Reference } from '../../domain/reference/reference';
import type { Dice } from './dice';

/** What each part of the demo is given. */
export interface Story {
  dice: Dice;
  store: Reader;
  reference: Reference;
  firstDay: string;
  today: string;
  /** That hour of that day in the homes, but never later than now. */
  at: (day: string, hour: number) => string;
  /** Runs a real command, as that user at that instant. */
  act: <Input extends z.ZodObject>(
    user: User,
    when: string,
    command: Command<Input>,
    input: z.input<Input>,
  ) => Promise<z.output<Input>>;
}

/** One strand of the history. It is set up once, then told each day in turn, so that strands can affect each other. */
export type Strand = (story: Story) => (day: string) => Promise<void>;
