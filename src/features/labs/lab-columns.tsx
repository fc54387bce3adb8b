import { Badge } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { LabRow } from '../../domain/labs/lab-row';
import { testedFor } from '../../domain/labs/rapid-tests';
import { describeResistance } from '../../domain/lists/resistance';
import { CardLine, CardLines, CardNote } from '../../ui/tables/cards';
import type { Column } from '../../ui/tables/columns';
import { showDate, useWorkplace, type Workplace } from '../../ui/workplace';
import { PersonCell } from '../person-controls';
import { ResultTag } from './use-lab-actions';

export function labColumns(
  workplace: Workplace,
  open: (lab: LabRow) => void,
  mark: (lab: LabRow) => ReactNode,
): Column<LabRow>[] {
  return [
    {
      title: 'Name',
      cell: (row) => (
        <PersonCell
          person={row.person}
          onOpen={() => open(row)}
          badges={row.personType === 'Staff' && <Badge color="gray">Staff</Badge>}
        >
          {mark(row)}
        </PersonCell>
      ),
    },
    { title: 'Result', cell: (row) => <ResultTag lab={row} /> },
    {
      title: 'Organism',
      wrapAt: 120,
      cell: (row) => row.organism,
      detail: (row) => describeResistance(row.resistance),
    },
    { title: 'Collection Date', cell: (row) => showDate(workplace, row.collectionDate) },
    { title: 'Location', cell: (row) => row.location },
    { title: 'Procedure', cell: (row) => row.procedure },
    { title: 'Culture Date', cell: (row) => showDate(workplace, row.cultureDate) },
    { title: 'Linked', cell: (row) => (row.caseId ? 'Yes' : 'No') },
    { title: 'Source', cell: (row) => row.source },
    { title: 'Reason', cell: (row) => row.reason },
    { title: 'Facility', cell: (row) => row.facility },
    { title: 'Lab ID', cell: (row) => row.labId },
  ];
}

export function LabCard({ row }: { row: LabRow }): ReactElement {
  const workplace = useWorkplace();
  return (
    <CardLines>
      <CardLine>
        <ResultTag lab={row} />
        <b>{[row.organism, describeResistance(row.resistance)].filter(Boolean).join(', ')}</b>
        {testedFor(row.notes)}
      </CardLine>
      <div>{[row.procedure, row.source].filter(Boolean).join(', ')}</div>
      <CardNote
        of={[
          row.location,
          row.collectionDate && `Collected ${showDate(workplace, row.collectionDate)}`,
          !row.caseId && 'No case',
        ]}
      />
    </CardLines>
  );
}
