import { Autocomplete } from '@mantine/core';
import type { ReactElement } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { createFacility } from '../../domain/places/create-facility';
import { facilitySchema, type Facility } from '../../domain/places/places';
import { updateFacility } from '../../domain/places/update-facility';
import { FacilityFields } from '../../ui/fields/facility-fields';
import { FieldGrid, TextField } from '../../ui/fields/text-fields';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Hint } from '../../ui/layout/page';
import { useWorkplace } from '../../ui/workplace';
import { ArchivedSwitch } from './archived-switch';

interface Props {
  /** With no id, it is new. */
  facility: Partial<Facility>;
  dialog: Dialog;
  onAdded: (id: number) => void;
}

export function FacilityDialog({ facility, dialog, onAdded }: Props): ReactElement {
  const { facilities } = useWorkplace();
  const [create, update] = [useServerAction(createFacility), useServerAction(updateFacility)];
  const {
    id,
    displayText = '',
    type = 'LTC',
    timeZone = facilities[0]?.timeZone ?? 'UTC',
    archived = false,
  } = facility;
  const initialValues = {
    displayText,
    type,
    timeZone,
    archived,
    phone: facility.phone ?? '',
    category: facility.category ?? '',
    subCategory: facility.subCategory ?? '',
  };
  const namesAt = (level: 'category' | 'subCategory', among: Facility[]): string[] => [
    ...new Set(among.flatMap((each) => each[level] ?? [])),
  ];

  async function save(values: typeof initialValues): Promise<string> {
    const fields = {
      ...values,
      phone: values.phone.trim() || null,
      category: values.category.trim() || null,
      subCategory: values.subCategory.trim() || null,
    };
    if (id) await update({ ...fields, id, from: { phone: null, ...facility, archived } });
    else onAdded(facilitySchema.parse(await create(fields)).id);
    return `${values.displayText} ${id ? 'saved' : 'added'}`;
  }

  return (
    <FormDialog
      title={id ? `Edit ${displayText}` : 'Add a facility'}
      initialValues={initialValues}
      dialog={dialog}
      onSave={save}
    >
      {(form) => (
        <>
          <FacilityFields inputProps={(field) => form.getInputProps(field)} />
          <TextField
            label="Phone"
            type="tel"
            description="For a hospital to call, on the transfer sheet"
            {...form.getInputProps('phone')}
          />
          <FieldGrid>
            <Autocomplete
              label="Category"
              size="md"
              data={namesAt('category', facilities)}
              {...form.getInputProps('category')}
            />
            <Autocomplete
              label="Sub-category"
              size="md"
              data={namesAt(
                'subCategory',
                facilities.filter(({ category }) => category === form.values.category),
              )}
              {...form.getInputProps('subCategory')}
            />
          </FieldGrid>
          <Hint>
            Categories group facilities in filters, such as by region and then district. Pick one, or type a new one.
          </Hint>
          {id && <ArchivedSwitch {...form.getInputProps('archived', { type: 'checkbox' })} />}
        </>
      )}
    </FormDialog>
  );
}
