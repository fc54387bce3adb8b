import { Button, Group, Stack, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useRef, useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { noteRecord, type NoteRow } from '../../domain/notes/note';
import { NoteField } from '../../ui/fields/text-fields';
import { useDeletion } from '../../ui/forms/confirm-dialog';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { CompactSection } from '../../ui/layout/compact-section';
import { IconButton } from '../../ui/layout/icon-button';
import { Hint, Part } from '../../ui/layout/page';
import { notifySaved, whyNotSaved } from '../../ui/notify';
import { AddButton } from '../../ui/tables/row-buttons';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import classes from './notes.module.css';

interface Props {
  title: string;
  /** What is drawn around them. */
  Frame?: typeof CompactSection;
  /** They go before New. */
  buttons?: ReactNode;
  /** The case or the person. */
  refId: string;
  notes: NoteRow[];
  limit: number;
  hideLimit?: boolean;
  readOnly: boolean;
  add: (note: { refId: string; content: string }) => Promise<unknown>;
  remove: (note: { id: string }) => Promise<unknown>;
}

export const noteDraftKey = (refId: string): string => `note ${refId}`;

const takeFocus = (field: HTMLElement | null): void => field?.focus();

function NewNote({
  refId,
  limit,
  hideLimit,
  add,
  draft,
}: Pick<Props, 'refId' | 'limit' | 'hideLimit' | 'add'> & { draft: Dialog }): ReactElement {
  const [content, setContent] = useState({ content: '', ...draft.entered() }.content);
  const [error, setError] = useState<string>();
  const saving = useRef(false);

  async function save(): Promise<void> {
    if (saving.current) return;
    saving.current = true;
    try {
      await add({ refId, content });
      notifySaved('Note saved');
      draft.close();
    } catch (failure) {
      setError(`Not saved. ${whyNotSaved(failure)}`);
      saving.current = false;
    }
  }

  return (
    <Stack gap={4}>
      <NoteField
        aria-label="New note"
        ref={takeFocus}
        limit={limit}
        hideLimit={hideLimit}
        error={error}
        value={content}
        onChange={({ currentTarget: { value } }) => {
          setContent(value);
          setError(undefined);
          draft.remember({ content: value });
        }}
      />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={draft.close}>
          Cancel
        </Button>
        <Button disabled={!content.trim()} onClick={() => void save()}>
          Save
        </Button>
      </Group>
    </Stack>
  );
}

function Plain({ empty, ...part }: ComponentProps<typeof CompactSection>): ReactElement {
  return (
    <Part {...part} note={empty || undefined}>
      {part.children}
    </Part>
  );
}

export function Notes({ title, Frame = Plain, buttons, notes, readOnly, remove, ...adding }: Props): ReactElement {
  const workplace = useWorkplace();
  const draft = useDialog(noteDraftKey(adding.refId));
  const [deletion, mark] = [useDeletion(({ id }) => remove({ id }), 'Note deleted'), useRecordMark(noteRecord)];
  return (
    <Frame
      title={title}
      empty={notes.length === 0 && 'None yet'}
      actions={
        <>
          {buttons}
          <AddButton variant="light" disabled={readOnly || draft.subject} onClick={() => draft.open(true)}>
            New
          </AddButton>
        </>
      }
    >
      {draft.subject && <NewNote {...adding} draft={draft} />}
      {notes.length > 0 && (
        <ul aria-label={title} className={classes.notes}>
          {notes.map((note) => (
            <li key={note.id}>
              <div>
                <Text className={classes.content}>{note.content}</Text>
                <Hint>
                  {showInstant(workplace, note.created, note.facilityId)} by {note.createdBy}
                  {mark(note)}
                </Hint>
              </div>
              <IconButton icon={IconTrash} label="Delete note" disabled={readOnly} onClick={() => deletion.ask(note)} />
            </li>
          ))}
        </ul>
      )}
      {deletion.dialog}
    </Frame>
  );
}
