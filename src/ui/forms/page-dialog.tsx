import { Button, Group, Modal } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import classes from './page-dialog.module.css';
import { allOf } from '../../domain/text/list-in-words';
import { useConfirm } from './confirm-dialog';

interface Props {
  title: string;
  /** The names of the parts that hold input which has not been saved, as of this instant. */
  unsaved: () => string[];
  onClose: () => void;
  /** What is done to the whole record. They go after Close. */
  buttons?: ReactNode;
  children: ReactNode;
}

/** A record as one scrolling page, which fills a tablet's screen. Closing asks before it loses input. */
export function PageDialog({ title, unsaved, onClose, buttons, children }: Props): ReactElement {
  const confirm = useConfirm();

  function close(): void {
    const parts = unsaved();
    if (parts.length === 0) return onClose();
    confirm.ask({
      title: 'Close without saving?',
      children: `Your changes under ${allOf.format(parts)} have not been saved.`,
      confirmLabel: 'Discard changes',
      onConfirm: onClose,
    });
  }

  /** Mantine's own Escape would close this too when it is meant for a dialog or a list on top. */
  function closeOnEscape({ key, target, currentTarget }: KeyboardEvent): void {
    const isOurs =
      target instanceof Element &&
      currentTarget.contains(target) &&
      !target.closest('[aria-expanded=true]:is([aria-haspopup], input)');
    if (key === 'Escape' && isOurs) close();
  }

  return (
    <Modal
      opened
      title={title}
      classNames={{ content: classes.content, header: classes.header, body: classes.body }}
      size="62rem"
      fullScreen={useMediaQuery('(max-width: 86em)', true, { getInitialValueInEffect: false })}
      closeOnClickOutside={false}
      closeOnEscape={false}
      closeButtonProps={{ 'aria-label': 'Close dialog', size: 44 }}
      onClose={close}
      onKeyDown={closeOnEscape}
    >
      <div className={classes.page}>
        <div className={classes.parts}>{children}</div>
      </div>
      <Group justify="flex-end" gap="xs" className={classes.footer}>
        <Button variant="default" onClick={close}>
          Close
        </Button>
        {buttons}
      </Group>
      {confirm.dialog}
    </Modal>
  );
}
