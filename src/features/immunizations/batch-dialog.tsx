import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { inputErrors } from '../../domain/core/parse-input';
import { check } from '../../domain/core/problem';
import { missingFromDose, recordImmunizations } from '../../domain/immunizations/immunization-commands';
import type { PersonFields } from '../../domain/people/person';
import type { LocationChoice } from '../../ui/filters/location-choice';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Offer } from '../../ui/layout/offer';
import { showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { PeoplePicker, useWhere, WhereFields, type Where } from '../person-controls';
import { blankImmunization, ImmunizationFields, useEarlierDoses, type ImmunizationValues } from './immunization-fields';

type Values = ImmunizationValues & { where: Where; personIds: string[] };

function Recipients({ form }: { form: UseFormReturnType<Values> }): ReactElement {
  const workplace = useWorkplace();
  const { where, personIds } = form.values;
  const earlier = useEarlierDoses(form.values);
  const repeats = personIds.filter((id) => earlier.has(id)).length;
  return (
    <>
      <WhereFields
        value={where}
        withFacilityType
        fixedType
        onChange={(chosen) =>
          form.setValues({ where: chosen, personIds: chosen.facilityId === where.facilityId ? personIds : [] })
        }
      />
      <PeoplePicker
        where={where}
        noteOn={(id) => earlier.get(id) && `had it ${showDate(workplace, earlier.get(id))}`}
        {...form.getInputProps('personIds')}
      />
      {repeats > 0 && (
        <Offer
          label="Leave them out"
          onTake={() =>
            form.setFieldValue(
              'personIds',
              personIds.filter((id) => !earlier.has(id)),
            )
          }
        >
          {repeats} of those selected already had a dose this season.
        </Offer>
      )}
    </>
  );
}

interface Props {
  personType: PersonFields['personType'];
  location: LocationChoice;
  dialog: Dialog;
}

export function BatchImmunizationDialog({ personType, location, dialog }: Props): ReactElement {
  const record = useCommand(recordImmunizations);
  const initialValues: Values = {
    ...blankImmunization(todayAt(useWorkplace())),
    where: useWhere(location, personType),
    personIds: [],
  };
  return (
    <FormDialog
      title="Batch Immunizations"
      initialValues={initialValues}
      dialog={dialog}
      onSave={async (values) => {
        check({ ...missingFromDose(values), ...inputErrors(recordImmunizations.input, values) });
        const { length } = (await record(values)).personIds;
        return length === 1 ? 'Immunization saved' : `${length} immunizations saved`;
      }}
    >
      {(form) => (
        <>
          <ImmunizationFields values={form.values} inputProps={form.getInputProps} />
          <Recipients form={form} />
        </>
      )}
    </FormDialog>
  );
}
