import { Paper, SimpleGrid, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { formatPercent } from '../../domain/core/percent';
import { listObservations } from '../../domain/hand-hygiene/list-observations';
import type { Unit } from '../../domain/organization/places';
import { useWorkplace } from '../../ui/workplace';

/** Counted from the stored observations, so it can only show what was really saved. */
export function RoundTally({ unit, startedAt }: { unit: Unit; startedAt: number }): ReactElement {
  const { username } = useWorkplace().user;
  const tally = useQuery(listObservations, {
    facilityIds: [unit.facilityId],
    unitIds: [unit.id],
    start: startedAt,
    createdBy: username,
    size: 1,
  }).data?.tally;
  const figures = {
    Observed: tally?.total,
    Cleaned: tally && tally.complete + tally.incomplete,
    'Not cleaned': tally?.missed,
    Compliance: tally?.total ? formatPercent(tally.compliance) : undefined,
  };
  return (
    <Paper withBorder py="xs" component="section" aria-label="This round">
      <SimpleGrid cols={4} spacing={0} component="dl" m={0} ta="center">
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <Text component="dt" c="dimmed" size="sm">
              {label}
            </Text>
            <Text component="dd" m={0} fz={{ base: 20, xs: 28 }} fw={650} lh={1.2}>
              {value ?? '–'}
            </Text>
          </div>
        ))}
      </SimpleGrid>
    </Paper>
  );
}
