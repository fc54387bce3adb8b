import { z } from 'zod';
import { caseRecord } from '../case-record/case';
import { onCase } from '../cases/case-row';
import { oneToARank } from '../cases/case-rules';
import { settleCase } from '../cases/settle-case';
import { followStays } from '../census/follow-stays';
import { placedAtWork } from '../census/place-of';
import { defineCommand } from '../core/command';
import { recordId } from '../core/fields';
import { check } from '../core/problem';
import type { CommandStore } from '../core/staged-store';
import { compareText } from '../core/store';
import { employmentRecord, readEmployment, unitOn } from '../employment/employment';
import { labRecord, mayBePrimary } from '../labs/lab';
import { readLists } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { caseChildren, newlyHangingOn } from './dependants';
import type { Merge } from './merge';
import { beginUndo, takeBack } from './take-back';

/** Only after a change of employment, because a case from release 0.1.0 knows its unit better than an undated spell does. */
async function placeStaffCases({ personId, keptId, otherId, mergedAt }: Merge, store: CommandStore): Promise<void> {
  if ((await store.find(employmentRecord, 'personId', personId)).every(({ updated }) => updated < mergedAt)) return;
  for (const id of [keptId, otherId]) {
    const infection = await store.require(caseRecord, id);
    const spells = await readEmployment(store, infection.personId);
    const unitId = unitOn(spells, infection.facilityId, infection.onsetDate) ?? null;
    await store.keepUp(caseRecord, { ...placedAtWork(infection, infection.onsetDate, spells), unitId });
  }
}

export const unmergeCases = defineCommand({
  ...onCase,
  name: 'case.unmerge',
  summary: 'Undo the merge of two cases',
  route: { method: 'POST', path: '/api/infection/:id/unmerge' },
  input: z.object({ id: recordId.describe('The case that was kept'), otherId: recordId }),
  async run({ id, otherId }, context) {
    const { store } = context;
    const [merged, other] = [await store.require(caseRecord, id), await store.require(caseRecord, otherId)];
    // Someone else has undone it already.
    if (!other.mergedInto && id !== otherId) return;
    check({
      otherId:
        (other.mergedInto !== id && 'That case was not merged into this one') ||
        (merged.mergedInto && 'This case has been merged into another since. Undo that merge first'),
    });
    const merge = await beginUndo(otherId, context);
    const { labResults } = await readLists(store, 'labResults');
    const positiveSince = undeleted(await store.find(labRecord, 'caseId', id))
      .filter((lab) => lab.updated > merge.mergedAt && mayBePrimary(lab, labResults))
      .toSorted((a, b) => compareText(a.date, b.date))
      .map((lab) => lab.id);
    await takeBack(merge.journal, store);
    const dependants = await newlyHangingOn(merge, ['caseId', id, otherId], store);
    for (const type of caseChildren(store)) {
      for (const child of await store.find(type, 'caseId', id))
        if (dependants.has(child.id)) await store.keepUp(type, { ...child, caseId: otherId });
    }

    const kept = await store.require(caseRecord, id);
    check({
      otherId:
        [kept.resolutionDate, kept.hospitalizedDate].some((date) => date && date < kept.onsetDate) &&
        "A date of resolution or hospitalization that was entered since is before this case's own onset. Correct that first",
    });
    const labIds = (await store.find(labRecord, 'caseId', id)).map((lab) => lab.id);
    const primaries = [kept.primaryLabId, merge.journal.find((change) => change.id === id)?.before?.primaryLabId];
    await store.keepUp(caseRecord, {
      ...kept,
      organismDetails: oneToARank(kept.organismDetails),
      primaryLabId: primaries.map((primary) => labIds.find((each) => each === primary)).find(Boolean) ?? null,
    });
    if (kept.personType === 'Staff') await placeStaffCases(merge, store);
    // A result that came or was corrected since may be the only one left to be primary.
    const added = labIds.findLast((labId) => !merge.journal.some((change) => change.id === labId));
    await settleCase(id, context, positiveSince.find((labId) => labIds.includes(labId)) ?? added);
    await settleCase(
      otherId,
      context,
      positiveSince.find((labId) => !labIds.includes(labId)),
    );
    if (kept.personType === 'Client') await followStays(kept.personId, store);
  },
});
