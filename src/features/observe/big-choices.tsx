import { Button, Group, Text } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import classes from './observe.module.css';

interface Props {
  label: string;
  entries: readonly { id: number; displayText: string }[];
  chosen: readonly (number | null)[];
  onTap: (id: number) => void;
  /** The narrowest that a button may be. */
  width: number;
  /** The most in one row. */
  columns: number;
  /** It goes beside the label. */
  aside?: ReactNode;
  /** It goes under an entry's button. */
  under?: (id: number) => ReactNode;
}

export function BigChoices({ label, entries, chosen, onTap, width, columns, aside, under }: Props): ReactElement {
  const labelId = useId();
  return (
    <div role="group" aria-labelledby={labelId}>
      <Group justify="space-between" align="flex-end" mb={4}>
        <Text id={labelId} fw={600}>
          {label}
        </Text>
        {aside}
      </Group>
      <div
        className={classes.choices}
        style={{ gridTemplateColumns: `repeat(auto-fill, minmax(max(${width}px, ${100 / (columns + 1)}%), 1fr))` }}
      >
        {entries.map(({ id, displayText }) => (
          <div key={id} className={classes.cell}>
            <Button
              classNames={{ root: classes.choice, label: classes.wrapping }}
              variant={chosen.includes(id) ? 'filled' : 'default'}
              aria-pressed={chosen.includes(id)}
              onClick={() => onTap(id)}
            >
              {chosen.includes(id) && <IconCheck size={16} className={classes.tick} />}
              {displayText}
            </Button>
            {under?.(id)}
          </div>
        ))}
      </div>
    </div>
  );
}
