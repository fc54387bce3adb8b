import { Anchor, Group, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { QueryState } from '../../domain/core/query';
import { formatPercent } from '../../domain/numbers/percent';
import type { Breakdown } from '../../domain/practice/breakdown';
import { describeInterval, measureLabel, shareOf } from '../../domain/practice/tally';
import { Hint, Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';

/** Red under 50%, yellow under 80%, and grey with no data. */
function colorOf(percent: number | null): string {
  if (percent === null) return 'gray.5';
  return percent < 50 ? 'red.8' : percent < 80 ? 'yellow.6' : 'green.8';
}

function Meter({ percent }: { percent: number | null }): ReactElement {
  return (
    <Progress.Root size="md" aria-hidden>
      <Progress.Section withAria={false} value={percent ?? 100} color={colorOf(percent)} />
    </Progress.Root>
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
    <Section
      title={title}
      actions={
        to && (
          <Anchor component={Link} to={to} size="sm" mih={24} aria-label={`More on ${title}`}>
            More
          </Anchor>
        )
      }
    >
      <Loaded query={report} what={title}>
        {({ overall, groups }) => (
          <Stack gap="sm">
            <SimpleGrid cols={2}>
              {[false, true].map((strict) => {
                const { percent, part, total, interval } = shareOf(overall, strict);
                return (
                  <Stack key={String(strict)} gap={2} role="group" aria-label={measureLabel(strict)}>
                    <Hint>{measureLabel(strict)}</Hint>
                    <Text fz={26} fw={650} lh={1.2} c={percent === null ? 'dimmed' : undefined}>
                      {formatPercent(percent)}
                    </Text>
                    <Meter percent={percent} />
                    <Text size="xs" c="dimmed">
                      {interval ? `${part} of ${total}, ${describeInterval(interval)}` : 'n = 0'}
                    </Text>
                  </Stack>
                );
              })}
            </SimpleGrid>
            {overall.smallSample && (
              <Text size="xs" c="dimmed">
                A small sample
              </Text>
            )}
            {groups.map((group) => (
              <div key={group.label}>
                <Group justify="space-between" wrap="nowrap" fz="sm" align="flex-end">
                  {group.label}
                  <Text span inherit fw={600} flex="none">
                    {shareOf(group, false).part} of {group.total}
                  </Text>
                </Group>
                <Meter percent={group.compliance} />
              </div>
            ))}
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}
