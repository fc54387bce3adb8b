import { z } from 'zod';
import { defineCommand } from '../core/command';
import { recordId } from '../core/fields';
import { check } from '../core/problem';
import type { RecordType } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { compareText } from '../core/store';
import { worseReadings } from '../criteria/measurements';
import { labRecord } from '../labs/lab';
import { noteRecord } from '../notes/note';
import { moveLinks } from '../outbreaks/link';
import { ownAndFollowed, undeleted } from '../people/about-person';
import { treatmentRecord } from '../treatments/treatment';
import { caseRecord, caseSchema, isOpen, requireCase, type CaseFields } from './case';
import { caseWireNames, onCase } from './case-row';
import { precautionRecord, type Precaution } from './precaution';
import { settleCase } from './settle-case';

/** Every kind of record that belongs to a case. */
const children = [noteRecord, precautionRecord, labRecord, treatmentRecord] as RecordType<
  { id: string; caseId: string | null },
  'caseId'
>[];

/** Lists join, ticks stay ticked, and the other case fills the kept one's blanks. */
function joined(mine: unknown, theirs: unknown): unknown {
  if (!Array.isArray(mine) || !Array.isArray(theirs))
    return typeof mine === 'boolean' ? mine || theirs : (mine ?? theirs);
  const keyOf = (item: { name?: string; type?: string }): unknown => item.name ?? item.type ?? item;
  return [
    ...(mine as object[]),
    ...(theirs as object[]).filter((item) => !(mine as object[]).some((each) => keyOf(each) === keyOf(item))),
  ];
}

function combined(kept: CaseFields, other: CaseFields): CaseFields {
  const fields = caseSchema.keyof().options.map((field) => [field, joined(kept[field], other[field])] as const);
  const onsetOf = ({ onsetDate, onsetTime }: CaseFields): string => `${onsetDate} ${onsetTime ?? '24:00'}`;
  const { onsetDate, onsetTime, facilityId, unitId, bedId } = onsetOf(other) < onsetOf(kept) ? other : kept;
  // The case stays open while either was.
  const { outcome, outcomeSubType, resolutionDate } = isOpen(other) ? other : kept;
  return {
    ...(Object.fromEntries(fields) as CaseFields),
    onsetDate,
    onsetTime,
    facilityId,
    unitId,
    bedId,
    ...worseReadings(kept, other),
    outcome,
    outcomeSubType,
    resolutionDate,
    followedTo: [...new Set([kept, other].flatMap(ownAndFollowed))].filter((id) => id !== facilityId),
    duplicateOf: [kept.duplicateOf, other.duplicateOf].find((id) => id && id !== kept.id && id !== other.id) ?? null,
  };
}

/** Two nurses who each started Contact precautions started them once. */
async function joinOverlappingPrecautions(caseId: string, store: CommandStore): Promise<void> {
  const latest = new Map<number, Precaution>();
  const precautions = undeleted(await store.find(precautionRecord, 'caseId', caseId));
  for (const precaution of precautions.toSorted((a, b) => compareText(a.startDate, b.startDate))) {
    const earlier = latest.get(precaution.precautionId);
    const overlaps = earlier && (earlier.endDate === null || earlier.endDate >= precaution.startDate);
    const endDate =
      earlier?.endDate && precaution.endDate && ([earlier.endDate, precaution.endDate].toSorted()[1] ?? null);
    const standing = overlaps ? { ...earlier, endDate: endDate ?? null } : precaution;
    latest.set(precaution.precautionId, standing);
    if (!overlaps) continue;
    await store.keepUp(precautionRecord, standing);
    await store.keepUp(precautionRecord, { ...precaution, active: false, mergedInto: earlier.id });
  }
}

export const mergeCases = defineCommand({
  ...onCase,
  name: 'case.merge',
  summary: 'Merge two cases of one infection',
  route: { method: 'POST', path: '/api/infection/:id/merge', names: caseWireNames },
  input: z.object({ id: recordId.describe('The case to keep'), otherId: recordId }),
  async run({ id, otherId }, context) {
    const { store } = context;
    const [kept, other] = [await requireCase(store, id), await requireCase(store, otherId)];
    check({
      otherId:
        (id === otherId || kept.personId !== other.personId || kept.siteId !== other.siteId) &&
        'Choose another case of the same person and site',
    });
    // Someone else has merged them already.
    if (kept.id === other.id) return;

    await store.update(caseRecord, {
      ...other,
      active: false,
      openSince: null,
      duplicateOf: null,
      mergedInto: kept.id,
    });
    await store.update(caseRecord, combined(kept, other));
    for (const type of children) {
      for (const child of await store.find(type, 'caseId', other.id))
        await store.keepUp(type, { ...child, caseId: kept.id });
    }
    await moveLinks(other.id, kept.id, store);
    await joinOverlappingPrecautions(kept.id, store);
    await settleCase(kept.id, context);
  },
});
