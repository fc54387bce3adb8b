import { Button, Group, Stack, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useRef, useState, type ReactElement } from 'react';
import { noteRecord, type NoteRow } from '../../domain/notes/note';
import { NoteField } from '../../ui/fields/text-fields';
import { useDeletion } from '../../ui/forms/confirm-dialog';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { IconButton } from '../../ui/layout/icon-button';
import { Hint, Part } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { notifySaved, whyNotSaved } from '../../ui/notify';
import type { Column } from '../../ui/tables/columns';
import { AddButton } from '../../ui/tables/row-buttons';
import { Table } from '../../ui/tables/table';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';

interface Props {
  title: string;
  /** The case or the person. */
  refId: string;
  notes: NoteRow[];
  limit: number;
  hideLimit?: boolean;
  readOnly: boolean;
  add: (note: { refId: string; content: string }) => Promise<unknown>;
  remove: (note: { id: string }) => Promise<unknown>;
}

/** The row that is being written has no note yet. */
type Row = { id: string; note?: NoteRow };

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

export function Notes({ title, notes, readOnly, remove, ...adding }: Props): ReactElement {
  const workplace = useWorkplace();
  const draft = useDialog(noteDraftKey(adding.refId));
  const [deletion, mark] = [useDeletion(({ id }) => remove({ id }), 'Note deleted'), useRecordMark(noteRecord)];
  const rows: Row[] = [...(draft.subject ? [{ id: 'new' }] : []), ...notes.map((note) => ({ id: note.id, note }))];
  const columns: Column<Row>[] = [
    {
      title: 'Date',
      cell: ({ note }) =>
        note ? (
          <>
            {showInstant(workplace, note.created, note.facilityId)}
            <Hint>
              {note.createdBy}
              {mark(note)}
            </Hint>
          </>
        ) : (
          'Now'
        ),
    },
    {
      title: 'Content',
      fills: true,
      cell: ({ note }) =>
        note ? (
          <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{note.content}</Text>
        ) : (
          <NewNote {...adding} draft={draft} />
        ),
    },
  ];
  return (
    <Part
      title={title}
      actions={
        <AddButton variant="light" disabled={readOnly || draft.subject} onClick={() => draft.open(true)}>
          New
        </AddButton>
      }
    >
      <Table
        label={title}
        rows={rows}
        columns={columns}
        actions={({ note }) =>
          note && (
            <IconButton icon={IconTrash} label="Delete note" disabled={readOnly} onClick={() => deletion.ask(note)} />
          )
        }
        empty={<Empty title="No notes yet">Write one with New.</Empty>}
      />
      {deletion.dialog}
    </Part>
  );
}
