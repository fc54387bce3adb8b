import { Progress } from '@mantine/core';
import type { ReactElement } from 'react';
import type { QuotaProgress } from '../../domain/hand-hygiene/quotas';
import { Hint } from './page';

export function QuotaBar({ progress: { observed, quota, left } }: { progress: QuotaProgress }): ReactElement {
  return (
    <div>
      <Progress.Root aria-hidden my={4}>
        <Progress.Section
          withAria={false}
          value={quota === 0 ? 100 : Math.min((100 * observed) / quota, 100)}
          color={left === 0 ? 'green.9' : undefined}
        />
      </Progress.Root>
      <Hint>
        {observed} of {quota} this month · {left === 0 ? 'met' : `${left} to go`}
      </Hint>
    </div>
  );
}
