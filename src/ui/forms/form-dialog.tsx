import { Button, Modal } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { useMediaQuery } from '@mantine/hooks';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useConfirm } from './confirm-dialog';
import type { Dialog } from './drafts';
import { withDraft } from './edits';
import { SavingForm, type SavingProps } from './saving-form';

interface Props<Values extends Record<string, unknown>> extends SavingProps<Values> {
  title: string;
  /** Left out by a dialog that only asks. */
  initialValues?: Values;
  /** From `useDialog`, which keeps the input as a draft. With only `close`, nothing is kept. */
  dialog: Pick<Dialog, 'close'> & Partial<Dialog>;
  /** For someone who may look but not change. */
  readOnly?: boolean;
  saveDisabled?: boolean;
  /** For a form with a line for each of many people. It fills a tablet held upright. */
  wide?: boolean;
  /** They go before Cancel. */
  buttons?: ReactNode;
  children: ReactNode | ((form: UseFormReturnType<Values>) => ReactNode);
}

/** Mantine returns the focus only from a dialog that stays mounted, and the one beneath would stop hearing keys. */
function useFocusBackToDialog(): void {
  const [[opener, beneath]] = useState(() => {
    const focused = document.activeElement;
    return [focused, focused?.closest<HTMLElement>('[role=dialog]')] as const;
  });
  useEffect(
    () => () => {
      if (!beneath?.isConnected || document.activeElement !== document.body) return;
      (opener instanceof HTMLButtonElement && opener.isConnected ? opener : beneath).focus({ preventScroll: true });
    },
    [opener, beneath],
  );
}

/** Render it only while it is open. It stays open, with its input, until the save has succeeded. */
export function FormDialog<Values extends Record<string, unknown>>(props: Props<Values>): ReactElement {
  const { title, initialValues = {} as Values, dialog, readOnly, wide, buttons, children, ...saving } = props;
  const [entered] = useState(dialog.entered);
  const form = useForm<Values>({
    initialValues: withDraft(initialValues, entered),
    onValuesChange: (values) => dialog.remember?.(values),
  });
  const confirm = useConfirm();
  useFocusBackToDialog();
  const hasInput = form.isDirty() || Boolean(entered);
  const askToClose = (): void =>
    confirm.ask({
      title: 'Close without saving?',
      children: 'What you have entered has not been saved.',
      confirmLabel: 'Discard changes',
      onConfirm: dialog.close,
    });
  const fields = typeof children === 'function' ? children(form) : children;
  const cancel = (
    <Button variant="default" onClick={dialog.close}>
      Cancel
    </Button>
  );
  return (
    <Modal
      opened
      title={title}
      onClose={hasInput ? askToClose : dialog.close}
      size={wide ? '56rem' : 'lg'}
      fullScreen={useMediaQuery(`(max-width: ${wide ? 62 : 36}em)`)}
      closeOnClickOutside={false}
      closeOnEscape={!hasInput}
    >
      <SavingForm
        {...saving}
        form={form}
        onSaved={dialog.close}
        saveDisabled={readOnly || saving.saveDisabled}
        buttons={
          <>
            {buttons}
            {cancel}
          </>
        }
      >
        {readOnly ? <ReadOnly when>{fields}</ReadOnly> : fields}
      </SavingForm>
      {confirm.dialog}
    </Modal>
  );
}

/** Turns off every field inside it. */
export function ReadOnly({ when, children }: { when: boolean; children: ReactNode }): ReactElement {
  return (
    <fieldset
      className="bare"
      disabled={when}
      style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 12, margin: 0 }}
    >
      {children}
    </fieldset>
  );
}
