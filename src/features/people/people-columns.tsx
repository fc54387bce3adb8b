import { Badge, Group } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { PersonInCare } from '../../domain/cases/people-in-care';
import { genderLabels, staffCategoryLabels, statusLabel } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { CardLine, CardLines, CardNote } from '../../ui/tables/cards';
import type { Column } from '../../ui/tables/columns';
import { showDate, useWorkplace, type Workplace } from '../../ui/workplace';
import { PersonCell, PrecautionBadge } from '../person-controls';
import { FoundBy } from './found-by';

function Room({ row }: { row: PersonRow }): ReactElement {
  return (
    <>
      {row.status === 'C' && (row.bedId ? row.location : [row.location, 'No bed'].filter(Boolean).join(', '))}{' '}
      {row.bedClashWith && <Badge color="red">Bed was taken: reassign</Badge>}
    </>
  );
}

function Precautions({ row }: { row: PersonInCare }): ReactElement {
  return (
    <Group gap={4}>
      {row.precautions.map((name) => (
        <PrecautionBadge key={name} name={name} />
      ))}
    </Group>
  );
}

const openCases = (row: PersonInCare, workplace: Workplace): string =>
  row.openCases
    .map(({ infectionSite, onsetDate }) => `${infectionSite} since ${showDate(workplace, onsetDate)}`)
    .join(', ');

/** `withFacility` is for a list that spans several. */
export function PersonCard({ row, withFacility }: { row: PersonInCare; withFacility: boolean }): ReactElement {
  const workplace = useWorkplace();
  const status = statusLabel(row);
  return (
    <CardLines>
      <CardLine>
        <b>{row.personType === 'Staff' ? row.employeeType : <Room row={row} />}</b>
        {status !== 'Active' && <Badge color="gray">{status}</Badge>}
        <Precautions row={row} />
      </CardLine>
      <div>{openCases(row, workplace)}</div>
      <CardNote
        of={[
          row.personType === 'Staff' ? row.location : row.dateOfBirth && `Born ${showDate(workplace, row.dateOfBirth)}`,
          withFacility && row.facility,
        ]}
      />
    </CardLines>
  );
}

export function peopleColumns(
  workplace: Workplace,
  isStaff: boolean,
  open: (row: PersonRow) => void,
  mark: (row: PersonRow) => ReactNode,
): Column<PersonInCare>[] {
  return [
    {
      title: 'Name',
      cell: (row) => (
        <PersonCell
          person={row}
          onOpen={() => open(row)}
          badges={
            <>
              {row.duplicateOf && <Badge color="orange">Same ID as another</Badge>}
              <FoundBy person={row} />
            </>
          }
        >
          {mark(row)}
        </PersonCell>
      ),
    },
    { title: 'Unit', cell: (row) => row.location, wrapAt: 70, hidden: !isStaff },
    { title: 'Location', hidden: isStaff, cell: (row) => <Room row={row} /> },
    { title: 'Precautions', hidden: isStaff, wrapAt: 110, cell: (row) => <Precautions row={row} /> },
    { title: 'Open Cases', wrapAt: 120, cell: (row) => openCases(row, workplace) },
    { title: 'Status', cell: statusLabel },
    { title: 'Facility', cell: (row) => row.facility, wrapAt: 70 },
    { title: 'Provider', cell: (row) => row.providerType, hidden: !isStaff },
    { title: 'Position', cell: (row) => row.employeeType, wrapAt: 90, hidden: !isStaff },
    {
      title: 'Category',
      cell: (row) => row.staffCategory && staffCategoryLabels[row.staffCategory],
      wrapAt: 90,
      hidden: !isStaff,
    },
    { title: 'Gender', cell: (row) => row.gender && genderLabels[row.gender] },
    { title: 'DOB', cell: (row) => showDate(workplace, row.dateOfBirth) },
  ];
}
