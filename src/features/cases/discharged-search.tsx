import { Button, Group, Input } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { fullName, shownId, statusLabel } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { searchPeople } from '../../domain/people/search-people';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { TextField } from '../../ui/fields/text-fields';
import { Loaded } from '../../ui/layout/query-states';
import { useWorkplace } from '../../ui/workplace';
import type { Where } from '../person-controls';

interface Props {
  where: Where;
  value: PersonRow | null;
  onChange: (person: PersonRow | null) => void;
  error?: ReactNode;
}

type Names = { firstName: string; lastName: string };

function Matches({ where, names, value, onChange }: Props & { names: Names }): ReactElement {
  const { patientIdField } = useWorkplace().settings;
  const people = useQuery(searchPeople, {
    ...names,
    facilityIds: [where.facilityId ?? 1],
    personType: where.personType,
    status: ['D', 'T'],
    size: 20,
  });
  return (
    <Loaded query={people} what="discharged individuals">
      {({ content, totalElements }) => (
        <ChoiceButtons
          label={
            totalElements === 0 ? 'Nobody who has left matches' : `Individual (${content.length} of ${totalElements})`
          }
          options={content.map((person) => ({
            value: person.id,
            label: [fullName(person), shownId(person, patientIdField)?.slice(0, 12), statusLabel(person)]
              .filter(Boolean)
              .join(' · '),
          }))}
          chosen={[value?.id ?? null]}
          onTap={(id) => onChange(content.find((person) => person.id === id) ?? null)}
        />
      )}
    </Loaded>
  );
}

export function DischargedSearch(props: Props): ReactElement {
  const [names, setNames] = useState<Names>({
    firstName: props.value?.firstName ?? '',
    lastName: props.value?.lastName ?? '',
  });
  const [asked, setAsked] = useState(props.value ? names : undefined);
  const [complaint, setComplaint] = useState<string>();

  function search(): void {
    const tooShort = !Object.values(names).some((name) => /\p{L}.*\p{L}/u.test(name));
    const why =
      (!props.where.facilityId && 'Please select a facility.') ||
      (tooShort && 'Please enter at least two letters in First or Last name.') ||
      undefined;
    setComplaint(why);
    setAsked(why ? undefined : names);
  }

  const field = (name: keyof Names, label: string): ReactElement => (
    <TextField
      label={label}
      flex={1}
      maxLength={250}
      value={names[name]}
      onChange={(event) => setNames({ ...names, [name]: event.currentTarget.value })}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        search();
      }}
    />
  );
  return (
    <>
      <Group align="flex-end" gap="xs">
        {field('firstName', 'First name')}
        {field('lastName', 'Last name')}
        <Button variant="default" onClick={search}>
          Search
        </Button>
      </Group>
      {(complaint ?? props.error) && (
        <Input.Error size="md" role="alert">
          {complaint ?? props.error}
        </Input.Error>
      )}
      {asked && <Matches {...props} names={asked} />}
    </>
  );
}
