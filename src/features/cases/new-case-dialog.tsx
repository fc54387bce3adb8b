import { Paper, SegmentedControl, Select, SimpleGrid, Switch, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { createCase } from '../../domain/cases/create-case';
import { wallClock } from '../../domain/core/calendar';
import { can } from '../../domain/core/permissions';
import { offered, textOf } from '../../domain/organization/pick-lists';
import { fullName, type PersonFields } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { ChoiceButtons } from '../../ui/choice-buttons';
import { DateField } from '../../ui/date-field';
import { DateTimeField, instantOf, type WallTime } from '../../ui/date-time-field';
import type { Dialog } from '../../ui/drafts';
import { EntrySelect } from '../../ui/entry-select';
import { FormDialog } from '../../ui/form-dialog';
import { entryOptions, toggled } from '../../ui/options';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { CustomSymptoms } from './custom-symptoms';
import { PersonSelect } from '../individuals';

type Values = {
  facilityId: number | null;
  personType: PersonFields['personType'];
  person: PersonRow | null;
  onsetDate: string | null;
  infectionSite: number | null;
  infectionType: string | null;
  symptomIds: number[];
  otherSymptoms: string[];
  origin: string | null;
  confirmed: boolean;
  precautions: { precautionId: number; startDate: WallTime; endDate: WallTime }[];
  allowDuplicate?: boolean;
};

type Fields = { form: UseFormReturnType<Values> };

function WhoFields({ form }: Fields): ReactElement {
  const { user, keptFacilities } = useWorkplace();
  const facilities = offered(keptFacilities);
  const { facilityId, personType, person } = form.values;
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm" style={{ alignItems: 'end' }}>
        {facilities.length > 1 && (
          <EntrySelect
            label="Facility"
            withAsterisk
            entries={facilities}
            value={facilityId}
            onChange={(id) => form.setValues({ facilityId: id, person: null })}
          />
        )}
        {can(user, 'staff.read') && (
          <SegmentedControl<Values['personType']>
            aria-label="Individual type"
            data={[
              { value: 'Client', label: 'Resident' },
              { value: 'Staff', label: 'Staff' },
            ]}
            value={personType}
            onChange={(type) => form.setValues({ personType: type, person: null })}
          />
        )}
      </SimpleGrid>
      <PersonSelect
        key={`${facilityId} ${personType}`}
        facilityId={facilityId}
        personType={personType}
        value={person}
        error={form.errors.personId}
        onChange={(chosen) => {
          form.setFieldValue('person', chosen);
          form.clearFieldError('personId');
        }}
      />
    </>
  );
}

function InfectionFields({ form }: Fields): ReactElement {
  const workplace = useWorkplace();
  const { sites, symptoms, settings } = workplace;
  const { infectionSite, symptomIds, facilityId } = form.values;
  const site = sites.find(({ id }) => id === infectionSite);
  return (
    <>
      <ChoiceButtons
        label="Infection site"
        required
        options={entryOptions(offered(sites))}
        chosen={[infectionSite]}
        error={form.errors.infectionSite}
        onTap={(id) =>
          id !== infectionSite &&
          form.setValues({ infectionSite: id, infectionType: null, symptomIds: [], otherSymptoms: [] })
        }
      />
      {site?.requireSymptoms && (
        <ChoiceButtons
          label="Symptoms"
          required
          options={entryOptions(offered(symptoms).filter((symptom) => symptom.siteId === site.id))}
          chosen={symptomIds}
          error={form.errors.symptomIds}
          onTap={(id) => form.setFieldValue('symptomIds', (ids) => toggled(ids, id))}
        />
      )}
      {site && <CustomSymptoms siteId={site.id} {...form.getInputProps('otherSymptoms')} />}
      <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="sm" verticalSpacing="sm">
        <DateField
          label="Onset date"
          required
          max={todayAt(workplace, facilityId)}
          {...form.getInputProps('onsetDate')}
        />
        <Select
          label="Infection type"
          placeholder="Not Selected"
          disabled={!site?.subTypes.length}
          data={site?.subTypes ?? []}
          {...form.getInputProps('infectionType')}
        />
        <Select
          label="Origin"
          placeholder="Not Selected"
          withAsterisk={settings.originRequired}
          data={settings.caseOrigins.toSorted()}
          {...form.getInputProps('origin')}
        />
      </SimpleGrid>
      <Switch
        label="Confirmed"
        description="Leave it off while the infection is only suspected"
        {...form.getInputProps('confirmed', { type: 'checkbox' })}
      />
    </>
  );
}

function PrecautionFields({ form }: Fields): ReactElement {
  const { precautionTypes, places } = useWorkplace();
  const { precautions, facilityId } = form.values;

  function toggle(precautionId: number): void {
    const row = precautions.findIndex((each) => each.precautionId === precautionId);
    const startDate = wallClock(Date.now(), places.timeZone(facilityId ?? 0));
    if (row >= 0) form.removeListItem('precautions', row);
    else form.insertListItem('precautions', { precautionId, startDate, endDate: { date: null, time: '' } });
  }

  return (
    <>
      <ChoiceButtons
        label="Precautions"
        options={entryOptions(offered(precautionTypes))}
        chosen={precautions.map((each) => each.precautionId)}
        onTap={toggle}
      />
      {precautions.map(({ precautionId }, row) => (
        <Paper
          key={precautionId}
          withBorder
          p="sm"
          component="fieldset"
          m={0}
          miw={0}
          aria-label={textOf(precautionTypes, precautionId)}
        >
          <Text fw={600} size="sm">
            {textOf(precautionTypes, precautionId)}
          </Text>
          <SimpleGrid cols={1} verticalSpacing="xs">
            <DateTimeField label="Start" required {...form.getInputProps(`precautions.${row}.startDate`)} />
            <DateTimeField label="End" {...form.getInputProps(`precautions.${row}.endDate`)} />
          </SimpleGrid>
        </Paper>
      ))}
    </>
  );
}

export function NewCaseDialog({ dialog }: { dialog: Dialog }): ReactElement {
  const workplace = useWorkplace();
  const create = useCommand(createCase);
  const initialValues: Values = {
    facilityId: offered(workplace.keptFacilities)[0]?.id ?? null,
    personType: 'Client',
    person: null,
    onsetDate: todayAt(workplace),
    infectionSite: null,
    infectionType: null,
    symptomIds: [],
    otherSymptoms: [],
    origin: null,
    confirmed: false,
    precautions: [],
  };

  async function save({ person, precautions, facilityId, ...values }: Values): Promise<string> {
    const timeZone = workplace.places.timeZone(facilityId ?? 0);
    await create({
      ...values,
      personId: person?.id,
      facilityId: facilityId ?? undefined,
      precautions: precautions.map(({ precautionId, startDate, endDate }) => ({
        precautionId,
        startDate: instantOf(startDate, timeZone, '00:00'),
        endDate: instantOf(endDate, timeZone, '23:59'),
      })),
    });
    return `Case saved for ${person && fullName(person)}`;
  }

  return (
    <FormDialog
      title="Create Infection Case"
      initialValues={initialValues}
      onSave={save}
      dialog={dialog}
      remedies={{ 'duplicate-case': [{ label: 'Open a second case anyway', changes: { allowDuplicate: true } }] }}
    >
      {(form) => (
        <>
          <WhoFields form={form} />
          <InfectionFields form={form} />
          <PrecautionFields form={form} />
        </>
      )}
    </FormDialog>
  );
}
