import { Alert, Anchor } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useQuery } from '../../device/hooks/use-query';
import { useSyncStatus } from '../../device/hooks/use-sync-status';
import { reportGaps } from '../../domain/reference/report-gaps';

/** Says what a list or report leaves out: work that another device has not sent, and this one's refused entries. */
export function ReportNotices({ facilityIds }: { facilityIds: number[] }): ReactElement {
  const gaps = useQuery(reportGaps, { facilityIds }).data ?? [];
  const refused = useSyncStatus()?.refused ?? 0;
  return (
    <>
      {refused > 0 && (
        <Alert color="red" py="xs" role="note">
          {refused === 1 ? '1 entry of yours was' : `${refused} entries of yours were`} not accepted, and nothing here
          counts {refused === 1 ? 'it' : 'them'}.{' '}
          <Anchor component={Link} to="/sync" inherit c="inherit" underline="always">
            See why
          </Anchor>
        </Alert>
      )}
      {gaps.length > 0 && (
        <Alert color="yellow" py="xs" role="note">
          {gaps.map((gap) => (
            <div key={gap}>{gap}</div>
          ))}
        </Alert>
      )}
    </>
  );
}
