import type { ReactElement } from 'react';
import type { PersonRow } from '../../domain/people/person-row';
import type { Dialog } from '../../ui/forms/drafts';
import { NewCaseDialog } from './new-case-dialog';
import { PrecautionDialog } from './precaution-dialog';

interface Props {
  person: PersonRow;
  dialog: Dialog;
}

export function NewCaseFor({ person, dialog }: Props): ReactElement {
  return <NewCaseDialog location={{ facilityId: person.facilityId }} person={person} dialog={dialog} />;
}

/** It has no case, unless the nurse chooses one. */
export function NewPrecautionFor({ person, dialog }: Props): ReactElement {
  return <PrecautionDialog of={{ personId: person.id, person }} precaution={{}} dialog={dialog} />;
}
