import { Badge } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { isLowClearance, LOW_CLEARANCE } from '../../domain/antivirals/entry';
import { presenceLabels, type RosterRow } from '../../domain/antivirals/roster';

/** What bears on a resident's decision: that they are ill, or not on the unit. */
export function Tags({ row }: { row: RosterRow }): ReactElement {
  const { caseNumber, illSince, illWithoutCase, presence } = row;
  return (
    <>
      {(caseNumber ?? illSince) && (
        <Badge color={illSince ? 'orange' : 'gray'}>
          {caseNumber ? `${illSince ? 'Case' : 'Was case'} ${caseNumber}` : 'Has an open case'}
        </Badge>
      )}
      {illWithoutCase && <Badge color="orange">Symptoms, no case</Badge>}
      {presence !== 'here' && <Badge color="gray">{presenceLabels[presence]}</Badge>}
    </>
  );
}

export function ClearanceTag({ row: { clearance } }: { row: RosterRow }): ReactNode {
  return (
    clearance !== null && (
      <Badge color={isLowClearance(clearance) ? 'orange' : 'gray'}>
        Clearance {clearance}
        {isLowClearance(clearance) && `, under ${LOW_CLEARANCE}`}
      </Badge>
    )
  );
}
