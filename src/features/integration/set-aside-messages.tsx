import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useServerQuery } from '../../device/hooks/use-server';
import { listSetAside, type SetAsideMessage } from '../../domain/integration/waiting-messages';
import { Section } from '../../ui/layout/page';
import type { Column } from '../../ui/tables/columns';
import { LoadedTable, useShowMore } from '../../ui/tables/paged-table';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { titleOf } from './message-titles';

export function SetAsideMessages(): ReactElement {
  const [workplace, paging] = [useWorkplace(), useShowMore()];
  const query = useServerQuery(listSetAside, paging.asked);
  const columns: Column<SetAsideMessage>[] = [
    { title: 'Message', cell: ({ type }) => titleOf(type) },
    { title: 'Received', cell: ({ received }) => showInstant(workplace, received) },
    { title: 'Patient ID', cell: ({ patientId }) => patientId },
    { title: 'Why', cell: ({ refused, reason }) => (refused ? `Refused. ${reason}` : reason), fills: true },
  ];
  return (
    <Section title="Messages set aside" note="Nothing here needs you, unless it should have counted">
      <LoadedTable
        query={query}
        what="messages"
        label="Messages set aside"
        paging={paging}
        columns={columns}
        empty={<Text c="dimmed">None. Test messages, outpatient visits and planned events are listed here.</Text>}
      />
    </Section>
  );
}
