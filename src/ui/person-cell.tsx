import { Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { fullName, shownId, type PersonFields } from '../domain/people/person';

/** A name with its ID under it. `children` go beside the name. */
export function PersonCell({ person, children }: { person: PersonFields | null; children?: ReactNode }): ReactElement {
  if (!person) return <Text c="dimmed">Now at another facility</Text>;
  return (
    <>
      <Text
        fw={600}
        size="sm"
        w="max-content"
        maw="min(220px, 38vw)"
        style={{ whiteSpace: 'normal', overflowWrap: 'anywhere' }}
      >
        {fullName(person)}
        {children}
      </Text>
      <Text c="dimmed" size="xs" maw={120} truncate>
        {shownId(person)}
      </Text>
    </>
  );
}
