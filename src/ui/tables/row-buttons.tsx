import { Button, Group, Menu, type ButtonProps } from '@mantine/core';
import { IconDots, IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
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

export interface RowMenuProps {
  label: string;
  actions: RowAction[];
}

/** For a row's rarer actions. Delete comes last, set apart. */
export function RowMenu({ label, actions }: RowMenuProps): ReactElement {
  const deletes = actions.filter((action) => action.label === 'Delete');
  const others = actions.filter((action) => !deletes.includes(action));
  const item = ({ label: text, ...action }: RowAction, color?: string): ReactElement => (
    <Menu.Item key={text} fz="md" c={action.disabled ? undefined : color} {...action}>
      {text}
    </Menu.Item>
  );
  return (
    <Menu position="bottom-end" shadow="md" width="13rem">
      <Menu.Target>
        <IconButton icon={IconDots} label={label} word="Actions" />
      </Menu.Target>
      <Menu.Dropdown>
        {others.map((action) => item(action))}
        {others.length > 0 && deletes.length > 0 && <Menu.Divider />}
        {deletes.map((action) => item(action, 'var(--mantine-color-error)'))}
      </Menu.Dropdown>
    </Menu>
  );
}
