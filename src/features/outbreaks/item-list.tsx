import { Group, Paper, Stack, Text } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconPencil, IconTrash } from '@tabler/icons-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { MOST_CHECKLIST_ITEMS, repeatLabels, TEXT_LIMIT, type Repeat } from '../../domain/outbreaks/outbreak';
import { NoteField } from '../../ui/fields/text-fields';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { IconButton } from '../../ui/layout/icon-button';
import { Hint } from '../../ui/layout/page';
import { AddButton, RowButton, RowButtons } from '../../ui/tables/row-buttons';
import { RepeatSelect } from './repeat-select';

interface Props<Item> {
  items: Item[];
  onChange: (items: Item[]) => void;
  blank: () => Item;
  /** How an item looks while nobody is rewording it. By default, its text. */
  show?: (item: Item, row: number) => ReactNode;
  /** Leaves out the buttons that change the list itself. */
  fixed?: boolean;
}

/** An ordered list of texts to add to, reword, move and delete. */
export function ItemList<Item extends { text: string; repeat?: Repeat | null }>({
  items,
  onChange,
  blank,
  show,
  fixed,
}: Props<Item>): ReactElement {
  const [editing, setEditing] = useState<number>();
  const confirm = useConfirm();

  function rearrange(next: Item[]): void {
    setEditing(undefined);
    onChange(next);
  }

  const tools = (item: Item, row: number): ReactElement => {
    const moved = (by: number): Item[] => items.toSpliced(row, 1).toSpliced(row + by, 0, item);
    const onConfirm = (): void => rearrange(items.toSpliced(row, 1));
    const name = `item ${row + 1}`;
    return (
      <RowButtons>
        {editing === row ? (
          <RowButton disabled={item.text.length > TEXT_LIMIT} onClick={() => setEditing(undefined)}>
            Done
          </RowButton>
        ) : (
          <IconButton icon={IconPencil} label={`Edit ${name}`} onClick={() => setEditing(row)} />
        )}
        <IconButton
          icon={IconArrowUp}
          label={`Move ${name} up`}
          word="Up"
          disabled={row === 0}
          onClick={() => rearrange(moved(-1))}
        />
        <IconButton
          icon={IconArrowDown}
          label={`Move ${name} down`}
          word="Down"
          disabled={row === items.length - 1}
          onClick={() => rearrange(moved(1))}
        />
        <IconButton
          icon={IconTrash}
          label={`Delete ${name}`}
          onClick={() => confirm.ask({ title: 'Warning', children: 'Delete this item?', onConfirm })}
        />
      </RowButtons>
    );
  };

  return (
    <>
      <Stack component="ol" gap={6} p={0} m={0}>
        {items.map((item, row) => (
          <Paper component="li" key={row} withBorder px="sm" py={4}>
            <Group gap="xs" justify="flex-end" mih={44}>
              <div style={{ flex: '1 1 240px', minWidth: 0, overflowWrap: 'anywhere' }}>
                {!fixed && (editing === row || item.text.length > TEXT_LIMIT) ? (
                  <>
                    <NoteField
                      aria-label={`Item ${row + 1}`}
                      ref={focusOnArrival}
                      limit={TEXT_LIMIT}
                      error={item.text.length > TEXT_LIMIT && `Use at most ${TEXT_LIMIT} characters`}
                      value={item.text}
                      onChange={(event) => onChange(items.with(row, { ...item, text: event.currentTarget.value }))}
                    />
                    <RepeatSelect
                      row={row}
                      value={item.repeat}
                      onChange={(repeat) => onChange(items.with(row, { ...item, repeat }))}
                    />
                  </>
                ) : (
                  (show?.(item, row) ?? (
                    <>
                      <Text>{item.text}</Text>
                      {item.repeat && <Hint>{repeatLabels[item.repeat]}</Hint>}
                    </>
                  ))
                )}
              </div>
              {!fixed && tools(item, row)}
            </Group>
          </Paper>
        ))}
      </Stack>
      {items.length === 0 && <Text c="dimmed">There are no items.</Text>}
      {!fixed && (
        <AddButton
          variant="default"
          mr="auto"
          disabled={items.length >= MOST_CHECKLIST_ITEMS}
          onClick={() => {
            onChange([...items, blank()]);
            setEditing(items.length);
          }}
        >
          New
        </AddButton>
      )}
      {confirm.dialog}
    </>
  );
}

function focusOnArrival(field: HTMLTextAreaElement | null): void {
  field?.focus();
}
