import { ActionIcon, Button, Group, Menu, type ButtonProps } from '@mantine/core';
import { IconDotsVertical, IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../layout/icon-button';

export function RowButtons({ children }: { children: ReactNode }): ReactElement {
  return (
    <Group gap={4} wrap="nowrap" justify="flex-end">
      {children}
    </Group>
  );
}

type Tappable = ButtonProps & { onClick: () => void };

export function RowButton(props: Tappable): ReactElement {
  return <Button variant="default" fz="sm" px="sm" {...props} />;
}

export function AddButton(props: Tappable): ReactElement {
  return <Button leftSection={<IconPlus size={18} />} {...props} />;
}

/** Reads "+ New Case", with the plus drawn as an icon. */
export function NewButton(props: Tappable & { children: string }): ReactElement {
  return <AddButton aria-label={`+ ${props.children}`} {...props} />;
}

interface EditProps {
  /** The row, for a screen reader. */
  what: string;
  disabled?: boolean;
  onEdit: () => void;
  onDelete: () => void;
}

export function EditAndDelete({ what, disabled, onEdit, onDelete }: EditProps): ReactElement {
  return (
    <RowButtons>
      <IconButton icon={IconPencil} label={`Edit ${what}`} disabled={disabled} onClick={onEdit} />
      <IconButton icon={IconTrash} label={`Delete ${what}`} disabled={disabled} onClick={onDelete} />
    </RowButtons>
  );
}

export interface RowAction {
  label: string;
  onClick: () => void;
  disabled?: boolean;
}

/** For a row with more actions than a tablet has room for. */
export function RowMenu({ label, actions }: { label: string; actions: RowAction[] }): ReactElement {
  return (
    <Menu position="bottom-end" shadow="md" width={200}>
      <Menu.Target>
        <ActionIcon variant="subtle" size={44} aria-label={label}>
          <IconDotsVertical size={20} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {actions.map(({ label: text, ...item }) => (
          <Menu.Item key={text} fz="md" {...item}>
            {text}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
