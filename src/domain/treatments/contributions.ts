import { endingCorrected, staySaved } from '../census/end-open-records';
import { lifeEvent, withinLife, type Dated } from '../lifetimes/life-events';
import { sidesJoined } from '../people/join-records';
import { endCourses, moveEndOfCourses } from './end-with-stay';
import { joinCourses } from './join-courses';
import { treatmentRecord } from './treatment';

const starts: Dated<typeof treatmentRecord> = {
  type: treatmentRecord,
  eventsOf: ({ startDate }) =>
    lifeEvent('startDate', startDate, 'Start date', 'treatment starting', { mayBePlanned: true }),
};

export const contributions = [
  withinLife(starts, 6),
  staySaved.add(endCourses),
  endingCorrected.add(moveEndOfCourses),
  sidesJoined.add(joinCourses, 2),
];
