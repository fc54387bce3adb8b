import type { CommandContext } from '../core/command';
import { compareText } from '../core/store';
import { undeleted } from '../people/about-person';
import type { Side } from '../people/join-records';
import { precautionRecord, type Precaution } from './precaution';

/** Two nurses who each started Contact precautions started them once. Those of two cases end apart, so both stay. */
export async function joinPrecautions({ index, keptId, movedIds }: Side, { store }: CommandContext): Promise<void> {
  const precautions = undeleted(await store.find(precautionRecord, index, keptId))
    .filter(({ caseId, startDate, endDate }) => (index === 'caseId' || !caseId) && startDate !== endDate)
    .toSorted((a, b) => compareText(a.startDate, b.startDate));
  const latest = new Map<number, Precaution>();
  const isOnBoth = (kind: number): boolean =>
    new Set(precautions.filter((each) => each.precautionId === kind).map(({ id }) => movedIds.has(id))).size > 1;
  for (const precaution of precautions.filter(({ precautionId }) => isOnBoth(precautionId))) {
    const earlier = latest.get(precaution.precautionId);
    if (!earlier || (earlier.endDate ?? '9') < precaution.startDate) {
      latest.set(precaution.precautionId, precaution);
      continue;
    }
    const { endDate, endedBy } = (precaution.endDate ?? '9') > (earlier.endDate ?? '9') ? precaution : earlier;
    const standing = { ...earlier, endDate, endedBy };
    latest.set(precaution.precautionId, standing);
    await store.keepUp(precautionRecord, standing);
    await store.keepUp(precautionRecord, { ...precaution, active: false, mergedInto: earlier.id });
  }
}
