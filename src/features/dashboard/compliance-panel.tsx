import { Group, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { QueryState } from '../../domain/core/query';
import { formatPercent } from '../../domain/numbers/percent';
import type { Breakdown } from '../../domain/practice/breakdown';
import { describeInterval, measureLabel, shareOf, TOO_FEW, type Share } from '../../domain/practice/tally';
import { Hint } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { RecentPanel } from './recent-panel';
import { SectionLink } from './section-link';

/** Red under 50% and yellow under 80%. Too few observations earn no colour. */
function colorOf({ percent, smallSample }: Share): string {
  if (percent === null || smallSample) return 'gray.5';
  return percent < 50 ? 'red.8' : percent < 80 ? 'yellow.6' : 'green.8';
}

function Meter({ share }: { share: Share }): ReactElement {
  return (
    <Progress.Root size="md" aria-hidden>
      <Progress.Section withAria={false} value={share.percent ?? 0} color={colorOf(share)} />
    </Progress.Root>
  );
}

function Measure({ label, share }: { label: string; share: Share }): ReactElement {
  const { percent, part, total, interval, smallSample } = share;
  return (
    <Stack gap={2} role="group" aria-label={label}>
      <Hint>{label}</Hint>
      {!smallSample && (
        <>
          <Text fz={26} fw={650} lh={1.2}>
            {formatPercent(percent)}
          </Text>
          <Meter share={share} />
        </>
      )}
      <Text size="xs" c="dimmed">
        {part} of {total}
        {smallSample && ` (${formatPercent(percent)})`}, {describeInterval(interval)}
      </Text>
    </Stack>
  );
}

function Figures({ overall, groups }: Breakdown): ReactElement {
  return (
    <Stack gap="sm">
      {overall.smallSample && (
        <Text fw={600} c="dimmed">
          {TOO_FEW} (n = {overall.total})
        </Text>
      )}
      <SimpleGrid cols={2}>
        {[false, true].map((strict) => (
          <Measure key={String(strict)} label={measureLabel(strict)} share={shareOf(overall, strict)} />
        ))}
      </SimpleGrid>
      {groups.map((group) => (
        <div key={group.label}>
          <Group justify="space-between" wrap="nowrap" fz="sm" align="flex-end">
            {group.label}
            <Text span inherit fw={600} flex="none">
              {shareOf(group, false).part} of {group.total}
            </Text>
          </Group>
          {!overall.smallSample && <Meter share={shareOf(group, false)} />}
        </div>
      ))}
    </Stack>
  );
}

interface Props {
  title: string;
  /** The page that has more. */
  to: string | undefined;
  report: QueryState<Breakdown>;
}

export function CompliancePanel({ title, to, report }: Props): ReactElement {
  return (
    <RecentPanel
      half
      title={title}
      nothing={report.data?.overall.total === 0 && 'No data (n = 0)'}
      link={
        to && (
          <SectionLink to={to} label={`More on ${title}`}>
            More
          </SectionLink>
        )
      }
    >
      <Loaded query={report} what={title}>
        {(breakdown) => <Figures {...breakdown} />}
      </Loaded>
    </RecentPanel>
  );
}
