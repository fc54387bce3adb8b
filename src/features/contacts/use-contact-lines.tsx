import { Badge } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { contactRecord } from '../../domain/contacts/contact';
import { isOpenContact, type ContactRow } from '../../domain/contacts/contact-row';
import {
  describeExposure,
  describeSickCall,
  describeSwab,
  describeWatch,
  howLabels,
  stateLabels,
} from '../../domain/contacts/describe-contact';
import { useDialog } from '../../ui/forms/drafts';
import { RecordLine } from '../../ui/layout/record-lines';
import { useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { ContactDialog } from './contact-dialog';

function Tags({ contact }: { contact: ContactRow }): ReactElement {
  const { state, swabState, personType } = contact;
  return (
    <>
      {personType === 'Staff' && <Badge color="gray">Staff</Badge>}
      {state !== 'watching' && (
        <Badge color={state === 'case' || state === 'carrier' ? 'orange' : 'gray'}>{stateLabels[state]}</Badge>
      )}
      {contact.sickCall && <Badge color="orange">Called in sick</Badge>}
      {swabState === 'positive' && <Badge color="orange">Swab positive</Badge>}
      {swabState === 'due' && isOpenContact(contact) && <Badge color="yellow">To swab</Badge>}
    </>
  );
}

/** Lines that each open their contact. `key` names the draft, and `by` what tells one line from another. */
export function useContactLines(
  key: string,
  contacts: readonly ContactRow[],
  by: 'person' | 'source',
): { lineOf: (contact: ContactRow) => ReactElement; dialog: ReactNode } {
  const [{ dateFormat }, mark] = [useWorkplace().settings, useRecordMark(contactRecord)];
  const editing = useDialog<string>(`contact in ${key}`);
  const opened = contacts.find(({ id }) => id === editing.subject);
  return {
    lineOf: (contact) => (
      <RecordLine
        key={contact.id}
        onOpen={() => editing.open(contact.id)}
        facts={[
          by === 'person' ? contact.location : contact.source && `Of ${contact.source}`,
          howLabels[contact.how],
          describeExposure(contact, dateFormat),
          describeWatch(contact, dateFormat),
          describeSickCall(contact, dateFormat),
          (contact.swabState !== 'due' || isOpenContact(contact)) && describeSwab(contact, dateFormat),
        ]}
      >
        <b>{by === 'person' ? contact.name : contact.label}</b>
        <Tags contact={contact} />
        {mark(contact)}
      </RecordLine>
    ),
    dialog: opened && <ContactDialog key={opened.id} contact={opened} dialog={editing} />,
  };
}
