import { Group, Modal, Stack, Text, UnstyledButton } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { statusLabel } from '../../domain/people/person';
import { searchPeople } from '../../domain/people/search-people';
import { SearchField } from '../../ui/filters/filter-bar';
import { useDialog } from '../../ui/forms/drafts';
import { Empty, Loaded } from '../../ui/layout/query-states';
import { PersonCell, useKeptFacilityIds } from '../person-controls';
import { FoundBy } from './found-by';
import { PersonDialog } from './person-dialog';

const SHOWN = 8;

function Matches({ name, onChoose }: { name: string; onChoose: (personId: string) => void }): ReactElement {
  const people = useQuery(searchPeople, {
    name,
    byFlag: true,
    facilityIds: useKeptFacilityIds(),
    sortBy: 'status',
    size: SHOWN,
  });
  return (
    <Loaded query={people} what="people">
      {({ content, totalElements }) => (
        <Stack gap={0} mt="xs">
          {content.map((person) => (
            <UnstyledButton key={person.id} py={8} onClick={() => onChoose(person.id)}>
              <Group justify="space-between" wrap="nowrap">
                <PersonCell person={person} badges={<FoundBy person={person} />} />
                <Text size="sm" c="dimmed" ta="right">
                  {[
                    person.employeeType ?? (person.status === 'C' && person.location),
                    person.facility,
                    statusLabel(person) !== 'Active' && statusLabel(person),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </Text>
              </Group>
            </UnstyledButton>
          ))}
          {totalElements === 0 && (
            <Empty title="Nobody matches">
              Try part of a name, an ID, a room number, or a flag such as MRSA or catheter.
            </Empty>
          )}
          {totalElements > SHOWN && (
            <Text c="dimmed" size="sm" mt="xs">
              And {totalElements - SHOWN} more. Keep typing
              {content.some(({ foundBy }) => foundBy) && ', or see everyone with a flag in the Register'}.
            </Text>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

/** Finds anyone whom this device holds, from any screen, and opens their record. */
export function PeopleSearch({ onClose }: { onClose: () => void }): ReactElement {
  const [name, setName] = useState('');
  const found = useDialog<string>('found-person');

  function close(): void {
    found.close();
    onClose();
  }

  if (found.subject) return <PersonDialog personId={found.subject} dialog={{ ...found, close }} />;
  return (
    <Modal opened title="Find a person" size="lg" onClose={onClose}>
      <SearchField label="Name, ID or room" first value={name} onChange={setName} />
      {name.trim() ? (
        <Matches name={name} onChoose={found.open} />
      ) : (
        <Text c="dimmed" size="sm" mt="xs">
          Or type a flag, such as MRSA or catheter.
        </Text>
      )}
    </Modal>
  );
}
