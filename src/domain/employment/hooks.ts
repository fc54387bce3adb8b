import { Hook } from '../core/hook';
import type { CommandStore } from '../core/staged-store';
import type { EmploymentFields } from './employment';

/** The spells that a record stood under until now, if any say where it is. */
export type SpellsBefore = (recordId: string) => readonly EmploymentFields[] | undefined;

export const employmentChanged = new Hook<
  (personId: string, store: CommandStore, before: SpellsBefore) => Promise<void>
>();
