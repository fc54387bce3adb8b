import { countReviews } from '../../domain/lab-reports/list-reports';
import { labRights } from '../../domain/labs/rights';
import { defineWaiting } from '../../ui/screens/waiting';

/** A report belongs to no unit. */
export const reportsToReview = defineWaiting({
  query: countReviews,
  input: ({ facilityIds }) => ({ facilityIds }),
  count: ({ waiting, unchecked }) => waiting + unchecked,
  words: ['lab report to review', 'lab reports to review'],
  right: labRights.modify,
});
