import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { useRef, useState, type ReactElement } from 'react';
import { useUnsent } from '../../device/hooks/use-unsent';
import { noteRecord, type NoteRow } from '../../domain/notes/note';
import { DELETE_QUESTION, useConfirm } from '../../ui/confirm-dialog';
import { useDialog, type Dialog } from '../../ui/drafts';
import { IconButton } from '../../ui/icon-button';
import { notifySaved, saveAndTell, whyNotSaved } from '../../ui/notify';
import { Part } from '../../ui/page';
import { Empty } from '../../ui/query-states';
import { RecordMark } from '../../ui/record-mark';
import { NoteField } from '../../ui/text-fields';
import { showInstant, useWorkplace } from '../../ui/workplace';

interface Props {
  title: string;
  /** The case or the person. */
  refId: string;
  notes: NoteRow[];
  limit: number;
  readOnly: boolean;
  add: (note: { refId: string; content: string }) => Promise<unknown>;
  remove: (note: { id: string }) => Promise<unknown>;
}

export const noteDraftKey = (refId: string): string => `note ${refId}`;

const takeFocus = (field: HTMLElement | null): void => field?.focus();

function NewNote({
  refId,
  limit,
  add,
  draft,
}: Pick<Props, 'refId' | 'limit' | 'add'> & { draft: Dialog }): ReactElement {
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

export function Notes({ title, notes, readOnly, remove, ...adding }: Props): ReactElement {
  const workplace = useWorkplace();
  const draft = useDialog(noteDraftKey(adding.refId));
  const [confirm, unsent] = [useConfirm(), useUnsent(noteRecord)];
  return (
    <Part
      title={title}
      actions={
        <Button
          variant="light"
          leftSection={<IconPlus size={18} />}
          disabled={readOnly || draft.subject}
          onClick={() => draft.open(true)}
        >
          New
        </Button>
      }
    >
      {draft.subject && <NewNote {...adding} draft={draft} />}
      <Stack gap="xs">
        {notes.length === 0 && !draft.subject && <Empty title="No notes yet">Write one with New.</Empty>}
        {notes.map((note) => (
          <Paper key={note.id} component="article" withBorder pl="sm" py={4}>
            <Group justify="space-between" wrap="nowrap" align="flex-start">
              <Stack gap={2} py={6} miw={0}>
                <Text size="sm" c="dimmed">
                  {showInstant(workplace, note.created, note.facilityId)} · {note.createdBy}
                  <RecordMark record={note} unsent={unsent(note.id)} />
                </Text>
                <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{note.content}</Text>
              </Stack>
              <IconButton
                icon={IconTrash}
                label="Delete note"
                disabled={readOnly}
                onClick={() =>
                  confirm.ask({
                    ...DELETE_QUESTION,
                    onConfirm: () => saveAndTell(remove({ id: note.id }), 'Note deleted'),
                  })
                }
              />
            </Group>
          </Paper>
        ))}
      </Stack>
      {confirm.dialog}
    </Part>
  );
}
