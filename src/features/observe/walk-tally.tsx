import { Paper, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { z } from 'zod';
import { useQuery } from '../../device/hooks/use-query';
import { listObservations } from '../../domain/hand-hygiene/list-observations';
import type { observationFilter } from '../../domain/hand-hygiene/observation-filter';
import { formatPercent } from '../../domain/numbers/percent';
import type { Unit } from '../../domain/places/places';
import { describeInterval, TOO_FEW } from '../../domain/practice/tally';
import { clockFace, useNow } from './timing';
import classes from './observe.module.css';

/** Read from the store, so that it shows only what was really saved, with later edits and deletions. */
export function walkFilter(unit: Unit, ownIds: string[]): z.input<typeof observationFilter> {
  return { facilityIds: [unit.facilityId], unitIds: [unit.id], ids: ownIds };
}

function Clock({ startedAt }: { startedAt: number }): string {
  return clockFace(useNow(true, 1000) - startedAt);
}

export function WalkTally({
  unit,
  startedAt,
  ownIds,
}: {
  unit: Unit;
  startedAt: number;
  ownIds: string[];
}): ReactElement {
  const tally = useQuery(listObservations, { ...walkFilter(unit, ownIds), size: 1 }).data?.tally;
  const figures = {
    Time: <Clock startedAt={startedAt} />,
    Observed: tally?.total,
    Cleaned: tally && tally.complete + tally.incomplete,
    'Not cleaned': tally?.missed,
    Compliance: tally?.smallSample ? (
      <Text span c="dimmed" size="sm" lh={1}>
        {formatPercent(tally.compliance)}
      </Text>
    ) : tally?.total ? (
      formatPercent(tally.compliance)
    ) : undefined,
  };
  return (
    <Paper withBorder p="xs" component="section" aria-label="This walk">
      <dl className={classes.tally}>
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <Text component="dt" c="dimmed" fz={{ base: 12, xs: 14 }}>
              {label}
            </Text>
            <Text component="dd" m={0} fz={{ base: 18, xs: 28 }} fw={650} lh={1.2}>
              {value ?? '–'}
            </Text>
          </div>
        ))}
      </dl>
      <Text c="dimmed" size="xs" ta="right" mih={17}>
        {tally?.complianceInterval &&
          `${tally.smallSample ? `${TOO_FEW} (n = ${tally.total}). ` : ''}95% interval ${describeInterval(tally.complianceInterval)}`}
      </Text>
    </Paper>
  );
}
