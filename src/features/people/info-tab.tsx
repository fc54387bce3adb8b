import { Alert } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { fromDataUrl } from '../../device/data-url';
import { useCommand } from '../../device/hooks/use-command';
import { useFile } from '../../device/hooks/use-file';
import { can } from '../../domain/core/rights';
import { lockOn } from '../../domain/people/locks';
import { unitsOf } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { personRights } from '../../domain/people/rights';
import { updatePerson } from '../../domain/people/update-person';
import { DateField } from '../../ui/fields/date-field';
import { PhotoField } from '../../ui/fields/photo-field';
import type { FormDraft } from '../../ui/forms/drafts';
import { EditForm } from '../../ui/forms/edit-form';
import { changesIn, startEdit } from '../../ui/forms/edits';
import { ReadOnly } from '../../ui/forms/form-dialog';
import { Hint } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { JobFields } from './job-fields';
import { MergedRecords } from './merge-dialog';
import { AddressFields, DETAILS, IdentityFields } from './person-fields';

/** Whether the edit begins or ends a spell of employment. A first category only fills a blank. */
function changesSpell({ status, staffCategory }: PersonRow, changes: object): boolean {
  const dated = ['facilities', 'unitIds', ...(staffCategory ? ['staffCategory'] : [])];
  return status === 'C' && dated.some((field) => field in changes);
}

export function InfoTab({
  person,
  draft,
  buttons,
}: {
  person: PersonRow;
  draft: FormDraft;
  buttons: ReactNode;
}): ReactElement {
  const workplace = useWorkplace();
  const { user, settings } = workplace;
  const update = useCommand(updatePerson);
  const { id, personType, alsoKnownAs, externalId } = person;
  const [readOnly, lock] = [!can(user, personRights.modify), lockOn('details', personType, settings)];
  const photoUrl = useFile(person.photo);

  async function setPhoto(url: string | null): Promise<void> {
    const photo = url && (await fromDataUrl(url));
    await update({ id, photo: photo && photo.hash, from: { photo: person.photo } }, photo ? [photo] : []);
  }

  return (
    <EditForm
      record={startEdit({ ...person, unitIds: unitsOf(person), effectiveDate: null }, [...DETAILS, 'effectiveDate'])}
      cleared={{ effectiveDate: null }}
      draft={draft}
      buttons={buttons}
      saveLabel="Save"
      doing={person.personType === 'Staff' ? 'updating the staff' : 'updating the client'}
      onSave={(changes) => update({ ...changes, id }).then(() => 'Changes saved')}
    >
      {(form) => (
        <>
          {lock && <Alert py="xs">{lock}</Alert>}
          <ReadOnly when={readOnly || Boolean(lock)}>
            <IdentityFields isStaff={personType === 'Staff'} inputProps={form.getInputProps} />
            {personType === 'Staff' && (
              <JobFields inputProps={form.getInputProps}>
                {changesSpell(person, changesIn(form.values)) && (
                  <DateField
                    label="Date of the change"
                    description="Today, if left empty. To fix a mistake, use the Employment tab"
                    max={todayAt(workplace)}
                    {...form.getInputProps('effectiveDate')}
                  />
                )}
              </JobFields>
            )}
            <AddressFields inputProps={form.getInputProps} />
          </ReadOnly>
          <PhotoField
            value={photoUrl}
            disabled={readOnly}
            onChange={(url) => saveAndTell(setPhoto(url), url ? 'Photo saved' : 'Photo removed')}
          />
          {externalId && <Hint>External ID: {externalId}</Hint>}
          {alsoKnownAs.length > 0 && <Hint>Also known as: {alsoKnownAs.join('; ')}</Hint>}
          {alsoKnownAs.length > 0 && <MergedRecords person={person} readOnly={readOnly} />}
        </>
      )}
    </EditForm>
  );
}
