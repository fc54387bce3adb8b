import { z } from 'zod';
import type { CommandContext } from '../core/command';
import { recordId } from '../core/fields';
import { Hook } from '../core/hook';
import { check } from '../core/problem';
import { isEnding, type StayFields } from './stay';

const ids = z.array(recordId).max(100).default([]);

/** What a death, discharge or transfer out takes with it. */
export const recordsToEnd = z.object({
  endCaseIds: ids.describe('Open cases that end on that date, as Deceased or Discharged'),
  endTreatmentIds: ids.describe('Courses that end on that date'),
  endPrecautionIds: ids.describe('Precautions that end with it: at the end of its date or, if that is today, now'),
});

export type RecordsToEnd = z.output<typeof recordsToEnd>;
export type Ending = Pick<StayFields, 'id' | 'personId' | 'kind' | 'date'>;

/** A stay has been saved, with the records that its author chose to end. What a colleague has ended or deleted meanwhile is left as it is. */
export const staySaved = new Hook<(stay: Ending, chosen: RecordsToEnd, context: CommandContext) => Promise<void>>();

/** A death or discharge has been corrected or, with nothing in its place, deleted. */
export const endingCorrected = new Hook<
  (was: Ending, is: Ending | undefined, context: CommandContext) => Promise<void>
>();

export async function endOpenRecords(stay: Ending, chosen: RecordsToEnd, context: CommandContext): Promise<void> {
  const onlyLeaving = !isEnding(stay.kind) && 'Only a death, a discharge or a transfer out ends these';
  check({
    endCaseIds: chosen.endCaseIds.length > 0 && onlyLeaving,
    endTreatmentIds: chosen.endTreatmentIds.length > 0 && onlyLeaving,
  });
  await context.store.catalogue.tell(staySaved, stay, chosen, context);
}
