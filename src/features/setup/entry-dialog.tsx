import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { codeInEntry } from '../../domain/lists/codes';
import type { PickList } from '../../domain/lists/define-list';
import { addEntry, updateEntry } from '../../domain/lists/entries';
import type { AnyEntry } from '../../domain/lists/entry';
import { TextField } from '../../ui/fields/text-fields';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { fieldsOf } from './entry-fields';
import { FieldInput } from './field';

interface Props {
  list: PickList;
  entries: readonly AnyEntry[];
  /** With no id, it is a new entry's place, such as its site. */
  entry: Partial<AnyEntry>;
  dialog: Dialog;
}

export function EntryDialog({ list, entries, entry, dialog }: Props): ReactElement {
  const [add, update] = [useServerAction(addEntry), useServerAction(updateEntry)];
  const fields = fieldsOf(list, entry);
  const from: Record<string, unknown> = {
    displayText: entry.displayText ?? '',
    ...Object.fromEntries(fields.map(({ name, field }) => [name, entry[name] ?? field.blank])),
  };
  const classes = [...new Set(entries.flatMap((each) => each.classification ?? []))].toSorted();

  async function save({ displayText, ...details }: typeof from): Promise<string> {
    const [{ id }, typed] = [entry, { ...details, list: list.name, displayText }];
    await (id ? update({ ...typed, id, from }) : add({ ...entry, ...typed }));
    return `${String(displayText)} ${id ? 'saved' : 'added'}`;
  }

  /** A new entry's name suggests what it counts as, until somebody chooses otherwise. */
  function edit(form: UseFormReturnType<typeof from>, changes: typeof from): void {
    const suggestion = (values: typeof from): string | null => codeInEntry(list, values);
    const follows = !entry.id && form.values.countsAs === suggestion(form.values);
    for (const [name, value] of Object.entries(changes)) form.setFieldValue(name, value);
    if (follows) form.setFieldValue('countsAs', suggestion({ ...form.values, ...changes }));
  }

  return (
    <FormDialog
      title={entry.id ? `Edit ${entry.displayText}` : `Add ${list.one}`}
      initialValues={from}
      dialog={dialog}
      onSave={save}
    >
      {(form) => (
        <>
          <TextField
            label="Name"
            description={entry.id && 'Old records will show the new name too. For something else, add an entry'}
            withAsterisk
            data-autofocus
            {...form.getInputProps('displayText')}
            onChange={(event) => edit(form, { displayText: event.currentTarget.value })}
          />
          {fields.map(({ name, field }) => (
            <FieldInput
              key={name}
              name={name}
              field={name === 'classification' && field.kind === 'text' ? { ...field, suggestions: classes } : field}
              form={form}
              onText={(text) => edit(form, { [name]: text })}
            />
          ))}
        </>
      )}
    </FormDialog>
  );
}
