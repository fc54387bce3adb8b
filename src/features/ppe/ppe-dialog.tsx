import { Group, SegmentedControl, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { changedFields } from '../../domain/edits/merge-edit';
import type { Checklist, Step } from '../../domain/ppe/checklist';
import { isTimed, mayReadComments, PPE_COMMENT_LIMIT, type Answer } from '../../domain/ppe/ppe-audit';
import { recordPpeAudit, updatePpeAudit } from '../../domain/ppe/ppe-commands';
import type { PpeRow } from '../../domain/ppe/ppe-row';
import { EntrySelect } from '../../ui/fields/entry-select';
import { NumberField } from '../../ui/fields/number-field';
import { offeredOr } from '../../ui/fields/options';
import { FieldGrid, NoteField } from '../../ui/fields/text-fields';
import type { LocationChoice } from '../../ui/filters/location-choice';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Part } from '../../ui/layout/page';
import { useWorkplace } from '../../ui/workplace';
import { requiredChoice, SightingFields, sightingOf, useNewSighting, withInstant, type Sighting } from '../practice';

type Values = Sighting & {
  workerTypeId: number | null;
  auditTypeId: number | null;
  answers: Record<string, Answer>;
  seconds: Record<string, number | string | null>;
  comments: string | null;
};

function StepRow({ step, form }: { step: Step; form: UseFormReturnType<Values> }): ReactElement {
  const answer = form.values.answers[step.id] ?? 'Not Observed';
  const isYes = answer !== 'No' && answer !== 'Not Observed';
  const set = (next: Answer): void => form.setFieldValue(`answers.${step.id}`, next);
  return (
    <Group gap="xs" justify="flex-end" pt={6} style={{ borderTop: '1px solid var(--mantine-color-default-border)' }}>
      <Text flex="1 1 140px" size="sm" fw={500}>
        {step.displayText}
        {answer === 'Incomplete' && ' (too short)'}
      </Text>
      <SegmentedControl<Answer>
        aria-label={step.label}
        color={isYes ? 'green.9' : answer === 'No' ? 'red.9' : undefined}
        data={['Yes', 'No', 'Not Observed']}
        value={isYes ? 'Yes' : answer}
        onChange={(picked) => set(picked === 'Yes' && step.handHygiene ? 'Rub' : picked)}
      />
      {isYes && (step.handHygiene || isTimed(answer)) && (
        <Group gap="xs" w="100%" justify="flex-end" align="flex-start">
          <SegmentedControl<Answer>
            aria-label={`${step.label}: outcome`}
            data={['Wash', 'Rub']}
            value={answer}
            onChange={set}
          />
          <NumberField
            w={150}
            aria-label={`${step.label}: seconds`}
            placeholder="Seconds"
            disabled={!isTimed(answer)}
            {...form.getInputProps(`seconds.${step.id}`)}
          />
        </Group>
      )}
    </Group>
  );
}

interface Props {
  row: PpeRow | undefined;
  readOnly: boolean;
  checklist: Checklist;
  location: LocationChoice;
  dialog: Dialog;
}

export function PpeDialog({ row, readOnly, checklist, location, dialog }: Props): ReactElement {
  const workplace = useWorkplace();
  const record = useCommand(recordPpeAudit);
  const update = useCommand(updatePpeAudit);
  const newSighting = useNewSighting(location);
  const steps = checklist.steps.filter(({ id, archived }) => !archived || row?.answers[id]);
  const start: Values = {
    ...(row ? sightingOf(row, workplace) : newSighting()),
    workerTypeId: row?.workerTypeId ?? null,
    auditTypeId: row?.auditTypeId ?? null,
    answers: Object.fromEntries(steps.map(({ id }) => [id, row?.answers[id] ?? 'Not Observed'])),
    seconds: Object.fromEntries(steps.map(({ id }) => [id, row?.seconds[id] ?? null])),
    comments: row?.comments ?? null,
  };

  function inputOf(values: Values): Omit<Values, 'when'> & { recordedLocalTimestamp: string } {
    const { when: _, seconds, ...same } = values;
    const timed = Object.entries(seconds).map(
      ([id, value]) => [id, isTimed(values.answers[id]) ? value : null] as const,
    );
    return { ...same, seconds: Object.fromEntries(timed), recordedLocalTimestamp: withInstant(values, workplace) };
  }

  async function save(values: Values): Promise<string> {
    const [before, after] = [inputOf(start), inputOf(values)];
    if (!row)
      return record({ ...after, minimumSeconds: workplace.settings.handHygieneMinimumSeconds }).then(
        () => 'Audit saved',
      );
    const [changes, from]: [Record<string, unknown>, Record<string, unknown>] = [{}, {}];
    for (const field of changedFields(before, after) as (keyof typeof after)[]) {
      if (field === 'answers' || field === 'seconds') {
        const ids = changedFields(before[field], after[field]);
        changes[field] = Object.fromEntries(ids.map((id) => [id, after[field][id]]));
        for (const id of ids)
          Object.assign(from, { [`answers.${id}`]: before.answers[id], [`seconds.${id}`]: before.seconds[id] });
      } else {
        changes[field] = after[field];
        from[field] = field === 'recordedLocalTimestamp' ? row.collectionDate : before[field];
      }
    }
    if (Object.keys(changes).length > 0) await update({ ...changes, id: row.id, from });
    return 'Audit updated';
  }

  return (
    <FormDialog
      title={row ? (readOnly ? 'Observation' : 'Edit Observation') : 'Add Observation'}
      initialValues={start}
      readOnly={readOnly}
      dialog={dialog}
      onSave={save}
    >
      {(form) => (
        <>
          <SightingFields form={form} dateField="recordedLocalTimestamp" />
          <FieldGrid>
            <EntrySelect
              label="Audit Type"
              entries={offeredOr(checklist.auditTypes, start.auditTypeId)}
              {...requiredChoice(form, 'auditTypeId')}
            />
            <EntrySelect
              label="HCW Type"
              entries={offeredOr(workplace.workerTypes, start.workerTypeId)}
              {...requiredChoice(form, 'workerTypeId')}
            />
          </FieldGrid>
          {checklist.forms
            .filter(({ id }) => steps.some(({ formId }) => formId === id))
            .map(({ id, displayText }) => (
              <Part key={id} title={displayText}>
                {steps
                  .filter(({ formId }) => formId === id)
                  .map((step) => (
                    <StepRow key={step.id} step={step} form={form} />
                  ))}
              </Part>
            ))}
          {(!row || mayReadComments(workplace.user, row)) && (
            <NoteField label="Comments" limit={PPE_COMMENT_LIMIT} {...form.getInputProps('comments')} />
          )}
        </>
      )}
    </FormDialog>
  );
}
