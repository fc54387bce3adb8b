import { Select, Text } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { genderLabels } from '../../domain/people/person';
import { DateField } from '../../ui/fields/date-field';
import { labelOptions } from '../../ui/fields/options';
import { FieldGrid, TextField } from '../../ui/fields/text-fields';
import { todayAt, useWorkplace } from '../../ui/workplace';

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
  'unitIds',
  'staffCategory',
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
