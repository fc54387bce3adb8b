import { Badge, Group, SimpleGrid, Table, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { COUNTERS } from '../../domain/outbreaks/counters';
import { outbreakFacts, outbreakTexts, statusOf } from '../../domain/outbreaks/describe-outbreak';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { Facts } from '../../ui/layout/facts';
import { useWorkplace } from '../../ui/workplace';

export function OutbreakState({ outbreak }: { outbreak: OutbreakRow }): ReactElement {
  return (
    <Group gap={4}>
      {outbreak.resolved ? (
        <Badge color="gray">Resolved</Badge>
      ) : (
        <Badge color="red" variant="filled">
          Active
        </Badge>
      )}
      <Badge color={outbreak.confirmed ? 'brand' : 'yellow'}>{statusOf(outbreak)}</Badge>
    </Group>
  );
}

/** Everything that is recorded about an outbreak, beside its counters. */
export function OutbreakFacts({ outbreak }: { outbreak: OutbreakRow }): ReactElement {
  const { checklist } = outbreak;
  const facts = outbreakFacts(outbreak, useWorkplace().settings.dateFormat);
  const done = checklist.filter(({ checked }) => checked).length;
  return (
    <Stack gap="sm">
      <SimpleGrid cols={{ base: 1, xs: 2 }} style={{ alignItems: 'start' }}>
        <Facts size="sm" facts={[...facts, ['Checklist', `${done} of ${checklist.length} completed`]]} />
        <Table aria-label="Counts" ta="right" horizontalSpacing={6}>
          <Table.Thead>
            <Table.Tr>
              <Table.Td />
              {['Residents', 'Staff', 'Total'].map((title) => (
                <Table.Th key={title} ta="right">
                  {title}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {COUNTERS.map(([name, , ...fields]) => (
              <Table.Tr key={name}>
                <Table.Th scope="row">{name}</Table.Th>
                {fields.map((field) => (
                  <Table.Td key={field}>{outbreak[field]}</Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </SimpleGrid>
      <Facts size="sm" facts={outbreakTexts(outbreak)} />
    </Stack>
  );
}
