import type { CommandContext } from '../core/command';
import { check, invalid, type Problem } from '../core/problem';
import type { CommandStore } from '../core/staged-store';
import { found } from '../core/store';
import { TEMPERATURE_FIELDS } from '../criteria/measurements';
import { changedFields, mergeList } from '../edits/merge-edit';
import { undeleted } from '../people/about-person';
import { mergeIdOf, mergeRecord, type Change, type Merge } from './merge';

const MERGED_FOR_GOOD =
  'This merge was made with Wardlight 0.1.0, which did not record what it changed, so it cannot be undone';

export const cannotUndo = (reason: string): Problem => invalid({ otherId: reason });

/** Fields that only make sense together: an edit to one leaves them all. */
const GROUPS: readonly (readonly string[])[] = [
  ['facilityId', 'unitId', 'bedId'],
  ['date', 'dateAssumed'],
  ['onsetDate', 'onsetTime'],
  ['outcome', 'outcomeSubType', 'resolutionDate', 'endDate', 'daysOfTherapy', 'cutShort', 'endedBy'],
  ['decision', 'decisionNote', 'reviewed', 'reviewedBy'],
  ['isolationStart', 'isolationEnd'],
  ['oxygenSaturation', 'baselineOxygen'],
  TEMPERATURE_FIELDS,
];

/** The record without what the merge did to it. Whatever has been edited since stands. */
export function withoutChange<Row extends object>(
  current: Row,
  { before, after }: { before: object | null; after: object },
): Row {
  if (!before) return { ...current, active: false };
  // An end that only stopped following its cause has not been edited.
  const edited = changedFields(current, after).filter((field) => field !== 'endedBy' || Reflect.get(current, field));
  const taken = [...changedFields(before, after), ...changedFields(after, before)].flatMap((field) => {
    const [was, became, is]: unknown[] = [before, after, current].map((each) => Reflect.get(each, field));
    const group = GROUPS.find((each) => each.includes(field)) ?? [field];
    if (!group.some((each) => edited.includes(each))) return [[field, was] as const];
    return Array.isArray(was) && Array.isArray(became) && Array.isArray(is)
      ? [[field, mergeList(became, was, is)] as const]
      : [];
  });
  return { ...current, ...Object.fromEntries(taken) };
}

export async function takeBack(changes: readonly Change[], store: CommandStore): Promise<void> {
  for (const change of changes) {
    const type = found(store.catalogue.recordTypes.get(change.kind));
    // A tablet lacks what its user may not see. The server has it all.
    const current = await store.get(type, change.id);
    const restored = current && withoutChange(current, change);
    if (restored && changedFields(current, restored).length > 0) await store.keepUp(type, restored);
  }
}

/** The merge that took this record away, marked as undone, once nothing stands in the way. */
export async function beginUndo(otherId: string, { store }: CommandContext): Promise<Merge> {
  const merge = await store.get(mergeRecord, mergeIdOf(otherId));
  if (!merge?.active) throw cannotUndo(MERGED_FOR_GOOD);
  const touched = new Set(merge.journal.map(({ id }) => id));
  const moved = new Set(merge.journal.flatMap(({ id, after }) => ('personId' in after ? id : [])));
  const blocks = (later: Merge): boolean =>
    later.of === merge.of
      ? later.journal.some(({ id }) => touched.has(id))
      : later.of === 'case' && moved.has(later.keptId) !== moved.has(later.otherId);
  const latest = undeleted(await store.find(mergeRecord, 'personId', merge.personId))
    .filter((each) => each.sequence > merge.sequence && blocks(each))
    .toSorted((a, b) => b.sequence - a.sequence)[0];
  check({
    otherId:
      latest &&
      (latest.of === 'person'
        ? 'This person has been merged again since. Undo that merge first'
        : 'Two of their cases have been merged since. Open the case, and undo that merge first'),
  });
  await store.keepUp(mergeRecord, { ...merge, active: false, journal: [] });
  return merge;
}
