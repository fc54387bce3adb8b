import { Select } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { containsWords } from '../../domain/core/matching';
import { fullName, shownId, type PersonFields } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { searchPeople } from '../../domain/people/search-people';

const OFFERED = 30;

interface Props {
  facilityId: number | null;
  personType: PersonFields['personType'];
  value: PersonRow | null;
  onChange: (person: PersonRow | null) => void;
  error?: ReactNode;
}

const labelOf = (person: PersonRow): string =>
  [fullName(person), person.location, shownId(person)?.slice(0, 12)].filter(Boolean).join(' · ');

/** Searches the current people of a facility, in the worker, as the nurse types. */
export function PersonSelect({ facilityId, personType, value, onChange, error }: Props): ReactElement {
  const [typed, setTyped] = useState('');
  const name = value && typed === labelOf(value) ? '' : typed.slice(0, 250);
  const people = useQuery(searchPeople, {
    facilityIds: facilityId ? [facilityId] : [],
    personType,
    status: ['C'],
    name,
    size: OFFERED,
  });
  // The last answer shows while the next loads. Narrowing it here keeps a quick tap off somebody else's name.
  const offered = (people.data?.content ?? []).filter(
    (person) => !people.loading || containsWords(name, labelOf(person)),
  );
  const choices = value && !offered.some(({ id }) => id === value.id) ? [value, ...offered] : offered;
  return (
    <Select
      label="Individual"
      placeholder="Type a name, ID or room"
      withAsterisk
      searchable
      allowDeselect={false}
      nothingFoundMessage={people.loading ? 'Searching…' : 'Nobody here matches'}
      error={people.error ?? error}
      filter={({ options }) => options}
      data={choices.map((person) => ({ value: person.id, label: labelOf(person) }))}
      value={value?.id ?? null}
      onSearchChange={setTyped}
      onChange={(id) => onChange(choices.find((person) => person.id === id) ?? null)}
    />
  );
}
