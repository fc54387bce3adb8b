import { Badge } from '@mantine/core';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { personVaccines, type PersonVaccine } from '../../domain/immunizations/person-vaccines';
import { seasonLabel } from '../../domain/immunizations/seasons';
import { lockOn } from '../../domain/people/locks';
import type { PersonRow } from '../../domain/people/person-row';
import { personRights } from '../../domain/people/rights';
import { useDialog } from '../../ui/forms/drafts';
import { Hint } from '../../ui/layout/page';
import { LoadedLines, QuietLine, RecordLine, RecordLines } from '../../ui/layout/record-lines';
import { mayAt, showDate, useWorkplace } from '../../ui/workplace';
import { ImmunizationDialog, type ImmunizationSubject } from './immunization-dialog';

/** A contraindication is recorded as declined too, so the reason is given in place of that word. */
const whyNotGiven = ({ declinedReason }: { declinedReason: string | null }): string => declinedReason ?? 'Declined';

export function VaccinesDuePanel({ person }: { person: PersonRow }): ReactElement {
  const workplace = useWorkplace();
  const vaccines = useQuery(personVaccines, { id: person.id });
  const editing = useDialog<ImmunizationSubject['immunization']>(`vaccine of ${person.id}`);
  const readOnly =
    !mayAt(workplace, personRights.modify, person.facilityId) ||
    Boolean(lockOn('immunizations', person.personType, workplace.settings));

  function line({ description, season, state, record }: PersonVaccine): ReactElement {
    const date = showDate(workplace, record?.date);
    if (state === 'declined' && record) {
      return (
        <RecordLine key={description} facts={[`Not given, ${date}`]} onOpen={() => editing.open(record)}>
          <b>{description}</b>
          <Badge color="gray">{whyNotGiven(record)}</Badge>
        </RecordLine>
      );
    }
    return (
      <RecordLine
        key={description}
        onOpen={!readOnly && (() => editing.open({ description }))}
        facts={[
          season === null ? 'No dose on record' : `No dose recorded in ${seasonLabel(season)}`,
          record && `${record.declined ? whyNotGiven(record) : 'Last given'} ${date}`,
        ]}
      >
        <b>{description}</b>
        {season !== null && <Badge color="yellow">Due</Badge>}
      </RecordLine>
    );
  }

  return (
    <>
      <LoadedLines query={vaccines} what="vaccines">
        {(all) => {
          const open = all.filter(({ state }) => state !== 'done');
          const given = all
            .filter(({ state }) => state === 'done')
            .map(({ description, record }) => `${description} ${showDate(workplace, record?.date)}`);
          if (person.status !== 'C') return <QuietLine>Not counted, as they are no longer here</QuietLine>;
          return (
            <>
              <RecordLines none="None">{open.map(line)}</RecordLines>
              {given.length > 0 && <Hint>Given: {given.join(' · ')}</Hint>}
            </>
          );
        }}
      </LoadedLines>
      {editing.subject && (
        <ImmunizationDialog person={person} immunization={editing.subject} readOnly={readOnly} dialog={editing} />
      )}
    </>
  );
}
