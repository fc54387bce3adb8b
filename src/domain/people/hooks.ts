import type { CommandContext } from '../core/command';
import { Hook } from '../core/hook';
import type { PersonFields } from './person';

type Day = string | null | undefined;

export const personAdded = new Hook<
  (
    person: PersonFields,
    dates: { admissionDate: Day; hireDate: Day; endDate: Day },
    context: CommandContext,
  ) => Promise<void>
>();

export interface PersonEdit {
  before: PersonFields;
  person: PersonFields;
  /** A resident's place or status has changed. */
  moved: boolean;
  /** For the stay or the spell of work that the edit implies. */
  id: string;
  effectiveDate: Day;
}

export const personEdited = new Hook<(edit: PersonEdit, context: CommandContext) => Promise<void>>();

/** Each checks a new or edited staff member before they are saved, and fills in what follows. */
export const staffRules = new Hook<
  (staff: PersonFields, before: PersonFields | undefined, context: CommandContext) => Promise<PersonFields>
>();

export const catheterChanged = new Hook<(personId: string, context: CommandContext) => Promise<void>>();
