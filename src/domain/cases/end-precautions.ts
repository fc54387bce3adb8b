import { z } from 'zod';
import type { CommandContext } from '../core/command';
import { recordId } from '../core/fields';
import { check } from '../core/problem';
import { precautionRecord, precautionState } from './precaution';

export const precautionsToEnd = z.array(recordId).max(100).default([]).describe('Precautions that end now');

/** One that has not begun is called off. */
export async function endPrecautions(
  ids: readonly string[],
  owner: { caseId: string } | { personId: string },
  { store, enteredAt }: CommandContext,
): Promise<void> {
  if (ids.length === 0) return;
  const [index, id, whose] =
    'caseId' in owner ? (['caseId', owner.caseId, 'case'] as const) : (['personId', owner.personId, 'person'] as const);
  const ending = (await store.find(precautionRecord, index, id)).filter((each) => ids.includes(each.id));
  check({ endPrecautionIds: ending.length < new Set(ids).size && `Choose precautions of this ${whose}` });
  for (const { id: each, mergedInto } of ending) {
    const precaution = await store.require(precautionRecord, mergedInto ?? each);
    const state = precautionState(precaution, enteredAt);
    if (state === 'ended' || !precaution.active) continue;
    await store.update(precautionRecord, {
      ...precaution,
      endDate: state === 'active' ? enteredAt : precaution.startDate,
    });
  }
}
