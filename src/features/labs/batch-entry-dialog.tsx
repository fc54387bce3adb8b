import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { inputErrors } from '../../domain/core/parse-input';
import { check } from '../../domain/core/problem';
import { recordLabs } from '../../domain/labs/batch-commands';
import { LAB_NOTE_LIMIT } from '../../domain/labs/lab';
import { labErrors } from '../../domain/labs/lab-rules';
import { labResultList } from '../../domain/labs/lists';
import { offered } from '../../domain/lists/pick-lists';
import { EntrySelect } from '../../ui/fields/entry-select';
import { NoteField, TextField } from '../../ui/fields/text-fields';
import type { LocationChoice } from '../../ui/filters/location-choice';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { useList } from '../lists';
import { PeoplePicker, useWhere, WhereFields, type Where } from '../person-controls';
import { blankTest, LabFields, type TestValues } from './lab-fields';

type Values = TestValues & { where: Where; personIds: string[]; linkSiteId: number | null };

export function BatchEntryDialog({
  location,
  dialog,
}: {
  location: LocationChoice;
  dialog: Dialog;
}): ReactElement | null {
  const workplace = useWorkplace();
  const record = useCommand(recordLabs);
  const start = useWhere(location);
  const today = todayAt(workplace, start.facilityId);
  const results = useList(labResultList);
  // The form keeps its first values, so it waits for the list.
  if (!results.loaded) return null;
  return (
    <FormDialog<Values>
      title="Batch Lab Entry"
      initialValues={{
        ...blankTest(today),
        result: results.labelFor('pending'),
        where: start,
        personIds: [],
        linkSiteId: null,
      }}
      dialog={dialog}
      onSave={async (values) => {
        check({
          ...labErrors({ ...values, labId: 'automatic' }, today, results),
          ...inputErrors(recordLabs.input, values),
        });
        const { length } = (await record({ ...values, facilityId: values.where.facilityId })).personIds;
        return length === 1 ? 'Lab result saved' : `${length} lab results saved`;
      }}
    >
      {(form) => {
        const { where, personIds } = form.values;
        return (
          <>
            <WhereFields
              value={where}
              onChange={(chosen) =>
                form.setValues({
                  where: chosen,
                  personIds:
                    chosen.facilityId === where.facilityId && chosen.personType === where.personType ? personIds : [],
                })
              }
            />
            <PeoplePicker where={where} {...form.getInputProps('personIds')} />
            <LabFields values={form.values} setValues={form.setValues} inputProps={form.getInputProps}>
              <TextField label="Lab ID" placeholder="BATCH-, the date and time" {...form.getInputProps('labId')} />
            </LabFields>
            <EntrySelect
              label="Link each to their open case of"
              placeholder="Not linked"
              clearable
              entries={offered(workplace.sites)}
              {...form.getInputProps('linkSiteId')}
            />
            <NoteField label="Notes" limit={LAB_NOTE_LIMIT} minRows={1} {...form.getInputProps('notes')} />
          </>
        );
      }}
    </FormDialog>
  );
}
