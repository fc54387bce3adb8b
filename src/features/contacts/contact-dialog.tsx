import { Checkbox, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { updateContact } from '../../domain/contacts/contact-commands';
import type { ContactRow } from '../../domain/contacts/contact-row';
import { howLabels, stateLabels, swabLabels } from '../../domain/contacts/describe-contact';
import { can } from '../../domain/core/rights';
import { describeLab } from '../../domain/labs/lab';
import { caseRights } from '../../domain/people/rights';
import { getPerson } from '../../domain/people/search-people';
import { counted } from '../../domain/reports/chart';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { DateField } from '../../ui/fields/date-field';
import { labelOptions } from '../../ui/fields/options';
import { FieldGrid } from '../../ui/fields/text-fields';
import type { Dialog } from '../../ui/forms/drafts';
import { changesIn, startEdit } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Facts } from '../../ui/layout/facts';
import { Offer } from '../../ui/layout/offer';
import { RowButton } from '../../ui/tables/row-buttons';
import { showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { useLabActions } from '../labs';

const FIELDS = ['lastExposure', 'watchUntil', 'swab', 'swabDate', 'setAside'] as const;

export function ContactDialog({ contact, dialog }: { contact: ContactRow; dialog: Dialog }): ReactElement {
  const workplace = useWorkplace();
  const { id, personId, name, how, state, swabResult, sickCall, watchDays } = contact;
  const [update, labs] = [useCommand(updateContact), useLabActions(`of contact ${id}`)];
  const person = useQuery(getPerson, { id: personId }, { shown: false }).data;
  const today = todayAt(workplace, person?.facilityId ?? contact.facilityId);
  const isRoommate = how === 'roommate';

  return (
    <>
      <FormDialog
        title={`${name} · ${contact.label}`}
        initialValues={startEdit(contact, FIELDS)}
        dialog={dialog}
        readOnly={!can(workplace.user, caseRights.modify)}
        onSave={async (values) => {
          await update({ ...changesIn(values), id });
          return 'Contact saved';
        }}
      >
        {(form) => {
          const { swab, swabDate } = form.values;
          const preset = { reason: 'Contact', collectionDate: (swab === 'taken' && swabDate) || today } as const;
          return (
            <>
              <Facts
                facts={[
                  ['Contact of', contact.source],
                  ['Exposed as', howLabels[how]],
                  [
                    'Last exposure',
                    contact.sharesRoom ? 'Today: they still share the room' : showDate(workplace, contact.exposedUntil),
                  ],
                  ['Watch until', showDate(workplace, contact.watchEnds)],
                  ['Now', stateLabels[state]],
                  ['Sick call', sickCall && `${sickCall.symptoms}, onset ${showDate(workplace, sickCall.onsetDate)}`],
                  ['Lab result', swabResult && describeLab(swabResult, workplace.settings.dateFormat)],
                ]}
              />
              {contact.swabState === 'positive' && (state === 'watching' || state === 'over') && (
                <Offer>The swab is positive. From their page, open a case or flag them as a carrier.</Offer>
              )}
              <FieldGrid>
                <DateField
                  label="Last exposure"
                  description={isRoommate ? 'Leave it blank to follow the room' : 'The last day of close contact'}
                  required={!isRoommate}
                  max={today}
                  {...form.getInputProps('lastExposure')}
                />
                <DateField
                  label="Watch until"
                  description={`Leave it blank for ${counted(watchDays, 'day')} after that`}
                  {...form.getInputProps('watchUntil')}
                />
              </FieldGrid>
              <FieldGrid>
                <ChoiceButtons
                  label="Swab"
                  options={labelOptions(swabLabels)}
                  chosen={[swab]}
                  onTap={(tapped) => form.setValues({ swab: tapped, swabDate: tapped === 'notNeeded' ? null : today })}
                />
                {swab !== 'notNeeded' && (
                  <DateField
                    label={swab === 'due' ? 'Due on' : 'Taken on'}
                    required
                    {...form.getInputProps('swabDate')}
                  />
                )}
              </FieldGrid>
              {labs.mayEdit && person && (
                <Group gap="xs">
                  {swabResult && (
                    <RowButton onClick={() => labs.open({ mode: 'edit', lab: swabResult, person })}>
                      Open the lab result
                    </RowButton>
                  )}
                  <RowButton onClick={() => labs.open({ mode: 'new', person, preset })}>Record a lab result</RowButton>
                </Group>
              )}
              <Checkbox
                label="Set aside: not a contact, or no watch is needed"
                {...form.getInputProps('setAside', { type: 'checkbox' })}
              />
            </>
          );
        }}
      </FormDialog>
      {labs.dialogs}
    </>
  );
}
