import { Select } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { flagLabel, standingFlags } from '../../domain/people/flags';
import { fullName, shownId, statusLabel, type PersonFields } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { searchPeople } from '../../domain/people/search-people';
import type { Settings } from '../../domain/settings/settings';
import { containsWords } from '../../domain/text/matching';
import { useWorkplace } from '../../ui/workplace';
import { useKeptFacilityIds } from './use-kept-facility-ids';

const OFFERED = 30;

interface Props {
  facilityId: number | null;
  unitId?: number | null;
  personType: PersonFields['personType'];
  value: PersonRow | null;
  onChange: (person: PersonRow | null) => void;
  error?: ReactNode;
  label?: string;
  /** By default it finds those who are here now. */
  status?: PersonFields['status'][];
  except?: string;
}

const describe = (person: PersonRow, idField: Settings['patientIdField']): string =>
  [
    fullName(person),
    person.status === 'C' ? person.location : statusLabel(person),
    shownId(person, idField)?.slice(0, 12),
    ...standingFlags(person.flags).map(flagLabel),
  ]
    .filter(Boolean)
    .join(' · ');

/** Searches the current people of a facility, in the worker, as the nurse types. */
export function PersonSelect(props: Props): ReactElement {
  const {
    facilityId,
    unitId,
    personType,
    value,
    onChange,
    error,
    label = 'Individual',
    status = ['C'],
    except,
  } = props;
  const kept = useKeptFacilityIds();
  const { patientIdField } = useWorkplace().settings;
  const labelOf = (person: PersonRow): string => describe(person, patientIdField);
  const [typed, setTyped] = useState('');
  const name = value && typed === labelOf(value) ? '' : typed.slice(0, 250);
  const people = useQuery(searchPeople, {
    facilityIds: facilityId ? [facilityId] : kept,
    unitIds: unitId ? [unitId] : [],
    personType,
    status,
    name,
    size: OFFERED,
  });
  // The last answer shows while the next loads. Narrowing it here keeps a quick tap off somebody else's name.
  const offered = (people.data?.content ?? []).filter(
    (person) => person.id !== except && (!people.loading || containsWords(name, labelOf(person))),
  );
  const choices = value && !offered.some(({ id }) => id === value.id) ? [value, ...offered] : offered;
  return (
    <Select
      label={label}
      placeholder="Type a name, ID or room"
      withAsterisk
      searchable
      allowDeselect={false}
      nothingFoundMessage={
        people.loading ? 'Searching…' : unitId ? 'Nobody on this unit matches. Set Unit to All.' : 'Nobody here matches'
      }
      error={people.error ?? error}
      filter={({ options }) => options}
      data={choices.map((person) => ({ value: person.id, label: labelOf(person) }))}
      value={value?.id ?? null}
      onSearchChange={setTyped}
      onChange={(id) => onChange(choices.find((person) => person.id === id) ?? null)}
    />
  );
}
