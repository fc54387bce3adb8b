import { Checkbox, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { pickFields } from '../../domain/core/pick-fields';
import { renameErrors } from '../../domain/core/problem';
import { changedFields } from '../../domain/edits/merge-edit';
import {
  ACTIONS,
  assignedNameLabel,
  COMMENT_LIMIT,
  mayReadPrivate,
  momentIdsOf,
  type Action,
} from '../../domain/hand-hygiene/observation';
import { recordObservations, updateObservation } from '../../domain/hand-hygiene/observation-commands';
import type { ObservationRow } from '../../domain/hand-hygiene/observation-row';
import { offered } from '../../domain/lists/pick-lists';
import { ChoiceButtons, ChoiceField } from '../../ui/fields/choice-buttons';
import { NumberField } from '../../ui/fields/number-field';
import { entryOptions, offeredOr, textOptions, toggled } from '../../ui/fields/options';
import { FieldGrid, NoteField, TextField } from '../../ui/fields/text-fields';
import type { LocationChoice } from '../../ui/filters/location-choice';
import type { Dialog } from '../../ui/forms/drafts';
import { blanks } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { useWorkplace, type Workplace } from '../../ui/workplace';
import { SightingFields, sightingOf, useNewSighting, withInstant, type Sighting } from '../practice';

export interface ObservationSubject {
  row?: ObservationRow;
  /** Makes a new one from the row, instead of editing it. */
  copy?: boolean;
}

type Values = Sighting & {
  workerType: number | null;
  momentIds: number[];
  action: Action | null;
  seconds: number | string | null;
  assignedName: string | null;
  comments: string | null;
  ticked: string[];
};

const blank = { ...blanks(['workerType', 'action', 'seconds', 'assignedName', 'comments']), momentIds: [], ticked: [] };

function valuesOf(row: ObservationRow, workplace: Workplace): Values {
  const { workerTypeId: workerType, outcome, assignedName, comments, customTypes } = row;
  return {
    ...sightingOf(row, workplace),
    workerType,
    momentIds: momentIdsOf(row),
    action: outcome.outcome,
    seconds: outcome.outcome === 'Missed' ? null : outcome.seconds,
    assignedName,
    comments,
    ticked: customTypes.flatMap(({ type, checked }) => (checked ? type : [])),
  };
}

export function ObservationDialog({
  row,
  copy,
  location = {},
  dialog,
}: ObservationSubject & { location?: LocationChoice; dialog: Dialog }): ReactElement {
  const workplace = useWorkplace();
  const { user, settings, workerTypes, moments } = workplace;
  const record = useCommand(recordObservations);
  const update = useCommand(updateObservation);
  const newSighting = useNewSighting(location);
  const edited = copy ? undefined : row;
  const start: Values = row ? valuesOf(row, workplace) : { ...newSighting(), ...blank };
  const types = [...new Set([...offered(workplace.customTypes).map((each) => each.displayText), ...start.ticked])];
  const showsPrivate = !edited || mayReadPrivate(user, edited);
  const assigned = showsPrivate && assignedNameLabel(settings);

  function inputOf(values: Values): Record<string, unknown> {
    const { when: _, momentIds, action, seconds, ticked, ...same } = values;
    const [moment = null, ...otherMoments] = momentIds;
    return {
      ...same,
      collectionDate: withInstant(values, workplace),
      moment,
      otherMoments,
      outcome: { outcome: action, seconds: action === 'Missed' ? 0 : seconds },
      customTypes: types.map((type) => ({ type, checked: ticked.includes(type) })),
    };
  }

  async function save(values: Values): Promise<string> {
    const input = inputOf(values);
    if (!edited) {
      await record({ observations: [{ ...input, minimumSeconds: settings.handHygieneMinimumSeconds }] }).catch(
        renameErrors((path) => path.replace('observations.0.', '')),
      );
      return 'Observation saved';
    }
    const stored = { ...inputOf(start), collectionDate: edited.collectionDate, customTypes: edited.customTypes };
    const changed = changedFields(inputOf(start), input);

    const { moment, otherMoments } = inputOf(start);
    if (changed.length > 0)
      await update({
        ...pickFields(input, changed),
        id: edited.id,
        from: { moment, otherMoments, ...pickFields<typeof input, string>(stored, changed) },
      });
    return 'Observation updated';
  }

  return (
    <FormDialog
      title={edited ? 'Edit Observation' : copy ? 'Copy Observation' : 'New Observation'}
      initialValues={start}
      dialog={dialog}
      onSave={save}
    >
      {(form) => {
        const { momentIds, action, ticked } = form.values;
        return (
          <>
            <SightingFields form={form} dateField="collectionDate" />
            <ChoiceField
              label="HCW Type"
              required
              options={entryOptions(offeredOr(workerTypes, start.workerType))}
              {...form.getInputProps('workerType')}
            />
            {assigned && <TextField label={assigned} {...form.getInputProps('assignedName')} />}
            <ChoiceButtons
              label="Moment (one or more)"
              required
              options={entryOptions(offeredOr(moments, ...start.momentIds))}
              chosen={momentIds}
              error={momentIds.length === 0 && form.errors.moment}
              onTap={(id) => form.setFieldValue('momentIds', toggled(momentIds, id))}
            />
            <FieldGrid>
              <ChoiceButtons
                label="Outcome"
                required
                options={textOptions(ACTIONS)}
                chosen={[action]}
                error={!action && form.errors['outcome.outcome']}
                onTap={(tapped) => form.setFieldValue('action', tapped)}
              />
              {action && action !== 'Missed' && (
                <NumberField
                  label="Seconds"
                  placeholder="Not timed"
                  {...form.getInputProps('seconds')}
                  error={form.errors['outcome.seconds']}
                />
              )}
            </FieldGrid>
            {types.length > 0 && (
              <Group gap="0 24px">
                {types.map((type) => (
                  <Checkbox
                    key={type}
                    label={type}
                    checked={ticked.includes(type)}
                    onChange={() => form.setFieldValue('ticked', toggled(ticked, type))}
                  />
                ))}
              </Group>
            )}
            {showsPrivate && <NoteField label="Comments" limit={COMMENT_LIMIT} {...form.getInputProps('comments')} />}
          </>
        );
      }}
    </FormDialog>
  );
}
