import { MultiSelect, NumberInput, Select, Text, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import type { DescribedEntry } from '../../device/describe-outbox';
import { syncNow } from '../../device/keep-in-sync';
import { editAndRetry } from '../../device/outbox/decisions';
import { useSession } from '../../device/session';
import { wallClock } from '../../domain/core/calendar';
import { valueAt, withValueAt, type TypedField } from '../../domain/core/entry-words';
import { DateField } from '../../ui/date-field';
import { DateTimeField, instantOf, type WallTime } from '../../ui/date-time-field';
import type { Dialog } from '../../ui/drafts';
import { FormDialog } from '../../ui/form-dialog';
import { reasonsFor } from './refusal-words';

type Values = Record<string, unknown>;

function toForm(field: TypedField, value: unknown): unknown {
  if (field.kind === 'instant')
    return typeof value === 'string' ? wallClock(value, field.timeZone) : { date: null, time: '' };
  return field.kind === 'text' || field.kind === 'number' ? (value ?? '') : value;
}

function fromForm(field: TypedField, value: unknown): unknown {
  if (field.kind === 'instant') return instantOf(value as WallTime, field.timeZone, '00:00');
  return value === '' ? null : value;
}

/** A copy, with each field's value converted where it lies. */
function converted(
  values: Values,
  fields: readonly TypedField[],
  convert: (field: TypedField, value: unknown) => unknown,
): Values {
  return fields.reduce(
    (copy, field) => withValueAt(copy, field.path, convert(field, valueAt(copy, field.path))),
    values,
  );
}

function FieldInput({ field, form }: { field: TypedField; form: UseFormReturnType<Values> }): ReactElement {
  const props = { label: field.label, ...form.getInputProps(field.path) };
  switch (field.kind) {
    case 'text':
      return <TextInput {...props} />;
    case 'number':
      return <NumberInput size="md" hideControls {...props} />;
    case 'date':
      return <DateField {...props} />;
    case 'instant':
      return <DateTimeField {...props} />;
    case 'choice':
      return <Select data={field.choices} searchable={field.choices.length > 15} {...props} />;
    case 'choices':
      return <MultiSelect data={field.choices} {...props} />;
  }
}

/** One form for any command, built from the words that describe it. */
export function EditEntryDialog({ entry, dialog }: { entry: DescribedEntry; dialog: Dialog }): ReactElement {
  const { account } = useSession();
  const { from: _, ...input } = entry.input;

  async function save(values: Values): Promise<string> {
    await editAndRetry(account, entry.sequence, converted(values, entry.fields, fromForm));
    syncNow();
    return 'Saved, and queued again';
  }

  return (
    <FormDialog
      title={entry.title}
      saveLabel="Save and retry"
      dialog={dialog}
      initialValues={converted(input, entry.fields, toForm)}
      onSave={save}
    >
      {(form) => (
        <>
          <Text c="dimmed">{reasonsFor(entry).join(' ')}</Text>
          {entry.fields.map((field) => (
            <FieldInput key={field.path} field={field} form={form} />
          ))}
        </>
      )}
    </FormDialog>
  );
}
