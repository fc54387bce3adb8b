import { defineCommand, type CommandContext } from '../core/command';
import { newId, recordId } from '../core/fields';
import { parseInput } from '../core/parse-input';
import { check, REQUIRED } from '../core/problem';
import { mergeEdit, same, startingValues } from '../edits/merge-edit';
import { labelsOf } from '../lists/storage';
import { requirePerson, todayAmong } from './about-person';
import { detailsOf, FLAG_DETAILS, flagSchema, type Flag, type FlagDetail, type Swab } from './flags';
import { catheterChanged } from './hooks';
import { facilitiesOf, personRecord, type PersonFields } from './person';
import { onPerson } from './person-row';

const MOST_FLAGS = 200;

const foreignDetails = (flag: Flag): FlagDetail[] =>
  FLAG_DETAILS.filter((field) => !detailsOf(flag.kind).includes(field) && (flag[field] ?? null) !== null);

/** A flag that has changed its kind loses what belonged to the other. */
function withoutFormerDetails(flag: Flag, before: Flag | undefined): Flag {
  if (!before || before.kind === flag.kind) return flag;
  const former = foreignDetails(flag).filter((field) => same(flag[field], before[field]));
  return { ...flag, ...Object.fromEntries(former.map((field) => [field, null])) };
}

const isClearedTooSoon = ({ endDate }: Flag, swabs: readonly Swab[]): boolean =>
  swabs.some(({ date, result }) => result === 'positive' && date > (endDate ?? date));

/** Checks and writes a new flag, or one in the place of `before`. */
export async function putFlag(
  person: PersonFields,
  edited: Flag,
  before: Flag | undefined,
  context: CommandContext,
): Promise<void> {
  const flag = withoutFormerDetails(edited, before);
  const today = await todayAmong(facilitiesOf(person), context);
  const newSwabs = (flag.swabs ?? []).filter((swab) => !before?.swabs?.some((known) => same(known, swab)));
  // Any flag may name an organism, as one found on a catheter.
  const misplaced = foreignDetails(flag).filter((field) => field !== 'organism');
  check(Object.fromEntries(misplaced.map((field) => [field, 'This kind of flag does not have this field'])));
  check({
    kind: !before && person.flags.length >= MOST_FLAGS && `A person can have up to ${MOST_FLAGS} flags`,
    organism: flag.kind === 'organism' && !flag.organism && REQUIRED,
    startDate: flag.startDate !== before?.startDate && flag.startDate > today && 'Start date cannot be in the future',
    endDate:
      flag.endDate &&
      ((flag.endDate < flag.startDate && 'End date cannot be before the start date') ||
        (flag.endDate !== before?.endDate && flag.endDate > today && 'End date cannot be in the future') ||
        (isClearedTooSoon(flag, flag.endDate === before?.endDate ? newSwabs : (flag.swabs ?? [])) &&
          'A swab was positive after this date, so they were not clear')),
    reviewDate:
      flag.reviewDate &&
      flag.reviewDate !== before?.reviewDate &&
      flag.reviewDate < flag.startDate &&
      'Review date cannot be before the start date',
    swabs:
      (newSwabs.some(({ date }) => date > today) && 'A swab cannot be in the future') ||
      (newSwabs.some(({ date }) => date < flag.startDate) && 'A swab cannot be before the first positive'),
  });
  const flags = before ? person.flags.map((each) => (each === before ? flag : each)) : [...person.flags, flag];
  await context.store.update(personRecord, { ...person, flags });
  if (flag.kind === 'catheter' || before?.kind === 'catheter')
    await context.store.catalogue.tell(catheterChanged, person.id, context);
}

export const saveFlag = defineCommand({
  ...onPerson,
  name: 'person.saveFlag',
  summary: 'Add, end, correct or delete a standing flag',
  route: { method: 'POST', path: '/api/clients/:id/flags' },
  input: flagSchema.omit({ joinedIds: true }).partial().extend({ id: recordId, flagId: newId, from: startingValues }),
  labels: labelsOf({ organism: 'organisms' }),
  async run({ id, flagId, from, ...changes }, context) {
    const person = await requirePerson(context.store, id);
    const before = person.flags.find((each) => each.id === flagId || each.joinedIds?.includes(flagId));
    const start = before ?? { id: flagId, organism: null, endDate: null, active: true };
    // Two people's first swabs are both kept, as later ones are.
    const started = from?.swabs === null && before?.swabs ? { ...from, swabs: [] } : from;
    const edited = mergeEdit<object>(start, changes, before && started, {
      whole: [['kind', 'organism', 'resistance']],
      related: [['startDate', 'endDate']],
      noteSeen: context.noteSeen,
      of: person,
      storedAs: (field) => `flags.${person.flags.findIndex((each) => each === before)}.${field}`,
    });
    await putFlag(person, parseInput(flagSchema, edited), before, context);
  },
});
