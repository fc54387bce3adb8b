import { Group, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconX } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { createCases } from '../../domain/cases/create-cases';
import { offered } from '../../domain/lists/pick-lists';
import { fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { counted } from '../../domain/reports/chart';
import { ChoiceButtons, ChoiceField } from '../../ui/fields/choice-buttons';
import { DateField } from '../../ui/fields/date-field';
import { entryOptions } from '../../ui/fields/options';
import { FieldGrid, FieldGroup } from '../../ui/fields/text-fields';
import { TimeField } from '../../ui/fields/time-field';
import type { LocationChoice } from '../../ui/filters/location-choice';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { IconButton } from '../../ui/layout/icon-button';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { PersonSelect, useWhere, WhereFields, type Where } from '../person-controls';
import type { OutbreakOfCase } from './new-case-dialog';
import { PrecautionSuggestion } from './suggestions';
import { TypeAndOriginFields } from './type-and-origin-fields';

type Values = {
  where: Where;
  infectionSite: number | null;
  infectionType: string | null;
  origin: string | null;
  precautionIds: number[];
  people: { personId: string; name: string; onsetDate: string | null; onsetTime: string; symptomIds: number[] }[];
};

type Fields = { form: UseFormReturnType<Values> };

function SharedFields({ form, siteFixed }: Fields & { siteFixed: boolean }): ReactElement {
  const { sites, precautionTypes } = useWorkplace();
  const { infectionSite, infectionType, people } = form.values;
  const subTypes = sites.find(({ id }) => id === infectionSite)?.subTypes ?? [];
  return (
    <>
      <ChoiceButtons
        label="Infection site"
        required
        options={entryOptions(siteFixed ? sites.filter(({ id }) => id === infectionSite) : offered(sites))}
        chosen={[infectionSite]}
        error={form.errors.infectionSite}
        onTap={(id) =>
          id !== infectionSite &&
          form.setValues({
            infectionSite: id,
            infectionType: null,
            people: people.map((each) => ({ ...each, symptomIds: [] })),
          })
        }
      />
      <FieldGrid>
        <TypeAndOriginFields subTypes={subTypes} inputProps={form.getInputProps} />
      </FieldGrid>
      <ChoiceField
        label="Precautions for the residents, from each onset"
        options={entryOptions(offered(precautionTypes))}
        {...form.getInputProps('precautionIds')}
      />
      {infectionSite && <PrecautionSuggestion site={infectionSite} infectionType={infectionType} person={null} />}
    </>
  );
}

function IllPerson({ form, row }: Fields & { row: number }): ReactElement {
  const workplace = useWorkplace();
  const { infectionSite, where, people } = form.values;
  const { name = '' } = people[row] ?? {};
  const symptoms = offered(workplace.symptoms).filter(({ siteId }) => siteId === infectionSite);
  const refusal = form.errors[`people.${row}.personId`];
  return (
    <FieldGroup pt={4} aria-label={name} aria-invalid={Boolean(refusal)}>
      <Group justify="space-between" wrap="nowrap">
        <Text fw={600}>{name}</Text>
        <IconButton icon={IconX} label={`Remove ${name}`} onClick={() => form.removeListItem('people', row)} />
      </Group>
      <Stack gap="xs">
        {refusal && <Text c="var(--mantine-color-error)">{refusal}</Text>}
        <FieldGrid>
          <DateField
            label="Onset date"
            required
            max={todayAt(workplace, where.facilityId)}
            {...form.getInputProps(`people.${row}.onsetDate`)}
          />
          <TimeField label="Onset time" {...form.getInputProps(`people.${row}.onsetTime`)} />
        </FieldGrid>
        {symptoms.length > 0 && (
          <ChoiceField
            label="Symptoms"
            options={entryOptions(symptoms)}
            {...form.getInputProps(`people.${row}.symptomIds`)}
          />
        )}
      </Stack>
    </FieldGroup>
  );
}

interface Props {
  location: LocationChoice;
  outbreak?: OutbreakOfCase;
  dialog: Dialog;
}

export function SeveralCasesDialog({ location, outbreak, dialog }: Props): ReactElement {
  const [workplace, create] = [useWorkplace(), useCommand(createCases)];
  const initialValues: Values = {
    where: useWhere(location),
    infectionSite: outbreak?.siteId ?? null,
    infectionType: null,
    origin: null,
    precautionIds: [],
    people: [],
  };

  function add(form: Fields['form'], person: PersonRow | null): void {
    const { people, where } = form.getValues();
    if (!person || people.some(({ personId }) => personId === person.id)) return;
    form.clearFieldError('people');
    form.insertListItem('people', {
      personId: person.id,
      name: [fullName(person), person.location ?? person.employeeType].filter(Boolean).join(' · '),
      onsetDate: todayAt(workplace, where.facilityId),
      onsetTime: '',
      symptomIds: [],
    });
  }

  return (
    <FormDialog
      title="Create Several Cases"
      initialValues={initialValues}
      dialog={dialog}
      onSave={async ({ where, ...values }) => {
        await create({ ...values, precautionsStart: 'onset', facilityId: where.facilityId, outbreakId: outbreak?.id });
        return `${counted(values.people.length, 'case')} saved`;
      }}
    >
      {(form) => {
        const { where, people } = form.values;
        return (
          <>
            <SharedFields form={form} siteFixed={Boolean(outbreak)} />
            {people.map(({ personId }, row) => (
              <IllPerson key={personId} form={form} row={row} />
            ))}
            <WhereFields
              value={where}
              fixedFacility={Boolean(outbreak) || people.length > 0}
              withoutUnit={where.personType === 'Staff'}
              onChange={(chosen) => form.setFieldValue('where', chosen)}
            />
            <PersonSelect
              key={JSON.stringify([where, people.length])}
              label="Add an individual"
              {...where}
              value={null}
              error={form.errors.people}
              onChange={(person) => add(form, person)}
            />
          </>
        );
      }}
    </FormDialog>
  );
}
