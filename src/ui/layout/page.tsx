import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { createContext, useId, useState, type ReactElement, type ReactNode } from 'react';
import { IconButton } from './icon-button';
import './large-text.css';
import classes from './page.module.css';

interface Headed {
  title: string;
  /** A quiet line beside the title, such as a count. */
  note?: string;
  actions?: ReactNode;
  children: ReactNode;
}

function Heading({
  title,
  note,
  actions,
  order,
  id,
}: Omit<Headed, 'children'> & { order: 1 | 2 | 3; id?: string }): ReactElement {
  return (
    <Group justify="space-between" gap="sm">
      <Group gap="sm" align="baseline">
        <Title order={order} id={id}>
          {title}
        </Title>
        {note && <Text c="dimmed">{note}</Text>}
      </Group>
      {actions && (
        <Group gap="xs" className={`${classes.actions} no-print`}>
          {actions}
        </Group>
      )}
    </Group>
  );
}

/** `toolbar` has the buttons that do not fit beside the title in portrait. */
export function Page({ children, toolbar, ...heading }: Headed & { toolbar?: ReactNode }): ReactElement {
  return (
    <Stack gap="md">
      <title>{`${heading.title} · Wardlight`}</title>
      <div className={classes.top} data-toolbar={toolbar ? '' : undefined}>
        <Heading {...heading} order={1} />
        {toolbar && <div className={`${classes.toolbar} no-print`}>{toolbar}</div>}
      </div>
      {children}
    </Stack>
  );
}

/** A place in a section's heading for a control of the list below it. */
export const SectionTools = createContext<Element | null>(null);

export function Section({
  children,
  collapsible,
  actions,
  ...heading
}: Headed & { collapsible?: boolean }): ReactElement {
  const id = useId();
  const [open, { toggle }] = useDisclosure(true);
  const [tools, setTools] = useState<Element | null>(null);
  const fold = collapsible && (
    <IconButton
      icon={open ? IconChevronUp : IconChevronDown}
      label={`${open ? 'Collapse' : 'Expand'} ${heading.title}`}
      onClick={toggle}
    />
  );
  return (
    <Paper component="section" aria-labelledby={id} withBorder p="md">
      <Stack gap="md">
        <Heading
          {...heading}
          order={2}
          id={id}
          actions={
            <>
              <div ref={setTools} className="hidden-if-empty" />
              {open && actions}
              {fold}
            </>
          }
        />
        <SectionTools value={tools}>{open && children}</SectionTools>
      </Stack>
    </Paper>
  );
}

/** A titled part of a dialog. */
export function Part({ children, ...heading }: Headed): ReactElement {
  const id = useId();
  return (
    <Stack component="section" aria-labelledby={id} gap="xs">
      <Heading {...heading} order={3} id={id} />
      {children}
    </Stack>
  );
}

/** Small, quiet words that explain what is beside them. */
export function Hint({ children }: { children: ReactNode }): ReactElement {
  return (
    <Text c="dimmed" size="sm">
      {children}
    </Text>
  );
}
