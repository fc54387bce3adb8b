import { Alert, Button, Checkbox, Group, Input, Paper, SimpleGrid, Text } from '@mantine/core';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { fullName, shownId } from '../../domain/people/person';
import { searchPeople } from '../../domain/people/search-people';
import { toggled } from '../../ui/fields/options';
import { SearchField } from '../../ui/filters/filter-bar';
import { Loaded } from '../../ui/layout/query-states';
import { useWorkplace } from '../../ui/workplace';
import { Flags } from './person-cell';
import type { Where } from './where-fields';

/** More than this are found by searching. Select All still takes them all. */
const MOST_SHOWN = 200;

interface Props {
  where: Where;
  value?: string[];
  onChange: (personIds: string[]) => void;
  error?: ReactNode;
  /** A word of caution beside a name. */
  noteOn?: (personId: string) => string | undefined;
}

/** Ticks off many people, in room order. */
export function PeoplePicker({ where, value = [], onChange, error, noteOn }: Props): ReactElement {
  const id = useId();
  const { patientIdField } = useWorkplace().settings;
  const [name, setName] = useState('');
  const people = useQuery(searchPeople, {
    facilityIds: [where.facilityId ?? Number.MAX_SAFE_INTEGER],
    unitIds: where.unitId ? [where.unitId] : [],
    personType: where.personType,
    status: ['C'],
    name,
    sortBy: 'location',
    size: 10_000,
  });
  const found = people.data?.content ?? [];
  const chosen = new Set(value);
  const unlisted = people.loading ? 0 : value.length - found.filter((person) => chosen.has(person.id)).length;
  return (
    <Input.Wrapper
      id={id}
      label={`Individuals (${value.length} selected)`}
      labelElement="div"
      withAsterisk
      error={error}
    >
      <Group gap="xs" my={4}>
        <SearchField label="Search by name, ID or room" value={name} onChange={setName} />
        <Button
          variant="default"
          disabled={people.loading}
          onClick={() => onChange([...new Set([...value, ...found.map((person) => person.id)])])}
        >
          Select All
        </Button>
        <Button variant="default" onClick={() => onChange([])}>
          Clear
        </Button>
      </Group>
      <Paper
        withBorder
        px="sm"
        mb={4}
        mah={270}
        component="fieldset"
        mx={0}
        miw={0}
        aria-labelledby={`${id}-label`}
        aria-invalid={Boolean(error)}
        style={{ overflowY: 'auto' }}
      >
        <Loaded query={people} what="individuals">
          {({ content }) => (
            <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing={0}>
              {content.slice(0, MOST_SHOWN).map((person) => (
                <Checkbox
                  key={person.id}
                  checked={chosen.has(person.id)}
                  onChange={() => onChange(toggled(value, person.id))}
                  label={
                    <>
                      {fullName(person)} <Flags person={person} />
                      <Text span display="block" size="sm" c="dimmed">
                        {[
                          (person.facilityId === where.facilityId && person.location) || person.employeeType,
                          !person.bedId && shownId(person, patientIdField)?.slice(0, 12),
                          person.onLeave && 'on leave',
                          noteOn?.(person.id),
                        ]
                          .filter(Boolean)
                          .join(' · ')}
                      </Text>
                    </>
                  }
                />
              ))}
              {content.length === 0 && (
                <Text c="dimmed" py="sm">
                  Nobody here matches
                </Text>
              )}
              {content.length > MOST_SHOWN && (
                <Text c="dimmed" py="sm">
                  And {content.length - MOST_SHOWN} more: search, or choose a unit
                </Text>
              )}
            </SimpleGrid>
          )}
        </Loaded>
      </Paper>
      {unlisted > 0 && (
        <Alert color="yellow" py="xs" mb={4}>
          {unlisted} of those selected {unlisted === 1 ? 'is' : 'are'} outside this unit or search, and will be saved
          too.
        </Alert>
      )}
    </Input.Wrapper>
  );
}
