import { UnstyledButton } from '@mantine/core';
import type { ReactElement } from 'react';
import { groupLabels, GROUPS, type RegisterGroup } from '../../domain/register/entry';
import type { Bound } from '../../ui/filters/use-url-filters';
import { useWorkplace } from '../../ui/workplace';
import classes from './register.module.css';

interface Props extends Bound<RegisterGroup | null> {
  /** Absent until they have loaded. */
  counts: Record<RegisterGroup, number> | undefined;
}

/** Each count is also the filter for its group. */
export function GroupCounts({ counts, value, onChange }: Props): ReactElement {
  const { region } = useWorkplace().settings;
  return (
    <fieldset aria-label="Counts" className={classes.counts}>
      {GROUPS.filter((group) => group !== 'indicated' || region === 'US').map((group) => (
        <UnstyledButton
          key={group}
          className={classes.count}
          data-group={group}
          data-warns={(group === 'indicated' && Boolean(counts?.indicated)) || undefined}
          aria-pressed={group === value}
          onClick={() => onChange(group === value ? null : group)}
        >
          <b>{counts?.[group] ?? '…'}</b> {groupLabels[group]}
        </UnstyledButton>
      ))}
    </fieldset>
  );
}
