import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { formatPercent } from '../../domain/numbers/percent';
import { describeInterval, TOO_FEW, type Share } from '../../domain/practice/tally';
import { Detail } from '../../ui/layout/facts';
import { Figure } from '../../ui/layout/figure';
import { Hint } from '../../ui/layout/page';

/** A percentage never goes without its interval, nor without n unless that has a column of its own. */
export function ShareCell({ share, withN }: { share: Share; withN?: boolean }): ReactElement {
  const { percent, interval, total } = share;
  const isFirm = percent !== null && !share.smallSample;
  return (
    <>
      <Text span size="sm" fw={isFirm ? 600 : undefined} c={isFirm ? undefined : 'dimmed'}>
        {formatPercent(percent)}
      </Text>
      {interval && <Detail>{describeInterval(interval)}</Detail>}
      {interval && (withN || share.smallSample) && (
        <Detail>{[withN && `n = ${total}`, share.smallSample && 'small sample'].filter(Boolean).join(', ')}</Detail>
      )}
    </>
  );
}

export function ShareFigure({ label, share, of }: { label: string; share: Share; of: string }): ReactElement {
  const { percent, part, total, interval, smallSample } = share;
  const counts = `${part} of ${total} ${of}`;
  return (
    <Figure
      label={label}
      value={smallSample ? TOO_FEW : formatPercent(percent)}
      quiet={smallSample}
      note={smallSample ? `${counts} (${formatPercent(percent)})` : counts}
    >
      {interval && (
        <Hint>
          {smallSample && `n = ${total}, `}95%: {describeInterval(interval)}
        </Hint>
      )}
    </Figure>
  );
}
