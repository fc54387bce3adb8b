import { Alert, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { fromDataUrl } from '../../device/data-url';
import { useCommand } from '../../device/hooks/use-command';
import { useFile } from '../../device/hooks/use-file';
import { can } from '../../domain/core/permissions';
import { lockOn } from '../../domain/people/locks';
import type { PersonRow } from '../../domain/people/person-row';
import { updatePerson } from '../../domain/people/update-person';
import type { FormDraft } from '../../ui/drafts';
import { EditForm } from '../../ui/edit-form';
import { startEdit } from '../../ui/edits';
import { ReadOnly } from '../../ui/form-dialog';
import { saveAndTell } from '../../ui/notify';
import { PhotoField } from '../../ui/photo-field';
import { useWorkplace } from '../../ui/workplace';
import { MergedRecords } from './merge-dialog';
import { AddressFields, DETAILS, IdentityFields, JobFields } from './person-fields';

export function InfoTab({
  person,
  draft,
  buttons,
}: {
  person: PersonRow;
  draft: FormDraft;
  buttons: ReactNode;
}): ReactElement {
  const { user, settings } = useWorkplace();
  const update = useCommand(updatePerson);
  const { id, personType, alsoKnownAs, externalId } = person;
  const [readOnly, lock] = [!can(user, 'person.modify'), lockOn('details', personType, settings)];
  const photoUrl = useFile(person.photo);

  async function setPhoto(url: string | null): Promise<void> {
    const photo = url && (await fromDataUrl(url));
    await update({ id, photo: photo && photo.hash, from: { photo: person.photo } }, photo ? [photo] : []);
  }

  return (
    <EditForm
      record={startEdit(person, DETAILS)}
      draft={draft}
      buttons={buttons}
      saveLabel="Save"
      doing={person.personType === 'Staff' ? 'updating the staff' : 'updating the client'}
      onSave={async (changes) => {
        await update({ ...changes, id });
        return 'Changes saved';
      }}
    >
      {(form) => (
        <>
          {lock && <Alert py="xs">{lock}</Alert>}
          <ReadOnly when={readOnly || Boolean(lock)}>
            <IdentityFields isStaff={personType === 'Staff'} inputProps={form.getInputProps} />
            {personType === 'Staff' && <JobFields inputProps={form.getInputProps} />}
            <AddressFields inputProps={form.getInputProps} />
          </ReadOnly>
          <PhotoField
            value={photoUrl}
            disabled={readOnly}
            onChange={(url) => saveAndTell(setPhoto(url), url ? 'Photo saved' : 'Photo removed')}
          />
          {externalId && (
            <Text c="dimmed" size="sm">
              External ID: {externalId}
            </Text>
          )}
          {alsoKnownAs.length > 0 && (
            <Text c="dimmed" size="sm">
              Also known as: {alsoKnownAs.join('; ')}
            </Text>
          )}
          {alsoKnownAs.length > 0 && <MergedRecords person={person} readOnly={readOnly} />}
        </>
      )}
    </EditForm>
  );
}
