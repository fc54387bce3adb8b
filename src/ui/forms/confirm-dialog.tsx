import { Button, Group, Modal } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { saveAndTell } from '../notify';

interface Props {
  title: string;
  children: ReactNode;
  confirmLabel?: string;
  cancelLabel?: string;
  onConfirm: () => void;
  /** A second way on, beside the one that confirms. */
  otherwise?: { label: string; act: () => void };
  onClose: () => void;
}

export function ConfirmDialog({
  title,
  children,
  confirmLabel = 'Confirm',
  cancelLabel = 'Cancel',
  onConfirm,
  otherwise,
  onClose,
}: Props): ReactElement {
  const closeAnd = (act: () => void) => (): void => {
    onClose();
    act();
  };
  return (
    <Modal opened title={title} onClose={onClose}>
      {children}
      <Group justify="flex-end" gap="xs" mt="md">
        <Button variant="default" onClick={onClose}>
          {cancelLabel}
        </Button>
        {otherwise && (
          <Button variant="default" onClick={closeAnd(otherwise.act)}>
            {otherwise.label}
          </Button>
        )}
        <Button onClick={closeAnd(onConfirm)}>{confirmLabel}</Button>
      </Group>
    </Modal>
  );
}

/** Render `dialog` somewhere, and call `ask` to show it. */
export function useConfirm(): { ask: (question: Omit<Props, 'onClose'>) => void; dialog: ReactNode } {
  const [question, setQuestion] = useState<Omit<Props, 'onClose'>>();
  return {
    ask: setQuestion,
    dialog: question && <ConfirmDialog {...question} onClose={() => setQuestion(undefined)} />,
  };
}

/** Asks before a row is deleted, and then says how that went. Render `dialog` somewhere. */
export function useDeletion(
  remove: (input: { id: string; seenRevision: number | undefined }) => Promise<unknown>,
  deleted: string,
): { ask: (row: { id: string; revision?: number }) => void; dialog: ReactNode } {
  const { ask, dialog } = useConfirm();
  return {
    ask: ({ id, revision }) =>
      ask({
        title: 'Warning',
        children: 'Delete this record?',
        onConfirm: () => saveAndTell(remove({ id, seenRevision: revision }), deleted),
      }),
    dialog,
  };
}
