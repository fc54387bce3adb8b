import { Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { waitingReports } from '../../domain/lab-reports/list-reports';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import { placesIn } from '../../ui/filters/location-choice';
import { BackLink } from '../../ui/layout/back-link';
import { IconButton } from '../../ui/layout/icon-button';
import { Page } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';
import { useWorkplace } from '../../ui/workplace';
import { WaitingMessages } from '../integration';
import { useUnmatched } from '../labs';
import { EarlierResults } from './earlier-results';
import { RememberedWordings } from './remembered-wordings';
import { ReportReview } from './report-review';

/** One report at a time, since each may come with a document. */
function WaitingReports(): ReactElement {
  const [page, setPage] = useState(1);
  const { facilityIds } = placesIn(useChosenPlace().place, useWorkplace());
  const query = useQuery(waitingReports, { facilityIds, page, size: 1 });
  const total = query.data?.totalElements;
  if (total !== undefined && page > Math.max(total, 1)) setPage(Math.max(total, 1));
  const turning = (
    <>
      <IconButton
        icon={IconChevronLeft}
        label="Previous report"
        data-repeats
        disabled={page === 1}
        onClick={() => setPage(page - 1)}
      />
      <Text>
        {page} of {total}
      </Text>
      <IconButton
        icon={IconChevronRight}
        label="Next report"
        data-repeats
        disabled={page === total}
        onClick={() => setPage(page + 1)}
      />
    </>
  );
  return (
    <Loaded query={query} what="lab reports">
      {({ content: [report] }) =>
        report ? (
          <ReportReview key={report.id} report={report} actions={turning} />
        ) : (
          <Empty title="No report waits to be read">
            One waits here when its words are not understood for certain.
          </Empty>
        )
      }
    </Loaded>
  );
}

export function LabReviewPage(): ReactElement {
  const unmatched = useUnmatched();
  return (
    <Page title="Lab Reports to Review" actions={<BackLink to="/labresults">Lab Results</BackLink>}>
      <WaitingReports />
      {unmatched > 0 && <WaitingMessages only="results" />}
      <EarlierResults />
      <RememberedWordings />
    </Page>
  );
}
