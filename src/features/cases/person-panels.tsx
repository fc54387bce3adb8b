import { Badge, ColorSwatch } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { siteColor } from '../../domain/analysis/site-colors';
import { caseRecord } from '../../domain/case-record/case';
import { NOT_RESOLVED } from '../../domain/case-record/outcomes';
import { listPrecautions, type PlacedPrecaution } from '../../domain/cases/list-precautions';
import { precautionRecord } from '../../domain/cases/precaution';
import { searchCases } from '../../domain/cases/search-cases';
import type { PersonRow } from '../../domain/people/person-row';
import { treatmentRights } from '../../domain/treatments/rights';
import { useDialog } from '../../ui/forms/drafts';
import { LoadedLines, RecordLine, RecordLines } from '../../ui/layout/record-lines';
import { RowButton } from '../../ui/tables/row-buttons';
import { mayAt, showDate, showInstant, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { CaseDialog } from './case-dialog';
import { dayOfCase } from './day-of-case';
import { DoorSign } from './door-sign';
import { PlacedPrecautionDialog } from './precaution-dialog';

const ALL = 1000;

/** Those in force and those that are scheduled, with a case or without. */
export function PrecautionsPanel({ person }: { person: PersonRow }): ReactElement {
  const workplace = useWorkplace();
  const precautions = useQuery(listPrecautions, { personId: person.id, size: ALL });
  const editing = useDialog<PlacedPrecaution>(`precaution of ${person.id}`);
  const reading = useDialog<string>(`precaution's case of ${person.id}`);
  const mark = useRecordMark(precautionRecord);
  const [signShown, setSignShown] = useState(false);
  const needsSign = person.personType === 'Client' && precautions.data?.content.some(({ state }) => state === 'active');

  function line(precaution: PlacedPrecaution): ReactElement {
    const { id, displayText, state, startDate, firstDay, endDate, facilityId, infectionCase } = precaution;
    // Whoever may not change it reads it in its case.
    const open = mayAt(workplace, treatmentRights.modify, facilityId)
      ? () => editing.open(precaution)
      : infectionCase !== null && (() => reading.open(infectionCase.id));
    return (
      <RecordLine
        key={id}
        onOpen={open}
        facts={[
          state === 'active'
            ? `Since ${showDate(workplace, firstDay)}`
            : `Starts ${showInstant(workplace, startDate, facilityId)}`,
          endDate && `Until ${showInstant(workplace, endDate, facilityId)}`,
          infectionCase && `${infectionCase.infectionSite} case`,
        ]}
      >
        <Badge color={state === 'active' ? 'red' : 'gray'} variant={state === 'active' ? 'filled' : 'light'}>
          {displayText}
        </Badge>
        {mark(precaution)}
      </RecordLine>
    );
  }

  return (
    <>
      <LoadedLines query={precautions} what="precautions">
        {({ content }) => (
          <RecordLines none="None">
            {content
              .filter(({ state }) => state !== 'ended')
              .toReversed()
              .map(line)}
          </RecordLines>
        )}
      </LoadedLines>
      {needsSign && (
        <RowButton mb={4} onClick={() => setSignShown(true)}>
          Door sign
        </RowButton>
      )}
      {signShown && <DoorSign personId={person.id} onClose={() => setSignShown(false)} />}
      {editing.subject && <PlacedPrecautionDialog precaution={editing.subject} dialog={editing} />}
      {reading.subject && <CaseDialog caseId={reading.subject} dialog={reading} />}
    </>
  );
}

export function OpenCasesPanel({ person }: { person: PersonRow }): ReactElement {
  const workplace = useWorkplace();
  const cases = useQuery(searchCases, { personId: person.id, outcomes: [NOT_RESOLVED], size: ALL });
  const [opened, mark] = [useDialog<string>(`case of ${person.id}`), useRecordMark(caseRecord)];
  return (
    <>
      <LoadedLines query={cases} what="open cases">
        {({ content }) => (
          <RecordLines none="None">
            {content.map((row) => (
              <RecordLine
                key={row.id}
                onOpen={() => opened.open(row.id)}
                facts={[
                  row.confirmed ? 'Confirmed' : 'Suspected',
                  dayOfCase(row, workplace),
                  row.symptoms.map(({ displayText }) => displayText).join(', '),
                ]}
              >
                <ColorSwatch component="span" color={siteColor(row.siteId, workplace.sites)} size={12} />
                <b>{[row.infectionSite, row.infectionType].filter(Boolean).join(', ')}</b>
                {mark(row)}
              </RecordLine>
            ))}
          </RecordLines>
        )}
      </LoadedLines>
      {opened.subject && <CaseDialog caseId={opened.subject} dialog={opened} />}
    </>
  );
}
