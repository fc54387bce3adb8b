import type { ReactElement } from 'react';
import { fromDataUrl } from '../../device/data-url';
import { useCommand } from '../../device/hooks/use-command';
import { inputErrors } from '../../domain/core/parse-input';
import { check, REQUIRED, type Problem } from '../../domain/core/problem';
import { createPerson } from '../../domain/people/create-person';
import { fullName, type PersonFields } from '../../domain/people/person';
import { DateField } from '../../ui/fields/date-field';
import { PhotoField } from '../../ui/fields/photo-field';
import { FieldGrid } from '../../ui/fields/text-fields';
import type { LocationChoice } from '../../ui/filters/location-choice';
import type { Dialog } from '../../ui/forms/drafts';
import { blanks } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { useWhere } from '../person-controls';
import { BedWarning, useBedCheck } from './bed-warning';
import { JobFields } from './job-fields';
import { AddressFields, DETAILS, IdentityFields } from './person-fields';
import { PlaceFields, type ChosenPlace } from './place-fields';

type Values = Record<string, unknown> &
  ChosenPlace & { facilities: number[]; photo: string | null; admissionDate: string | null };

interface Props {
  personType: PersonFields['personType'];
  location: LocationChoice;
  dialog: Dialog;
  onOpen: (personId: string) => void;
}

export function NewPersonDialog({ personType, location, dialog, onOpen }: Props): ReactElement {
  const workplace = useWorkplace();
  const [create, checkBed] = [useCommand(createPerson), useBedCheck()];
  const { facilityId, unitId } = useWhere(location);
  const isStaff = personType === 'Staff';
  const initialValues: Values = {
    ...blanks([...DETAILS, 'bedId', 'photo', 'hireDate', 'goAhead']),
    facilityId,
    facilities: isStaff && facilityId ? [facilityId] : [],
    unitId: isStaff ? null : unitId,
    unitIds: isStaff && unitId ? [unitId] : [],
    admissionDate: isStaff ? null : todayAt(workplace),
  };

  function openExisting({ details }: Problem): void {
    dialog.close();
    onOpen(details.existingId ?? '');
  }

  async function save(values: Values): Promise<string> {
    const photo = values.photo && (await fromDataUrl(values.photo));
    const { firstName, lastName } = values;
    const input = {
      ...values,
      firstName,
      lastName,
      personType,
      photo: photo && photo.hash,
      facilityId: values.facilities[0] ?? values.facilityId,
    };
    check({
      ...inputErrors(createPerson.input, input),
      ...(isStaff && {
        facilities: values.facilities.length === 0 && REQUIRED,
        staffId: !workplace.settings.staffIdAutomatic && !values.staffId && REQUIRED,
        providerType: !values.providerType && REQUIRED,
        employeeType: !values.employeeType && REQUIRED,
      }),
    });
    await checkBed({ bedId: values.bedId }, values.goAhead);
    return `${fullName(await create(input, photo ? [photo] : []))} added`;
  }

  return (
    <FormDialog
      title={isStaff ? 'New Staff' : 'New Resident'}
      initialValues={initialValues}
      dialog={dialog}
      doing="creating the client"
      onSave={save}
      remedies={{ 'duplicate-person': [{ label: 'Open the record that has this ID', act: openExisting }] }}
    >
      {(form) => (
        <>
          <IdentityFields isNew isStaff={isStaff} inputProps={form.getInputProps} />
          {isStaff ? (
            <JobFields inputProps={form.getInputProps}>
              <DateField
                label="Hire date"
                description="Left empty, they count in every earlier period"
                max={todayAt(workplace)}
                {...form.getInputProps('hireDate')}
              />
            </JobFields>
          ) : (
            <PlaceFields
              value={form.values}
              errors={form.errors}
              date={form.values.admissionDate}
              onChange={(place) => form.setValues({ ...place })}
            />
          )}
          <BedWarning move={{ bedId: form.values.bedId }} {...form.getInputProps('goAhead')} />
          <FieldGrid>
            {!isStaff && (
              <DateField label="Admission date" max={todayAt(workplace)} {...form.getInputProps('admissionDate')} />
            )}
            <PhotoField {...form.getInputProps('photo')} />
          </FieldGrid>
          <AddressFields inputProps={form.getInputProps} />
        </>
      )}
    </FormDialog>
  );
}
