import { IconFileSearch } from '@tabler/icons-react';
import { labRights } from '../../domain/labs/rights';
import { defineFeature } from '../../ui/screens/feature';
import { onDemand } from '../../ui/screens/on-demand';

const toReview = {
  icon: IconFileSearch,
  right: labRights.modify,
  Actions: onDemand(async () => (await import('./inbox-items')).ReviewLink),
};

export const labReviewFeature = defineFeature({
  screens: [
    {
      path: '/labresults/review',
      right: labRights.modify,
      load: async () => (await import('./review-page')).LabReviewPage,
    },
  ],
  inboxItems: { labReport: toReview, labMessages: toReview },
});
