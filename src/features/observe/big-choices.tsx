import { Button, Text } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import classes from './observe.module.css';

interface Props {
  label: string;
  entries: readonly { id: number; displayText: string }[];
  value: number | null;
  onChange: (id: number) => void;
  /** The narrowest that a button may be. */
  width: number;
  /** The most in one row. */
  columns: number;
}

export function BigChoices({ label, entries, value, onChange, width, columns }: Props): ReactElement {
  return (
    <fieldset className="bare">
      <Text component="legend" fw={600} mb={6} p={0}>
        {label}
      </Text>
      <div
        className={classes.choices}
        style={{ gridTemplateColumns: `repeat(auto-fill, minmax(max(${width}px, ${100 / (columns + 1)}%), 1fr))` }}
      >
        {entries.map(({ id, displayText }) => (
          <Button
            key={id}
            classNames={{ root: classes.choice, label: classes.wrapping }}
            variant={id === value ? 'filled' : 'default'}
            aria-pressed={id === value}
            onClick={() => onChange(id)}
          >
            {id === value && <IconCheck size={16} className={classes.tick} />}
            {displayText}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
