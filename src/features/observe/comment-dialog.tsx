import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { listObservations } from '../../domain/hand-hygiene/list-observations';
import { COMMENT_LIMIT } from '../../domain/hand-hygiene/observation';
import { updateObservation } from '../../domain/hand-hygiene/observation-commands';
import { NoteField } from '../../ui/fields/text-fields';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import type { Recorded } from './use-walk';

interface Props {
  about: Recorded;
  dialog: Dialog;
  onSaved: () => void;
}

/** A comment goes after any that a colleague has made since. */
export function CommentDialog({ about, dialog, onSaved }: Props): ReactElement {
  const update = useCommand(updateObservation);
  const observed = useQuery(listObservations, { ids: [about.id] });
  const earlier = observed.data?.content[0]?.comments ?? null;
  const before = earlier ? `${earlier}\n` : '';
  return (
    <FormDialog
      title="Comment"
      initialValues={{ comments: '' }}
      dialog={dialog}
      saveDisabled={observed.loading}
      onSave={async ({ comments }) => {
        if (!comments.trim()) return 'No comment added';
        await update({ id: about.id, comments: before + comments, from: { comments: earlier } });
        onSaved();
        return 'Comment saved';
      }}
    >
      {(form) => (
        <>
          <Text>{about.words}</Text>
          {earlier && <Text c="dimmed">Yours will follow this comment: “{earlier}”</Text>}
          <NoteField
            label="Comments"
            description="Name no resident"
            data-autofocus
            limit={Math.max(COMMENT_LIMIT - before.length, 0)}
            {...form.getInputProps('comments')}
          />
        </>
      )}
    </FormDialog>
  );
}
