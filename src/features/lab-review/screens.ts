import { labRights } from '../../domain/labs/rights';
import { defineFeature } from '../../ui/screens/feature';

export const labReviewFeature = defineFeature({
  screens: [
    {
      path: '/labresults/review',
      right: labRights.modify,
      load: async () => (await import('./review-page')).LabReviewPage,
    },
  ],
});
