import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { Detail } from '../../ui/layout/facts';
import type { PersonRow } from '../../domain/people/person-row';

/** A line of its own among a `PersonCell`'s badges. */
export function RoomNow({ person }: { person: PersonRow | null }): ReactNode {
  return (
    person?.status === 'C' && (
      <Box w="100%" mt={-4}>
        <Detail>{person.location}</Detail>
      </Box>
    )
  );
}
