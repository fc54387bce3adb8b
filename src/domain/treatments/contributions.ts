import { endingCorrected, staySaved } from '../census/end-open-records';
import type { CommandContext } from '../core/command';
import { lifeEvent, withinLife, type Dated } from '../lifetimes/life-events';
import { undeleted } from '../people/about-person';
import { joinRepeats, sameness, sidesJoined, type Side } from '../people/join-records';
import { fold } from '../text/matching';
import { endCourses, moveEndOfCourses } from './end-with-stay';
import { treatmentRecord } from './treatment';

const starts: Dated<typeof treatmentRecord> = {
  type: treatmentRecord,
  eventsOf: ({ startDate }) =>
    lifeEvent('startDate', startDate, 'Start date', 'treatment starting', { mayBePlanned: true }),
};

const sameCourse = sameness({
  type: treatmentRecord,
  key: ({ medicationId, customMedication, startDate, prophylactic }) =>
    JSON.stringify([medicationId ?? fold(customMedication ?? ''), startDate, prophylactic]),
  details: ['caseId', 'dosage', 'frequency', 'route', 'provider', 'decision', 'decisionNote', 'reviewed'],
  note: { field: 'notes', limit: 1000 },
  settle(mine, theirs) {
    const ends = [mine, theirs].map((course) => {
      const { endDate, daysOfTherapy } = { ...course, ...course.cutShort, ...course.endedBy?.was };
      return JSON.stringify([endDate, daysOfTherapy]);
    });
    if (ends[0] !== ends[1] || Boolean(mine.follows) !== Boolean(theirs.follows)) return undefined;
    // A time-out or a discharge may have been recorded on one alone.
    const { endDate, daysOfTherapy, cutShort, endedBy } =
      (theirs.endDate ?? '9') < (mine.endDate ?? '9') ? theirs : mine;
    const { startCriteria } = mine.caseId ? mine : theirs;
    return {
      endDate,
      daysOfTherapy,
      cutShort,
      endedBy,
      startCriteria,
      reviewedBy: mine.reviewedBy ?? theirs.reviewedBy,
    };
  },
});

async function joinCourses(side: Side, { store }: CommandContext): Promise<void> {
  const joined = await joinRepeats(sameCourse, side, store);
  for (const course of undeleted(await store.find(treatmentRecord, side.index, side.keptId))) {
    const follows = joined.get(course.follows ?? '');
    if (follows) await store.keepUp(treatmentRecord, { ...course, follows });
  }
}

export const contributions = [
  withinLife(starts, 6),
  staySaved.add(endCourses),
  endingCorrected.add(moveEndOfCourses),
  sidesJoined.add(joinCourses, 2),
];
