import type { ReactElement } from 'react';
import type { PersonRow } from '../../domain/people/person-row';
import type { Dialog } from '../../ui/forms/drafts';
import { LabDialog } from './lab-dialog';

export function NewResultFor({ person, dialog }: { person: PersonRow; dialog: Dialog }): ReactElement {
  return <LabDialog mode="new" person={person} dialog={dialog} />;
}
