import { Paper, Stack, Text, Title, UnstyledButton } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import classes from './fold.module.css';

interface Props {
  title: string;
  /** What is inside, in a few quiet words. */
  note?: string;
  open: boolean;
  onToggle: () => void;
  children: ReactNode;
}

/** A section that is one line until it is opened. What is inside loads only then. */
export function Fold({ title, note, open, onToggle, children }: Props): ReactElement {
  const id = useId();
  return (
    <Paper component="section" aria-labelledby={id} withBorder className={open ? undefined : 'no-print'}>
      <Title order={2} size="h3">
        <UnstyledButton
          className={classes.button}
          aria-expanded={open}
          aria-labelledby={id}
          aria-describedby={note && `${id}-note`}
          onClick={onToggle}
        >
          <span className={classes.words}>
            <span id={id}>{title}</span>
            {note && (
              <Text span id={`${id}-note`} c="dimmed" size="sm">
                {note}
              </Text>
            )}
          </span>
          <IconChevronDown size={20} className="no-print" aria-hidden />
        </UnstyledButton>
      </Title>
      {open && (
        <Stack gap="sm" p="md" pt={0}>
          {children}
        </Stack>
      )}
    </Paper>
  );
}
