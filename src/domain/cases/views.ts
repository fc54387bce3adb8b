import { caseRecord, isOpen } from '../case-record/case';
import { outstanding, type Outstanding } from '../census/open-records';
import { beforeEnding } from '../edits/ended-by';
import { textOf } from '../lists/pick-lists';
import { committeeMeasures, committeeSections } from '../views/committee-report';
import { eventsOf, onTimeline } from '../views/timeline';
import { roundTasks } from '../views/todays-round';
import { infectionMeasure, infectionSection } from './committee';
import { findPrecautions } from './list-precautions';
import { precautionRecord } from './precaution';
import { openCases, precautionsToReview } from './round-tasks';

const caseEvents = eventsOf(caseRecord, (infection, { sites }) => {
  const { id: caseId, onsetDate, resolutionDate, infectionType, outcome } = infection;
  const name = `${textOf(sites, infection.siteId)} case`;
  return [
    { caseId, date: onsetDate, title: `${name} began`, detail: infectionType },
    ...(resolutionDate ? [{ caseId, date: resolutionDate, title: `${name} ended`, detail: outcome }] : []),
  ];
});

const precautionEvents = eventsOf(precautionRecord, (precaution, { precautionTypes, day }) => {
  const { caseId, startDate, endDate } = precaution;
  const name = textOf(precautionTypes, precaution.precautionId);
  return [
    { caseId, date: day(startDate), title: `Start of ${name} precautions` },
    ...(endDate ? [{ caseId, date: day(endDate), title: `End of ${name} precautions` }] : []),
  ];
});

const unresolved: Outstanding = {
  list: 'cases',
  openOn: async (personId, _date, { sites }, { store }) =>
    (await store.find(caseRecord, 'personId', personId))
      .filter(isOpen)
      .map(({ id, siteId, onsetDate }) => ({ id, title: textOf(sites, siteId), first: onsetDate, last: null })),
  chosenIn: {
    path: 'endCaseIds',
    label: 'Cases resolved',
    names: async (personId, { store, sites }) =>
      (await store.find(caseRecord, 'personId', personId)).map(({ id, siteId }) => ({
        id,
        displayText: textOf(sites, siteId),
      })),
  },
};

const inForce: Outstanding = {
  list: 'precautions',
  openOn: async (personId, date, reference, context) =>
    (await findPrecautions({ personId }, reference, context))
      .filter(
        ({ state, startDate, endDate, lastDay }) =>
          state !== 'ended' || (endDate !== startDate && (lastDay ?? '') > date),
      )
      .map(({ id, displayText, firstDay, lastDay }) => ({ id, title: displayText, first: firstDay, last: lastDay })),
  endedBy: async ({ id, personId }, store) =>
    beforeEnding(await store.find(precautionRecord, 'personId', personId), id),
  chosenIn: {
    path: 'endPrecautionIds',
    label: 'Precautions ended',
    names: async (personId, { store, precautionTypes }) =>
      (await store.find(precautionRecord, 'personId', personId)).map(({ id, precautionId }) => ({
        id,
        displayText: textOf(precautionTypes, precautionId),
      })),
  },
};

export const contributions = [
  onTimeline('case', caseEvents, 40),
  onTimeline('precaution', precautionEvents, 60),
  roundTasks.add(openCases, 10),
  roundTasks.add(precautionsToReview, 20),
  outstanding.add(unresolved, 10),
  outstanding.add(inForce, 30),
  committeeMeasures.add(infectionMeasure, 10),
  committeeSections.add(infectionSection, 10),
];
