import { Badge } from '@mantine/core';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { listStays } from '../../domain/census/list-stays';
import { statusLabel } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { LoadedLines, RecordLine } from '../../ui/layout/record-lines';
import { showDate, useWorkplace } from '../../ui/workplace';
import { TransferSheetButton } from './transfer-sheet-dialog';

interface Props {
  person: PersonRow;
  onOpen: () => void;
}

export function RoomPanel({ person, onOpen }: Props): ReactElement {
  const workplace = useWorkplace();
  const { status, onLeave, bed, location } = person;
  const room = bed ? location : [location, 'No bed'].filter(Boolean).join(' · ');
  return (
    <LoadedLines query={useQuery(listStays, { id: person.id })} what="their stay">
      {(stays) => {
        const latest = stays[0];
        // A move during a leave does not begin the leave again.
        const began = onLeave ? stays.find(({ kind }) => kind === 'leave') : latest;
        const date = began && !began.dateAssumed && showDate(workplace, began.date);
        const since = date && (status === 'C' ? `Since ${date}` : date);
        return (
          <RecordLine
            facts={[since, onLeave && bed && `${location} is kept`]}
            onOpen={onOpen}
            menu={!person.dateOfDeath && <TransferSheetButton person={person} />}
          >
            <b>{status === 'C' && !onLeave ? room : statusLabel(person)}</b>
          </RecordLine>
        );
      }}
    </LoadedLines>
  );
}

export function WorkPanel({ person, onOpen }: Props): ReactElement {
  const isActive = person.status === 'C';
  return (
    <RecordLine facts={[isActive && (person.location ?? person.facility)]} onOpen={onOpen}>
      <b>{person.employeeType ?? 'Staff'}</b>
      {!isActive && <Badge color="gray">{statusLabel(person)}</Badge>}
    </RecordLine>
  );
}
