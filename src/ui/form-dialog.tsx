import { Alert, Button, Group, Modal, Stack } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { useMediaQuery } from '@mantine/hooks';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Problem, type ProblemCode } from '../domain/core/problem';
import type { Dialog } from './drafts';
import { notifySaved, whyNotSaved } from './notify';

interface Props<Values extends Record<string, unknown>> {
  title: string;
  initialValues: Values;
  /** Runs the command. Its `Problem` marks the fields of the same names. Resolves to the words that confirm it. */
  onSave: (values: Values) => Promise<string>;
  /** From `useDialog`, which keeps the input as a draft. With only `close`, nothing is kept. */
  dialog: Pick<Dialog, 'close'> & Partial<Dialog>;
  saveLabel?: string;
  /** Ways on from a refusal: a button under its message saves again with these changes. */
  remedies?: Partial<Record<ProblemCode, { label: string; changes: Partial<Values> }>>;
  children: (form: UseFormReturnType<Values>) => ReactNode;
}

/** Render it only while it is open. It stays open, with its input, until the save has succeeded. */
export function FormDialog<Values extends Record<string, unknown>>(props: Props<Values>): ReactElement {
  const { title, initialValues, onSave, dialog, saveLabel = 'Save', remedies, children } = props;
  const onClose = dialog.close;
  const [entered] = useState(dialog.entered);
  const form = useForm<Values>({
    initialValues: { ...initialValues, ...entered },
    onValuesChange(values) {
      setFailure(undefined);
      dialog.remember?.(values);
    },
  });
  const [busy, setBusy] = useState(false);
  const [marked, setMarked] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const element = useRef<HTMLFormElement>(null);
  // A ref, because on a slow tablet a second tap arrives before React has drawn the first.
  const saving = useRef(false);

  useEffect(() => {
    const firstMarked = failure && element.current?.querySelector('[aria-invalid="true"]');
    firstMarked?.scrollIntoView({ block: 'center' });
    setMarked(Boolean(firstMarked));
  }, [failure]);

  async function save(changes?: Partial<Values>): Promise<void> {
    if (saving.current) return;
    saving.current = true;
    setBusy(true);
    try {
      notifySaved(await onSave({ ...form.getValues(), ...changes }));
      onClose();
    } catch (error) {
      form.setErrors(error instanceof Problem ? (error.details.errors ?? {}) : {});
      setFailure({ error });
      saving.current = false;
      setBusy(false);
    }
  }

  const remedy = failure?.error instanceof Problem ? remedies?.[failure.error.code] : undefined;
  return (
    <Modal
      opened
      title={title}
      onClose={onClose}
      size="lg"
      fullScreen={useMediaQuery('(max-width: 36em)')}
      closeOnClickOutside={false}
      closeOnEscape={!form.isDirty() && !entered}
    >
      <form
        ref={element}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        <Stack gap="sm">{children(form)}</Stack>
        <Stack gap="xs" className="dialog-footer">
          {failure && (
            <Alert color="red" p="xs" icon={<IconAlertTriangle />} title="Not saved">
              {marked ? 'Correct what is marked in red above.' : whyNotSaved(failure.error)}
              {remedy && (
                <Button variant="default" display="block" mt="xs" onClick={() => void save(remedy.changes)}>
                  {remedy.label}
                </Button>
              )}
            </Alert>
          )}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" loading={busy}>
              {saveLabel}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
