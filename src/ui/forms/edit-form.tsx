import { useForm, type UseFormReturnType } from '@mantine/form';
import { useEffect, useEffectEvent, type ReactElement, type ReactNode } from 'react';
import type { FormDraft } from './drafts';
import { changesIn, hasChanges, withDraft, withoutBlanks, type Edit } from './edits';
import { SavingForm } from './saving-form';

interface Props<Fields extends Record<string, unknown>> {
  /** From `startEdit`. When the record changes, the fields that the user has not touched follow it. */
  record: Edit<Fields>;
  /** Fields that belong to one edit, such as its date, as they are again once it is saved. */
  cleared?: Partial<NoInfer<Fields>>;
  draft: FormDraft;
  onSave: (changes: ReturnType<typeof changesIn<Fields>>) => Promise<string>;
  saveLabel: string;
  doing?: string;
  buttons: ReactNode;
  onSaved?: () => void;
  children: (form: UseFormReturnType<Edit<Fields>>) => ReactNode;
}

/** Edits a record in a part of a dialog, which stays open after saving. */
export function EditForm<Fields extends Record<string, unknown>>({
  record,
  cleared,
  draft,
  onSave,
  onSaved,
  children,
  ...footer
}: Props<Fields>): ReactElement {
  const form = useForm<Edit<Fields>>({
    initialValues: withDraft(record, draft.entered()),
    onValuesChange: (values) => draft.remember(hasChanges(values) ? values : undefined),
  });
  const follow = useEffectEvent((json: string) => {
    const [latest, values] = [JSON.parse(json) as Edit<Fields>, form.getValues()];
    const { from } = changesIn(values);
    const typed = Object.fromEntries(Object.keys(from).map((name) => [name, values[name]]));
    form.setValues({ ...latest, ...typed, from: { ...latest.from, ...from } });
  });
  const json = JSON.stringify(record);
  useEffect(() => follow(json), [json]);

  function saved(): void {
    const { from: _, ...values } = withoutBlanks({ ...form.getValues(), ...cleared });
    form.setValues({ ...values, from: values } as unknown as Edit<Fields>);
    onSaved?.();
  }

  return (
    <SavingForm
      {...footer}
      form={form}
      saveDisabled={!hasChanges(form.values)}
      onSave={(values) => onSave(changesIn(values))}
      onSaved={saved}
    >
      {children(form)}
    </SavingForm>
  );
}
