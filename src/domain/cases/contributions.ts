import { caseRecord } from '../case-record/case';
import { caseEvidence } from '../case-record/hooks';
import { endingCorrected, staySaved } from '../census/end-open-records';
import { lifeEvent, withinLife, type Dated } from '../lifetimes/life-events';
import { listEdited } from '../lists/entries';
import { catheterChanged } from '../people/hooks';
import { sidesJoined } from '../people/join-records';
import { dateIn } from '../time/calendar';
import { endCases, moveEndOfCases } from './end-with-stay';
import { joinPrecautions } from './join-precautions';
import { judgeAfterEdit } from './judge-again';
import { flagOpenDuplicates } from './open-duplicate';
import { precautionRecord } from './precaution';
import { settleCase, settleUrinaryCases } from './settle-case';

const planned = { mayBePlanned: true };

const cases: Dated<typeof caseRecord> = {
  type: caseRecord,
  eventsOf: ({ onsetDate, hospitalizedDate, isolationStart }) => [
    ...lifeEvent('onsetDate', onsetDate, 'Onset date', 'case with onset', { isOnset: true }),
    ...lifeEvent('hospitalizedDate', hospitalizedDate, 'Date hospitalized', 'admission to hospital'),
    ...lifeEvent('isolationStart', isolationStart, 'Start date', 'isolation', planned),
  ],
  isRestored: ({ active, mergedInto }) => !active && !mergedInto,
};

const precautions: Dated<typeof precautionRecord> = {
  type: precautionRecord,
  eventsOf: ({ startDate, facilityId }, places) =>
    lifeEvent(
      'startDate',
      dateIn(startDate, places.timeZone(facilityId)),
      'Start date',
      'precaution starting',
      planned,
    ),
};

export const contributions = [
  withinLife(cases, 3),
  withinLife(precautions, 7),
  caseEvidence.add(settleCase),
  catheterChanged.add(settleUrinaryCases),
  staySaved.add(endCases),
  endingCorrected.add(moveEndOfCases),
  sidesJoined.add(joinPrecautions, 3),
  sidesJoined.add(async ({ index, keptId }, context) => {
    if (index !== 'personId') return;
    await flagOpenDuplicates(keptId, context.store);
    await settleUrinaryCases(keptId, context);
  }),
  listEdited.add(judgeAfterEdit),
];
