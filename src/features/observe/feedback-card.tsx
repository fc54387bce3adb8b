import { Button, Divider, Group, Paper, Progress, Stack, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { complianceReport, weakestOf } from '../../domain/hand-hygiene/compliance-report';
import { quotaProgress } from '../../domain/hand-hygiene/quotas';
import { formatPercent } from '../../domain/numbers/percent';
import type { Unit } from '../../domain/places/places';
import type { Breakdown } from '../../domain/practice/breakdown';
import { describeInterval, shareOf, TOO_FEW } from '../../domain/practice/tally';
import { counted } from '../../domain/reports/chart';
import { Page } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { QuotaBar } from '../../ui/layout/quota-bar';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { walkFilter } from './walk-tally';

function Findings({ overall, groups }: Breakdown): ReactElement {
  const [share, weakest] = [shareOf(overall, false), weakestOf(groups)];
  const tooShort = overall.incomplete > 0 && `Too short ${overall.incomplete} of ${counted(share.part, 'time')}`;
  const [kind, lesson] = weakest
    ? ['The moment to work on', weakest.label]
    : tooShort
      ? ['The thing to work on', 'Cleaning for long enough']
      : [share.smallSample ? 'In what was seen' : 'Well done', 'No moment was missed'];
  return (
    <>
      <div>
        {!share.smallSample && (
          <Text fz={{ base: 56, xs: 84 }} fw={700} lh={1.1}>
            {formatPercent(share.percent)}
          </Text>
        )}
        <Text fz={share.smallSample ? 28 : 'xl'} fw={share.smallSample ? 650 : undefined}>
          Hands were cleaned {share.part} of {counted(share.total, 'time')}
        </Text>
        <Text c="dimmed">
          {share.smallSample && `${TOO_FEW}: ${formatPercent(share.percent)} with `}n = {share.total}. The true figure
          probably lies within <span style={{ whiteSpace: 'nowrap' }}>{describeInterval(share.interval)}</span>.
        </Text>
      </div>
      <Paper
        p="md"
        bg={`var(--mantine-color-${weakest || tooShort ? 'yellow' : share.smallSample ? 'gray' : 'green'}-light)`}
      >
        <Text size="sm">{kind}</Text>
        <Title order={2} fz={24}>
          {lesson}
        </Title>
        {weakest && (
          <Text>
            Missed {weakest.missed} of {counted(weakest.total, 'time')}
          </Text>
        )}
        {tooShort && <Text>{tooShort}</Text>}
      </Paper>
      <Stack gap="sm" ta="left">
        {groups.map((group) => (
          <div key={group.label}>
            <Group justify="space-between" wrap="nowrap">
              <Text>{group.label}</Text>
              <Text fw={600} flex="none">
                {shareOf(group, false).part} of {group.total}
              </Text>
            </Group>
            <Progress.Root size="lg" aria-hidden>
              <Progress.Section
                withAria={false}
                value={group.compliance ?? 0}
                color={group.smallSample ? 'gray.5' : 'green.9'}
              />
            </Progress.Root>
          </div>
        ))}
      </Stack>
    </>
  );
}

interface Props {
  unit: Unit;
  startedAt: number;
  endedAt: number;
  ownIds: string[];
  onResume: () => void;
  onDone: () => void;
}

/** To turn toward the unit's staff, so it names nobody and no job. */
export function FeedbackCard({ unit, startedAt, endedAt, ownIds, onResume, onDone }: Props): ReactElement {
  const workplace = useWorkplace();
  const report = useQuery(complianceReport, walkFilter(unit, ownIds));
  const [progress] = useQuery(quotaProgress, { facilityIds: [unit.facilityId], unitIds: [unit.id] }).data ?? [];
  const minutes = Math.max(Math.round((endedAt - startedAt) / 60_000), 1);
  return (
    <Page
      title={unit.displayText}
      note={`${showInstant(workplace, startedAt, unit.facilityId)} · ${counted(minutes, 'minute')}`}
    >
      <Paper withBorder p="xl" ta="center" component="section" aria-label="Feedback">
        <Loaded query={report} what="this walk">
          {(breakdown) => (
            <Stack gap="lg" maw={620} mx="auto">
              {breakdown.overall.total > 0 ? (
                <Findings {...breakdown} />
              ) : (
                <Text fz="xl">This walk's observations have been deleted or moved.</Text>
              )}
              {progress && (
                <div>
                  <Divider label="This unit's observations" mb="xs" />
                  <QuotaBar progress={progress} />
                </div>
              )}
            </Stack>
          )}
        </Loaded>
      </Paper>
      <Group grow className="no-print">
        <Button h={64} variant="default" onClick={onResume}>
          Back to the walk
        </Button>
        <Button h={64} onClick={onDone}>
          Done
        </Button>
      </Group>
    </Page>
  );
}
