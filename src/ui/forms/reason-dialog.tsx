import { Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { ChoiceButtons } from '../fields/choice-buttons';
import { textOptions } from '../fields/options';
import { NoteField } from '../fields/text-fields';
import type { Dialog } from './drafts';
import { FormDialog } from './form-dialog';

interface Props {
  title: string;
  saveLabel: string;
  usual: readonly string[];
  limit: number;
  dialog: Dialog;
  onSave: (reason: string) => Promise<string>;
  /** What is being set aside. */
  children: ReactNode;
}

/** Asks why something needs nothing done: one tap for a usual reason, or words of one's own. */
export function ReasonDialog({ usual, limit, onSave, children, ...frame }: Props): ReactElement {
  return (
    <FormDialog {...frame} initialValues={{ reason: '' }} onSave={({ reason }) => onSave(reason)}>
      {(form) => (
        <>
          <Text>{children}</Text>
          <ChoiceButtons
            label="Usual reasons"
            options={textOptions(usual)}
            chosen={[form.values.reason]}
            onTap={(reason) => form.setFieldValue('reason', reason)}
          />
          <NoteField label="Reason" withAsterisk limit={limit} {...form.getInputProps('reason')} />
        </>
      )}
    </FormDialog>
  );
}
