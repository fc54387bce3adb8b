import { z } from 'zod';
import { dateIn } from '../core/calendar';
import { defineCommand } from '../core/command';
import { dateOrInstant, optionalText, recordId } from '../core/fields';
import { mergeRelated, startingValues } from '../core/merge-edit';
import { check } from '../core/problem';
import { NOT_IN_LIST, siteRecord } from '../organization/pick-lists';
import { facilityRecord } from '../organization/places';
import { ownAndFollowed } from '../people/person';
import { caseRecord, type Case } from './case';
import { caseRowSchema, caseWireNames, readCaseRow } from './case-row';
import { outcomeDetails, OUTCOMES } from './outcomes';
import { precautionRecord, precautionState } from './precaution';

/** Not half a resolution on a case that was reopened, nor a detail of another outcome. */
function isWholeResolution({ resolutionDate, outcome, outcomeSubType }: Case, site: string): boolean {
  if (resolutionDate === null || outcome === null) return false;
  return outcomeSubType === null || outcomeDetails(outcome, site).includes(outcomeSubType);
}

export const resolveCase = defineCommand({
  name: 'case.resolve',
  version: 1,
  summary: 'Resolve an infection case',
  right: 'case.modify',
  route: { method: 'POST', path: '/api/infection/:id/resolve', names: caseWireNames },
  input: z.object({
    id: recordId,
    resolutionDate: dateOrInstant,
    outcome: z.enum(OUTCOMES),
    outcomeSubType: optionalText(250).default(null),
    endPrecautionIds: z.array(recordId).max(100).default([]).describe("This case's precautions that end now"),
    from: startingValues,
  }),
  output: caseRowSchema,
  async run({ id, outcome, outcomeSubType, endPrecautionIds, from, ...input }, { store, enteredAt, user }) {
    const infection = await store.require(caseRecord, id);
    // The user's own facility, because a tablet holds no other.
    const here =
      ownAndFollowed(infection).find((facilityId) => user.facilityIds.includes(facilityId)) ?? infection.facilityId;
    const { timeZone } = await store.require(facilityRecord, here);
    const site = await store.require(siteRecord, infection.siteId);
    const ending = (await store.find(precautionRecord, 'caseId', id)).filter((each) =>
      endPrecautionIds.includes(each.id),
    );
    const resolutionDate = dateIn(input.resolutionDate, timeZone);
    check({
      resolutionDate:
        (resolutionDate < infection.onsetDate || resolutionDate > dateIn(enteredAt, timeZone)) &&
        'Resolution date must be between the onset date and today',
      outcomeSubType:
        outcomeSubType && !outcomeDetails(outcome, site.displayText).includes(outcomeSubType) && NOT_IN_LIST,
      endPrecautionIds: ending.length < new Set(endPrecautionIds).size && 'Choose precautions of this case',
    });

    const resolved = mergeRelated(infection, { resolutionDate, outcome, outcomeSubType }, from, (merged) =>
      isWholeResolution(merged, site.displayText),
    );
    await store.update(caseRecord, { ...resolved, openSince: null });
    for (const precaution of ending) {
      const state = precautionState(precaution, enteredAt);
      if (state === 'ended') continue;
      await store.update(precautionRecord, {
        ...precaution,
        endDate: state === 'active' ? enteredAt : precaution.startDate,
      });
    }
  },
  reply: readCaseRow,
});
