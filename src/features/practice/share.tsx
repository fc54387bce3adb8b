import { Badge, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { formatPercent } from '../../domain/numbers/percent';
import { describeInterval, type Share } from '../../domain/practice/tally';
import { Detail } from '../../ui/layout/facts';
import { Figure } from '../../ui/layout/figure';

const smallSample = <Badge color="gray">Small sample</Badge>;

/** A percentage never goes without its interval, nor without n unless that has a column of its own. */
export function ShareCell({ share, withN }: { share: Share; withN?: boolean }): ReactElement {
  const { percent, interval, total } = share;
  return (
    <>
      <Text span size="sm" fw={percent === null ? undefined : 600} c={percent === null ? 'dimmed' : undefined}>
        {formatPercent(percent)}
      </Text>
      {interval && <Detail>{describeInterval(interval)}</Detail>}
      {interval && (withN || share.smallSample) && (
        <Detail>{[withN && `n = ${total}`, share.smallSample && 'small sample'].filter(Boolean).join(', ')}</Detail>
      )}
    </>
  );
}

export function ShareFigure({
  label,
  share,
  of,
  color,
}: {
  label: string;
  share: Share;
  of: string;
  color?: string;
}): ReactElement {
  return (
    <Figure
      label={label}
      value={formatPercent(share.percent)}
      color={color}
      note={`${share.part} of ${share.total} ${of}`}
    >
      {share.interval && (
        <Text c="dimmed" size="sm" component="div">
          95%: {describeInterval(share.interval)} {share.smallSample && smallSample}
        </Text>
      )}
    </Figure>
  );
}
