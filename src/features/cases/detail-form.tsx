import { Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { CONTACTS, STAFF_ISOLATIONS } from '../../domain/case-record/case';
import type { CaseRow } from '../../domain/cases/case-row';
import { updateCase } from '../../domain/cases/update-case';
import { DateField } from '../../ui/fields/date-field';
import { spelledOut } from '../../ui/fields/options';
import { FieldGrid } from '../../ui/fields/text-fields';
import { TimeField } from '../../ui/fields/time-field';
import type { FormDraft } from '../../ui/forms/drafts';
import { EditForm } from '../../ui/forms/edit-form';
import { startEdit } from '../../ui/forms/edits';
import { ReadOnly } from '../../ui/forms/form-dialog';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { useOptionsFor } from '../lists';
import { OriginSuggestion } from './suggestions';

const FIELDS = [
  'infectionType',
  'origin',
  'onsetDate',
  'onsetTime',
  'hospitalizedDate',
  'contact',
  'staffIsolation',
  'isolationStart',
  'isolationEnd',
] as const;

interface Props {
  infection: CaseRow;
  readOnly: boolean;
  draft: FormDraft;
}

/** A choice that has left its list stays on the case that has it. */
const including = (choices: readonly string[], value: string | null): string[] => [
  ...new Set([...choices, ...(value ? [value] : [])]),
];

export function DetailForm({ infection, readOnly, draft }: Props): ReactElement {
  const workplace = useWorkplace();
  const { sites, settings } = workplace;
  const update = useCommand(updateCase);
  const { id, person, facilityId } = infection;
  const site = sites.find((each) => each.id === infection.siteId);
  const types = useOptionsFor('infectionTypes', including(site?.subTypes ?? [], infection.infectionType));
  const origins = useOptionsFor('caseOrigins', including(settings.caseOrigins.toSorted(), infection.origin));

  return (
    <EditForm
      record={startEdit(infection, FIELDS)}
      draft={draft}
      buttons={null}
      saveLabel="Update Case Details"
      onSave={(changes) => update({ ...changes, id }).then(() => 'Case updated')}
    >
      {(form) => (
        <ReadOnly when={readOnly}>
          <FieldGrid columns={3}>
            <Select
              label={`${infection.infectionSite} type`}
              placeholder="Not Selected"
              disabled={!site?.subTypes.length}
              data={spelledOut(types)}
              {...form.getInputProps('infectionType')}
            />
            <Select
              label="Origin"
              placeholder="Not Selected"
              withAsterisk={settings.originRequired}
              data={spelledOut(origins)}
              {...form.getInputProps('origin')}
            />
            <DateField
              label="Onset Date"
              required
              max={todayAt(workplace, facilityId)}
              {...form.getInputProps('onsetDate')}
            />
          </FieldGrid>
          {person && !form.values.origin && (
            <OriginSuggestion
              personId={person.id}
              onsetDate={form.values.onsetDate}
              value={null}
              onTake={(origin) => form.setFieldValue('origin', origin)}
            />
          )}
          <FieldGrid columns={3}>
            <TimeField label="Onset Time" {...form.getInputProps('onsetTime')} />
            <Select label="Contact" placeholder="Not Selected" data={CONTACTS} {...form.getInputProps('contact')} />
            <DateField
              label="Hospitalized On"
              max={todayAt(workplace, facilityId)}
              {...form.getInputProps('hospitalizedDate')}
            />
          </FieldGrid>
          {infection.personType === 'Staff' && (
            <FieldGrid columns={3}>
              <Select
                label="Staff Isolation"
                placeholder="Not Selected"
                data={STAFF_ISOLATIONS}
                {...form.getInputProps('staffIsolation')}
              />
              <DateField label="Isolation Start" {...form.getInputProps('isolationStart')} />
              <DateField label="Isolation End" {...form.getInputProps('isolationEnd')} />
            </FieldGrid>
          )}
        </ReadOnly>
      )}
    </EditForm>
  );
}
