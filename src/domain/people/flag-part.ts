import { recordId } from '../core/fields';
import { defineRecord, stampsSchema, type RecordOf } from '../core/record';
import type { Write } from '../core/staged-store';
import { labelsOf } from '../lists/storage';
import { flagSchema } from './flags';
import { personRecord, type Person } from './person';
import { personRights } from './rights';

/** A flag is stored in its person. An import matches and logs it as if it were a record of its own, with their stamps. */
export const flagPart = defineRecord({
  kind: 'flag',
  label: 'Flag',
  schema: flagSchema.extend({ personId: recordId }),
  right: personRights.read,
  labels: labelsOf({ organism: 'organisms' }),
});

export type FlagPart = RecordOf<typeof flagPart>;

export function flagPartsOf(person: Person | undefined): FlagPart[] {
  return person?.flags.map((flag) => ({ ...flag, personId: person.id, ...stampsSchema.parse(person) })) ?? [];
}

/** One write for each flag that these writes added or changed. */
export function flagWrites(writes: readonly Write[]): Write[] {
  return writes
    .filter(({ type }) => type.kind === personRecord.kind)
    .flatMap((write) => {
      const [was, is] = [write.before as Person | undefined, write.after as Person];
      const [earlier, known] = [flagPartsOf(was), new Set(was?.flags.map((flag) => JSON.stringify(flag)))];
      return flagPartsOf(is)
        .filter((_, at) => !known.has(JSON.stringify(is.flags[at])))
        .map((after) => ({ type: flagPart, before: earlier.find(({ id }) => id === after.id), after }));
    });
}
