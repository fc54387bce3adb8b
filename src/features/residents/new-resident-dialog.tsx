import { Select, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { fromDataUrl } from '../../device/data-url';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { compareNaturally } from '../../domain/core/matching';
import { offered } from '../../domain/organization/pick-lists';
import { bedsOf, realUnits } from '../../domain/organization/places';
import { createPerson } from '../../domain/people/create-person';
import { fullName, genderLabels } from '../../domain/people/person';
import { searchPeople } from '../../domain/people/search-people';
import { DateField } from '../../ui/date-field';
import type { Dialog } from '../../ui/drafts';
import { EntrySelect } from '../../ui/entry-select';
import { FormDialog } from '../../ui/form-dialog';
import { labelOptions } from '../../ui/options';
import { PhotoField } from '../../ui/photo-field';
import { todayAt, useWorkplace } from '../../ui/workplace';

interface BedProps {
  unitId: number | null;
  value?: number | null;
  onChange: (bedId: number | null) => void;
}

function BedSelect({ unitId, ...field }: BedProps): ReactElement {
  const unit = useWorkplace().units.find(({ id }) => id === unitId);
  const occupants = useQuery(
    searchPeople,
    {
      facilityIds: [unit?.facilityId ?? Number.MAX_SAFE_INTEGER],
      unitIds: unit ? [unit.id] : [],
      assigned: true,
      size: unit ? 10_000 : 1,
    },
    { shown: false },
  );
  const occupied = new Set(occupants.data?.content.map((person) => person.bedId));
  const beds = offered(unit ? bedsOf(unit) : [])
    .toSorted((a, b) => compareNaturally(a.label, b.label))
    .map(({ id, label }) => ({
      value: id,
      label: occupied.has(id) ? `${label} (Occupied)` : label,
      disabled: occupied.has(id),
    }));
  return <Select<number> label="Bed" placeholder="No bed" clearable disabled={!unit} data={beds} {...field} />;
}

export function NewResidentDialog({ dialog }: { dialog: Dialog }): ReactElement {
  const workplace = useWorkplace();
  const { settings } = workplace;
  const [facilities, units] = [offered(workplace.keptFacilities), offered(workplace.units)];
  const create = useCommand(createPerson);
  const initialValues = {
    firstName: '',
    middleName: '',
    lastName: '',
    patientId: '',
    gender: null,
    dateOfBirth: null,
    facilityId: facilities[0]?.id ?? null,
    unitId: null as number | null,
    bedId: null,
    photo: null as string | null,
  };

  async function save(values: typeof initialValues): Promise<string> {
    const photo = values.photo && (await fromDataUrl(values.photo));
    return `${fullName(await create({ ...values, photo: photo && photo.hash }, photo ? [photo] : []))} added`;
  }

  return (
    <FormDialog title="New Resident" initialValues={initialValues} dialog={dialog} onSave={save}>
      {(form) => (
        <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
          <TextInput
            label="First name"
            withAsterisk
            data-autofocus
            autoComplete="off"
            {...form.getInputProps('firstName')}
          />
          <TextInput label="Last name" withAsterisk autoComplete="off" {...form.getInputProps('lastName')} />
          <TextInput label="Middle name" autoComplete="off" {...form.getInputProps('middleName')} />
          <TextInput
            label="Patient ID"
            withAsterisk
            autoComplete="off"
            inputMode={settings.patientIdType}
            {...form.getInputProps('patientId')}
          />
          <DateField label="Date of birth" max={todayAt(workplace)} {...form.getInputProps('dateOfBirth')} />
          <Select label="Gender" data={labelOptions(genderLabels)} {...form.getInputProps('gender')} />
          {facilities.length > 1 && (
            <EntrySelect
              label="Facility"
              withAsterisk
              entries={facilities}
              {...form.getInputProps('facilityId')}
              onChange={(facilityId) => form.setValues({ facilityId, unitId: null, bedId: null })}
            />
          )}
          <EntrySelect
            label="Unit"
            placeholder="No unit"
            clearable
            entries={realUnits(units, form.values.facilityId)}
            {...form.getInputProps('unitId')}
            onChange={(unitId) => form.setValues({ unitId, bedId: null })}
          />
          <BedSelect unitId={form.values.unitId} {...form.getInputProps('bedId')} />
          <PhotoField {...form.getInputProps('photo')} />
        </SimpleGrid>
      )}
    </FormDialog>
  );
}
