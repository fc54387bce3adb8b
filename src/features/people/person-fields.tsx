import { MultiSelect, Select, Text } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { offered } from '../../domain/organization/pick-lists';
import { realUnits } from '../../domain/organization/places';
import { genderLabels } from '../../domain/people/person';
import { DateField } from '../../ui/date-field';
import { EntrySelect } from '../../ui/entry-select';
import { entryOptions, labelOptions } from '../../ui/options';
import { FieldGrid, TextField } from '../../ui/text-fields';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { ListSelect } from '../lists';

const addressLabels = {
  address1: 'Address 1',
  address2: 'Address 2',
  city: 'City',
  province: 'Province',
  state: 'State',
  postalCode: 'Postal code',
} as const;

const addressFields = Object.keys(addressLabels) as (keyof typeof addressLabels)[];

export const DETAILS = [
  'firstName',
  'middleName',
  'lastName',
  'patientId',
  'staffId',
  'gender',
  'dateOfBirth',
  'facilities',
  'unitId',
  'providerType',
  'employeeType',
  ...addressFields,
] as const;

interface Props {
  inputProps: (field: (typeof DETAILS)[number]) => GetInputPropsReturnType;
}

export function IdentityFields({
  inputProps,
  isStaff,
  isNew,
}: Props & { isStaff: boolean; isNew?: true }): ReactElement {
  const workplace = useWorkplace();
  const { staffIdAutomatic, patientIdType } = workplace.settings;
  return (
    <FieldGrid columns={3}>
      <TextField label="First name" withAsterisk data-autofocus={isNew} {...inputProps('firstName')} />
      <TextField label="Middle name" {...inputProps('middleName')} />
      <TextField label="Last name" withAsterisk {...inputProps('lastName')} />
      {isStaff ? (
        <TextField
          label="Staff ID"
          withAsterisk={!staffIdAutomatic}
          readOnly={staffIdAutomatic}
          placeholder={staffIdAutomatic ? 'Given once it is sent' : undefined}
          {...inputProps('staffId')}
        />
      ) : (
        <TextField label="Patient ID" withAsterisk inputMode={patientIdType} {...inputProps('patientId')} />
      )}
      <DateField label="Date of birth" max={todayAt(workplace)} {...inputProps('dateOfBirth')} />
      <Select label="Gender" data={labelOptions(genderLabels)} {...inputProps('gender')} />
    </FieldGrid>
  );
}

export function JobFields({ inputProps }: Props): ReactElement {
  const { keptFacilities, units } = useWorkplace();
  const [facilities, unit] = [inputProps('facilities'), inputProps('unitId')];
  const chosen = facilities.value as number[];
  const mine = entryOptions(offered(keptFacilities));
  const others = chosen
    .filter((id) => !mine.some(({ value }) => value === id))
    .map((value) => ({ value, label: 'Another facility' }));
  return (
    <FieldGrid>
      <MultiSelect<number>
        label="Facility"
        withAsterisk
        data={[...mine, ...others]}
        {...facilities}
        onChange={(ids) => {
          facilities.onChange(ids);
          if (ids[0] !== chosen[0]) unit.onChange(null);
        }}
      />
      <EntrySelect label="Unit" clearable entries={offered(realUnits(units, chosen[0] ?? null))} {...unit} />
      <ListSelect label="Position" list="employeeTypes" withAsterisk {...inputProps('employeeType')} />
      <Select
        label="Provider"
        withAsterisk
        allowDeselect={false}
        placeholder="Do they prescribe?"
        data={['Yes', 'No']}
        {...inputProps('providerType')}
      />
    </FieldGrid>
  );
}

export function AddressFields({ inputProps }: Props): ReactElement {
  return (
    <>
      <Text fw={600}>Address</Text>
      <FieldGrid columns={3}>
        {addressFields.map((field) => (
          <TextField key={field} label={addressLabels[field]} {...inputProps(field)} />
        ))}
      </FieldGrid>
    </>
  );
}
