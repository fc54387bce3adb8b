import { specimenMethodLabels } from './lab';

/** What the criteria may have to ask about a test, because its procedure and source do not say. */
export const testDetails = {
  specimenMethod: { label: 'Specimen method', answers: specimenMethodLabels },
  difficileTest: {
    label: 'C. difficile test found',
    answers: { toxin: 'Toxin A or B', toxigenic: 'A toxigenic strain', gdh: 'Only GDH antigen or growth' },
  },
} as const;

export type TestDetail = keyof typeof testDetails;
export const TEST_DETAILS = Object.keys(testDetails) as [TestDetail, ...TestDetail[]];
