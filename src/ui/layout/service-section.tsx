import { Button } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Facts } from './facts';
import { Section } from './page';

interface Props {
  title: string;
  /** What is stored about it, or null while it is off. */
  facts: [label: string, value: ReactNode][] | null;
  words?: { on: string; turnOff: string };
  onEdit: () => void;
  onTurnOff: () => void;
  children: ReactNode;
}

/** Another system that the server can be connected to. */
export function ServiceSection({ title, facts, words, onEdit, onTurnOff, children }: Props): ReactElement {
  const { on, turnOff } = words ?? { on: 'On', turnOff: 'Turn off' };
  return (
    <Section
      title={title}
      note={facts ? on : 'Off'}
      actions={
        <>
          {facts && (
            <Button variant="default" onClick={onTurnOff}>
              {turnOff}
            </Button>
          )}
          <Button onClick={onEdit}>{facts ? 'Edit' : 'Set up'}</Button>
        </>
      }
    >
      {facts && <Facts facts={facts} />}
      {children}
    </Section>
  );
}
