import { Checkbox, Select, SimpleGrid, Switch } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { CONTACTS, notificationLabels, NOTIFICATIONS, STAFF_ISOLATIONS } from '../../domain/case-record/case';
import type { CaseRow } from '../../domain/cases/case-row';
import { updateCase } from '../../domain/cases/update-case';
import { can } from '../../domain/core/rights';
import { staffRights } from '../../domain/people/rights';
import { isRealDate } from '../../domain/time/typed-date';
import { DateField } from '../../ui/fields/date-field';
import { FieldGrid } from '../../ui/fields/text-fields';
import { TimeField } from '../../ui/fields/time-field';
import type { FormDraft } from '../../ui/forms/drafts';
import { EditForm } from '../../ui/forms/edit-form';
import { startEdit } from '../../ui/forms/edits';
import { ReadOnly } from '../../ui/forms/form-dialog';
import { Facts } from '../../ui/layout/facts';
import { Hint } from '../../ui/layout/page';
import { showInstant, todayAt, useWorkplace } from '../../ui/workplace';
import { PrecautionTags, SymptomTags } from './case-tags';
import { CriteriaChangeNotice } from './criteria-change-notice';
import { CriteriaPanel } from './criteria-panel';
import { OriginSuggestion } from './suggestions';

const FIELDS = [
  'infectionType',
  'origin',
  'onsetDate',
  'onsetTime',
  'hospitalizedDate',
  'confirmed',
  'contact',
  'staffIsolation',
  'isolationStart',
  'isolationEnd',
  ...NOTIFICATIONS,
] as const;

export interface CaseFormProps {
  infection: CaseRow;
  readOnly: boolean;
  draft: FormDraft;
  buttons: ReactNode;
}

/** A choice that has left its list stays on the case that has it. */
const including = (choices: readonly string[], value: string | null): string[] => [
  ...new Set([...choices, ...(value ? [value] : [])]),
];

export function DetailTab({ infection, readOnly, draft, buttons }: CaseFormProps): ReactElement {
  const workplace = useWorkplace();
  const { sites, settings, user } = workplace;
  const update = useCommand(updateCase);
  const { id, person, facilityId, precautions, prescriptions } = infection;
  const site = sites.find((each) => each.id === infection.siteId);
  const contacts = [settings.contact1, settings.contact2, settings.contact3].filter(Boolean);
  const tickedBy = (name: string): string | undefined => {
    const ticked = infection.notifications.find((each) => each.name === name);
    return ticked && `${ticked.by}, ${showInstant(workplace, ticked.at, facilityId)}`;
  };

  return (
    <EditForm
      record={startEdit(infection, FIELDS)}
      draft={draft}
      buttons={buttons}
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
              data={including(site?.subTypes ?? [], infection.infectionType)}
              {...form.getInputProps('infectionType')}
            />
            <Select
              label="Origin"
              placeholder="Not Selected"
              withAsterisk={settings.originRequired}
              data={including(settings.caseOrigins.toSorted(), infection.origin)}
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
            <Switch
              mt="auto"
              label={`Confirmed: ${form.values.confirmed ? 'Yes' : 'No'}`}
              aria-label="Confirmed"
              {...form.getInputProps('confirmed', { type: 'checkbox' })}
            />
          </FieldGrid>
          <CriteriaChangeNotice infection={infection} />
          <CriteriaPanel
            signs={{
              ...infection,
              infectionType: form.values.infectionType,
              onsetDate: isRealDate(form.values.onsetDate) ? form.values.onsetDate : infection.onsetDate,
            }}
            person={person}
            labs={infection.labRecords}
          />
          <Facts
            facts={[
              ['Infection Site', infection.infectionSite],
              ['C. difficile Episode', infection.episode],
              ['Symptoms', site?.requireSymptoms && <SymptomTags row={infection} />],
              ['Primary Organism', infection.primaryOrganism ?? 'None'],
              ['Treatment', prescriptions.map((each) => each.medication).join(', ') || 'None'],
              ['Precautions', precautions.length > 0 ? <PrecautionTags precautions={precautions} /> : 'None'],
              ['Onset Location', [infection.facility, infection.location].filter(Boolean).join(', ')],
            ]}
          />
          <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing={0}>
            {NOTIFICATIONS.filter((name) => name !== 'staffCaseNotified' || can(user, staffRights.read)).map((name) => (
              <Checkbox
                key={name}
                label={notificationLabels[name]}
                description={form.values[name] && tickedBy(name)}
                {...form.getInputProps(name, { type: 'checkbox' })}
              />
            ))}
          </SimpleGrid>
          {contacts.length > 0 && <Hint>Whom to call: {contacts.join('; ')}</Hint>}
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
