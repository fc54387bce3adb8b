import { MultiSelect, NumberInput, Select, Text, Textarea } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import type { DescribedEntry } from '../../device/describe-outbox';
import { syncNow } from '../../device/keep-in-sync';
import { editAndRetry } from '../../device/outbox/decisions';
import { useSession } from '../../device/session';
import { DateField } from '../../ui/fields/date-field';
import { DateTimeField } from '../../ui/fields/date-time-field';
import { BothValuesTable } from '../../ui/forms/both-values';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { choicesFor, editableIn, editedInput, formValuesOf, type EditableField, type Values } from './entry-form';
import { reasonsFor } from './refusal-words';

interface FieldProps {
  field: EditableField;
  entry: DescribedEntry;
  form: UseFormReturnType<Values>;
}

function FieldInput({ field, entry, form }: FieldProps): ReactElement {
  const props = { label: field.label, ...form.getInputProps(field.path) };
  switch (field.kind) {
    case 'text':
      return <Textarea autosize maxRows={8} {...props} />;
    case 'number':
      return <NumberInput size="md" hideControls {...props} />;
    case 'date':
      return <DateField {...props} />;
    case 'instant':
      return <DateTimeField {...props} label={field.label.replace(/ date$/, '')} />;
    case 'choice':
      return <Select data={choicesFor(field, entry)} searchable={field.choices.length > 15} {...props} />;
    case 'choices':
    case 'items':
      return <MultiSelect data={choicesFor(field, entry)} {...props} />;
  }
}

/** One form for any command, built from the words that describe it. */
export function EditEntryDialog({ entry, dialog }: { entry: DescribedEntry; dialog: Dialog }): ReactElement {
  const { account } = useSession();

  async function save(values: Values): Promise<string> {
    await editAndRetry(account, entry.sequence, editedInput(entry, values));
    syncNow();
    return 'Saved, and queued again';
  }

  return (
    <FormDialog
      title={entry.title}
      saveLabel="Save and retry"
      dialog={dialog}
      initialValues={formValuesOf(entry)}
      onSave={save}
    >
      {(form) => (
        <>
          <Text c="dimmed">{reasonsFor(entry).join(' ')}</Text>
          <BothValuesTable rows={entry.both} />
          {editableIn(entry).map((field) => (
            <FieldInput key={field.path} field={field} entry={entry} form={form} />
          ))}
        </>
      )}
    </FormDialog>
  );
}
