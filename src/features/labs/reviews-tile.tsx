import { IconFileSearch } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { useServerQuery } from '../../device/hooks/use-server';
import { listWaiting } from '../../domain/integration/waiting-messages';
import { countReviews } from '../../domain/lab-reports/list-reports';
import { counted } from '../../domain/reports/chart';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import { placesIn } from '../../ui/filters/location-choice';
import { TileLink } from '../../ui/layout/tile-link';
import { useWorkplace } from '../../ui/workplace';

/** Lab messages that match nobody are on the server alone, so they count only while it can be reached. */
export function useUnmatched(): number {
  return useServerQuery(listWaiting, { size: 1, only: 'results' }).data?.totalElements ?? 0;
}

/** For those who record results. It is there only while something waits. */
export function ReviewsTile(): ReactElement | null {
  const { facilityIds } = placesIn(useChosenPlace().place, useWorkplace());
  const { waiting = 0, unchecked = 0 } = useQuery(countReviews, { facilityIds }, { shown: false }).data ?? {};
  const unmatched = useUnmatched();
  const waits = [
    waiting > 0 && counted(waiting, 'report to read', 'reports to read'),
    unmatched > 0 && counted(unmatched, 'message to match', 'messages to match'),
    unchecked > 0 && counted(unchecked, 'earlier result to check', 'earlier results to check'),
  ].filter(Boolean);
  if (waits.length === 0) return null;
  return (
    <TileLink
      to="/labresults/review"
      icon={IconFileSearch}
      title="Lab Reports to Review"
      description={waits.join(' · ')}
    />
  );
}
