import { z } from 'zod';
import { isStandingCase, requireCase } from '../case-record/case';
import { longBeforeOnset, type Linked } from '../case-record/far-from-onset';
import { evidenceChanged } from '../case-record/hooks';
import { placedOn } from '../census/place-of';
import type { CommandContext } from '../core/command';
import { dateOrInstant, linkedId, listId, namedText } from '../core/fields';
import { check } from '../core/problem';
import { blankOf } from '../edits/merge-edit';
import { chosen, NOT_IN_LIST } from '../lists/pick-lists';
import { resistanceAfter } from '../lists/resistance';
import { readEntries, readLists } from '../lists/storage';
import { about, ownAndFollowed, todayAmong, zoneAmong } from '../people/about-person';
import type { PersonFields } from '../people/person';
import { readSettings } from '../settings/settings';
import { dateIn } from '../time/calendar';
import { wallClock } from '../time/wall-time';
import { NO_COUNT } from './colony-count';
import { foundNothing, withoutWithdrawnGrowth } from './growth';
import { labFields, labRecord, type LabFields } from './lab';
import { labErrors } from './lab-rules';
import { NEWS_LISTS, withNews } from './news';

/** Every field may be missing or blank here, so that the rules can name each in the words that the form uses. */
export const labEdits = labFields
  .extend({
    caseId: linkedId,
    collectionDate: dateOrInstant.nullable(),
    cultureDate: dateOrInstant.nullable(),
    result: namedText,
    organism: namedText,
    procedure: namedText,
    source: namedText,
  })
  .partial();

export const labWorkplace = listId.nullish().describe('For staff of several facilities, the one where it counts');

export const FINDING = ['result', 'organism'];

export type LabEdits = z.output<typeof labEdits>;

/** `labErrors` refuses a null where a lab needs a value. */
export function inDays(edits: LabEdits, zone: string): Partial<LabFields> {
  return {
    ...edits,
    collectionDate: dateIn(edits.collectionDate, zone),
    cultureDate: dateIn(edits.cultureDate, zone),
  } as Partial<LabFields>;
}

export function blankLab(id: string, person: PersonFields, facilityId: number): LabFields {
  const lab = { ...(blankOf(labFields) as LabFields), ...about(person, facilityId), id, unitId: null, bedId: null };
  return { ...lab, colonyUnit: 'cfu/mL', susceptibilities: [] };
}

/** The end of the entry's own random id keeps two tablets' numbers apart, even in the same instant. */
export async function automaticLabId(
  kind: 'single' | 'batch',
  id: string,
  zone: string,
  { store, enteredAt }: CommandContext,
): Promise<string> {
  const tail = id.slice(-6).toUpperCase();
  if (kind === 'single') return `${(await readSettings(store)).labIdPrefix ?? ''}${Date.parse(enteredAt)}-${tail}`;
  const { date, time } = wallClock(enteredAt, zone);
  return `BATCH-${date.replaceAll('-', '')}-${time.replace(':', '')}-${tail}`;
}

/** Checks and writes a new or edited lab result, and settles the cases that it joins and leaves. */
export async function saveLab(
  edited: LabFields,
  before: LabFields | undefined,
  context: CommandContext,
): Promise<void> {
  const { store, queued } = context;
  const lists = await readLists(store, 'labProcedures', ...NEWS_LISTS);
  const result = edited.result && chosen(lists.labResults.entries, edited.result);
  const infection =
    edited.caseId && edited.caseId !== before?.caseId ? await requireCase(store, edited.caseId) : undefined;
  const medications = edited.susceptibilities.length > 0 ? await readEntries(store, 'medications') : [];
  const spelled = {
    ...edited,
    result: (result && result.displayText) || edited.result,
    caseId: infection?.id ?? edited.caseId,
    ...(edited.colonyCount === null && (edited.colonyComparator ?? edited.colonyCountTo ?? null) !== null && NO_COUNT),
    ...(edited.resistance && {
      resistance: edited.resistance.length > 0 ? resistanceAfter({}, edited.resistance) : null,
    }),
  };
  const lab = withoutWithdrawnGrowth(spelled, before, lists, context.imported);
  // Whoever adds them has not seen, or has overlooked, that nothing grew.
  const testsNothing =
    before &&
    !context.imported &&
    [before, lab].every((each) => foundNothing(each.result, lists)) &&
    edited.susceptibilities.length > before.susceptibilities.length;
  const errors = labErrors({ ...lab, from: before }, await todayAmong(ownAndFollowed(lab), context), lists.labResults);
  check({
    ...errors,
    ...(edited.result &&
      edited.result !== before?.result &&
      (!result || (result.archived && !queued)) && { result: NOT_IN_LIST }),
    ...(lab.susceptibilities.some(({ medicationId }) => !chosen(medications, medicationId)) && {
      susceptibilities: NOT_IN_LIST,
    }),
    ...(testsNothing && { susceptibilities: `A result that is ${lab.result} has no susceptibilities` }),
    caseId:
      infection &&
      ((infection.personId !== lab.personId && 'Choose a case of this person') ||
        (before?.caseId !== infection.id &&
          (await isStandingCase(store, before?.caseId)) &&
          'This lab result is already linked to a case. Unlink it first')),
  });

  const linked = ({ caseId, collectionDate }: LabFields): Linked => ({ caseId, date: collectionDate });
  check({ collectionDate: await longBeforeOnset(linked(lab), before && linked(before), store) });

  const date = (!lists.labResults.is(lab.result, 'pending') && lab.cultureDate) || lab.collectionDate;
  const placed = lab.collectionDate === before?.collectionDate ? lab : await placedOn(lab, lab.collectionDate, store);
  const saved = withNews({ ...placed, date }, before, lists, context, await zoneAmong(ownAndFollowed(lab), context));
  await (before ? store.update(labRecord, saved) : store.insert(labRecord, saved));
  for (const caseId of new Set([before?.caseId, lab.caseId]))
    if (caseId) await evidenceChanged(caseId, context, lab.id);
}
