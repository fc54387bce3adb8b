import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { inputErrors } from '../../domain/core/parse-input';
import { check } from '../../domain/core/problem';
import {
  missingFromDose,
  recordImmunization,
  updateImmunization,
} from '../../domain/immunizations/immunization-commands';
import { fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import type { Dialog } from '../../ui/forms/drafts';
import { changesIn, startEdit } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Offer } from '../../ui/layout/offer';
import { showDate, todayAt, useWorkplace } from '../../ui/workplace';
import {
  blankImmunization,
  FIELDS,
  ImmunizationFields,
  useEarlierDoses,
  type ImmunizationValues,
} from './immunization-fields';

export interface ImmunizationSubject {
  person: PersonRow;
  /** With an id it is edited. Without one, these are what a new one starts from. */
  immunization: Partial<ImmunizationValues> & { id?: string };
}

function SecondDose({
  person,
  immunization,
  values,
}: ImmunizationSubject & { values: ImmunizationValues }): ReactElement | null {
  const workplace = useWorkplace();
  const earlier = useEarlierDoses(values, immunization.id).get(person.id);
  if (!earlier) return null;
  return (
    <Offer>
      {fullName(person)} already had a dose of {values.description} this season, on {showDate(workplace, earlier)}. Save
      only if this is a second dose.
    </Offer>
  );
}

export function ImmunizationDialog({
  dialog,
  readOnly,
  ...subject
}: ImmunizationSubject & { dialog: Dialog; readOnly?: boolean }): ReactElement {
  const { person, immunization } = subject;
  const [record, update] = [useCommand(recordImmunization), useCommand(updateImmunization)];
  const start: ImmunizationValues = {
    ...blankImmunization(todayAt(useWorkplace(), person.facilityId)),
    ...immunization,
  };
  return (
    <FormDialog
      title={`${immunization.id ? 'Edit' : 'New'} Immunization: ${fullName(person)}`}
      initialValues={startEdit(start, FIELDS)}
      dialog={dialog}
      readOnly={readOnly}
      onSave={async (values) => {
        check({
          ...missingFromDose(values),
          ...inputErrors(recordImmunization.input, { ...values, personId: person.id }),
        });
        await (immunization.id
          ? update({ ...changesIn(values), id: immunization.id })
          : record({ ...values, personId: person.id }));
        return 'Immunization saved';
      }}
    >
      {(form) => (
        <>
          <ImmunizationFields values={form.values} inputProps={form.getInputProps} />
          <SecondDose {...subject} values={form.values} />
        </>
      )}
    </FormDialog>
  );
}
