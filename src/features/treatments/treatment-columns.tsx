import { Badge, Group } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { decisionLabels, timeOutLabels, type TimeOut } from '../../domain/treatments/treatment';
import { startLabels, type TreatmentRow } from '../../domain/treatments/treatment-row';
import { Detail } from '../../ui/layout/facts';
import type { Column } from '../../ui/tables/columns';
import { showDate, type Workplace } from '../../ui/workplace';

const timeOutColors: Record<TimeOut, string> = {
  none: 'gray',
  upcoming: 'gray',
  due: 'yellow',
  overdue: 'red',
  missed: 'orange',
  done: 'green',
};

export function TimeOutTag({ row }: { row: TreatmentRow }): ReactElement {
  return (
    <Badge color={timeOutColors[row.timeOut]}>
      {row.decision ? decisionLabels[row.decision] : timeOutLabels[row.timeOut]}
    </Badge>
  );
}

export function treatmentColumns<Row extends TreatmentRow>(
  workplace: Workplace,
  mark: (row: Row) => ReactNode,
): Column<Row>[] {
  return [
    {
      title: 'Medication',
      wrapAt: 150,
      cell: (row) => (
        <>
          <b>{row.medication}</b>
          {mark(row)}
          <Detail>
            {[row.dosage, row.route, row.frequency, row.prophylactic && 'prophylactic'].filter(Boolean).join(', ')}
          </Detail>
          <Group gap={4}>
            {row.resistant.length > 0 && (
              <Badge color="red" variant="filled">
                Culture is resistant
              </Badge>
            )}
            {row.start !== 'notEvaluated' && (
              <Badge color={row.start === 'met' ? 'green' : 'yellow'}>{startLabels[row.start]}</Badge>
            )}
          </Group>
        </>
      ),
    },
    {
      title: 'Time-out',
      cell: (row) => (
        <>
          <TimeOutTag row={row} />
          <Detail>{showDate(workplace, row.reviewed)}</Detail>
          <Detail>{row.reviewedBy}</Detail>
        </>
      ),
    },
    { title: 'Start Date', cell: (row) => showDate(workplace, row.startDate) },
    { title: 'End Date', cell: (row) => showDate(workplace, row.endDate) },
    { title: 'Days', numeric: true, cell: (row) => row.days },
    { title: 'Provider', cell: (row) => row.provider },
  ];
}
