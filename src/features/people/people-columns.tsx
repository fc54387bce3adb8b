import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { genderLabels, staffCategoryLabels, statusLabel } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import type { Column } from '../../ui/tables/table';
import { showDate, type Workplace } from '../../ui/workplace';
import { PersonCell } from '../person-controls';

export function peopleColumns(
  workplace: Workplace,
  isStaff: boolean,
  open: (row: PersonRow) => void,
  mark: (row: PersonRow) => ReactNode,
): Column<PersonRow>[] {
  return [
    {
      title: 'Name',
      cell: (row) => (
        <PersonCell
          person={row}
          onOpen={() => open(row)}
          badges={row.duplicateOf && <Badge color="orange">Same ID as another</Badge>}
        >
          {mark(row)}
        </PersonCell>
      ),
    },
    { title: 'Facility', cell: (row) => row.facility, wrapAt: 70 },
    { title: 'Unit', cell: (row) => row.location, wrapAt: 70, hidden: !isStaff },
    {
      title: 'Location',
      hidden: isStaff,
      wrapAt: 70,
      cell: (row) => (
        <>
          {row.status === 'C' && (row.bedId ? row.location : [row.location, 'No bed'].filter(Boolean).join(', '))}{' '}
          {row.bedClashWith && <Badge color="red">Bed was taken: reassign</Badge>}
        </>
      ),
    },
    { title: 'Status', cell: statusLabel },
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
