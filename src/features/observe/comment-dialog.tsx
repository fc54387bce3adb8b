import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { COMMENT_LIMIT } from '../../domain/hand-hygiene/observation';
import { updateObservation } from '../../domain/hand-hygiene/observation-commands';
import type { Dialog } from '../../ui/drafts';
import { FormDialog } from '../../ui/form-dialog';
import { NoteField } from '../../ui/text-fields';
import type { Recorded } from './use-round';

interface Props {
  about: Recorded;
  dialog: Dialog;
  onSaved: () => void;
}

export function CommentDialog({ about, dialog, onSaved }: Props): ReactElement {
  const update = useCommand(updateObservation);
  return (
    <FormDialog
      title="Comment"
      initialValues={{ comments: '' }}
      dialog={dialog}
      onSave={async ({ comments }) => {
        if (!comments.trim()) return 'No comment added';
        await update({ id: about.id, comments, from: { comments: null } });
        onSaved();
        return 'Comment saved';
      }}
    >
      {(form) => (
        <>
          <Text>{about.words}</Text>
          <NoteField
            label="Comments"
            description="Name no resident"
            data-autofocus
            limit={COMMENT_LIMIT}
            {...form.getInputProps('comments')}
          />
        </>
      )}
    </FormDialog>
  );
}
