import { Alert, Button, Group, Stack } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Problem, type ProblemCode } from '../../domain/core/problem';
import { Clash } from '../../domain/edits/clash';
import { notifySaved, whyNotSaved } from '../notify';
import { BothValuesTable } from './both-values';
import { useConfirm } from './confirm-dialog';

export const PROCESSING_FAILED = 'There was error processing this information';

/** A way on from a refusal: a button under its message that saves again with changes, or does something else. */
type Remedy<Values> = { label: string } & ({ changes: Partial<Values> } | { act: (problem: Problem) => void });

export interface SavingProps<Values> {
  /**
   * Runs the command. Its `Problem` marks the fields of the same names. Resolves to the words that confirm it, or to
   * null when a next step opens, which they would cover.
   */
  onSave: (values: Values) => Promise<string | null>;
  /** Asks this before saving. It may throw a `Problem` instead, as `onSave` does. */
  question?: (values: Values) => string;
  saveLabel?: string;
  /** Such as "creating the outbreak", for the title of a failure that the user cannot put right. */
  doing?: string;
  /** `fieldsMarked` is true when the fault lies in what was typed. */
  failureTitle?: string | ((fieldsMarked: boolean) => string | undefined);
  remedies?: Partial<Record<ProblemCode, Remedy<Values>[]>>;
}

interface Props<Values extends Record<string, unknown>> extends SavingProps<Values> {
  form: UseFormReturnType<Values>;
  onSaved?: () => void;
  saveDisabled?: boolean;
  /** They go before the button that saves. */
  buttons: ReactNode;
  children: ReactNode;
}

/** A form's fields, the reason that it was not saved, and its buttons. The input stays until a save has succeeded. */
export function SavingForm<Values extends Record<string, unknown>>(props: Props<Values>): ReactElement {
  const { form, onSave, onSaved, saveLabel = 'Save', saveDisabled, remedies, buttons, children } = props;
  const { question, failureTitle, doing } = props;
  const confirm = useConfirm();
  const [busy, setBusy] = useState(false);
  const [marked, setMarked] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown; values: Values }>();
  const element = useRef<HTMLFormElement>(null);
  // A ref, because on a slow tablet a second tap arrives before React has drawn the first.
  const saving = useRef(false);
  useEffect(() => {
    saving.current = busy;
  }, [busy]);

  useEffect(() => {
    const firstMarked = failure && element.current?.querySelector('[aria-invalid="true"]');
    firstMarked?.scrollIntoView({ block: 'center' });
    setMarked(Boolean(firstMarked));
  }, [failure]);

  async function save(changes?: Partial<Values>, confirmed = false): Promise<void> {
    if (saving.current) return;
    saving.current = true;
    setBusy(true);
    try {
      const values = { ...form.getValues(), ...changes };
      if (question && !confirmed) {
        confirm.ask({ title: 'Warning', children: question(values), onConfirm: () => void save(changes, true) });
        saving.current = false;
      } else {
        const confirmation = await onSave(values);
        if (confirmation !== null) notifySaved(confirmation);
        setFailure(undefined);
        onSaved?.();
      }
    } catch (error) {
      form.setErrors(error instanceof Problem ? (error.details.errors ?? {}) : {});
      setFailure({ error, values: form.getValues() });
      saving.current = false;
    }
    setBusy(false);
  }

  const problem = failure?.error instanceof Problem ? failure.error : undefined;
  const ways = problem && remedies?.[problem.code];
  const clash = problem instanceof Clash ? problem : undefined;
  const usualTitle = doing && !marked && !ways && !clash ? `Not saved. There was an error ${doing}.` : 'Not saved';
  return (
    <form
      ref={element}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // React would hand it on to the form of a dialog underneath.
        event.stopPropagation();
        void save();
      }}
    >
      <Stack gap="sm" pb="md">
        {children}
      </Stack>
      <Stack gap="xs" className="dialog-footer">
        {failure?.values === form.values && (
          <Alert
            color="red"
            p="xs"
            icon={<IconAlertTriangle />}
            title={(typeof failureTitle === 'function' ? failureTitle(marked) : failureTitle) ?? usualTitle}
          >
            {marked ? 'Correct what is marked in red above.' : whyNotSaved(failure.error)}
            {clash && <BothValuesTable rows={clash.both} />}
            <Group gap="xs">
              {clash && (
                <Button
                  variant="default"
                  mt="xs"
                  onClick={() => {
                    clash.keepMine();
                    void save({}, true);
                  }}
                >
                  Keep mine
                </Button>
              )}
              {problem &&
                ways?.map((remedy) => (
                  <Button
                    key={remedy.label}
                    variant="default"
                    mt="xs"
                    onClick={() => ('act' in remedy ? remedy.act(problem) : void save(remedy.changes))}
                  >
                    {remedy.label}
                  </Button>
                ))}
            </Group>
          </Alert>
        )}
        <Group justify="flex-end" gap="xs">
          {buttons}
          <Button type="submit" loading={busy} disabled={saveDisabled}>
            {saveLabel}
          </Button>
        </Group>
      </Stack>
      {confirm.dialog}
    </form>
  );
}
