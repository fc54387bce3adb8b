import { TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { rulesOf, type ListName } from '../../domain/organization/lists/catalogue';
import { addEntry, hasFixedName, updateEntry } from '../../domain/organization/lists/entries';
import type { AnyEntry } from '../../domain/organization/lists/entry';
import type { Dialog } from '../../ui/drafts';
import { FormDialog } from '../../ui/form-dialog';
import { FieldInput } from './field';
import { detailFields, listWords } from './list-words';

interface Props {
  list: ListName;
  entries: readonly AnyEntry[];
  /** With no id, it is a new entry's place, such as its site. */
  entry: Partial<AnyEntry>;
  dialog: Dialog;
}

export function EntryDialog({ list, entries, entry, dialog }: Props): ReactElement {
  const [add, update] = [useServerAction(addEntry), useServerAction(updateEntry)];
  const fields = (rulesOf(list).details ?? []).flatMap((name) => {
    const field = detailFields[name];
    return field ? [{ name, field }] : [];
  });
  const from: Record<string, unknown> = {
    displayText: entry.displayText ?? '',
    ...Object.fromEntries(fields.map(({ name, field }) => [name, entry[name] ?? field.blank])),
  };
  const classes = [...new Set(entries.flatMap((each) => each.classification ?? []))].toSorted();
  const fixed = entry.id !== undefined && hasFixedName(list, entry.id);

  async function save({ displayText, ...details }: typeof from): Promise<string> {
    const { id } = entry;
    await (id ? update({ ...details, list, id, displayText, from }) : add({ ...entry, ...details, list, displayText }));
    return `${String(displayText)} ${id ? 'saved' : 'added'}`;
  }

  const renaming = fixed
    ? 'Rules and reports rely on this name'
    : 'A new name is for the same thing. For something else, add an entry';
  return (
    <FormDialog
      title={entry.id ? `Edit ${entry.displayText}` : `Add ${listWords[list].one}`}
      initialValues={from}
      dialog={dialog}
      onSave={save}
    >
      {(form) => (
        <>
          <TextInput
            label="Name"
            description={entry.id && renaming}
            withAsterisk
            data-autofocus
            autoComplete="off"
            disabled={fixed}
            {...form.getInputProps('displayText')}
          />
          {fields.map(({ name, field }) => (
            <FieldInput
              key={name}
              name={name}
              field={name === 'classification' && field.kind === 'text' ? { ...field, suggestions: classes } : field}
              form={form}
            />
          ))}
        </>
      )}
    </FormDialog>
  );
}
