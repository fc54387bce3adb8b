import { Badge, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import {
  decisionLabels,
  describeDays,
  describeDecision,
  describeEntry,
  describeOrder,
  type Decision,
  type NamedEntry,
} from '../../domain/antivirals/entry';
import { refusalRecord } from '../../domain/antivirals/records';
import type { RosterRow } from '../../domain/antivirals/roster';
import { treatmentRecord } from '../../domain/treatments/treatment';
import { CardLine, CardLines, CardNote } from '../../ui/tables/cards';
import { RowButton, RowButtons } from '../../ui/tables/row-buttons';
import { Table } from '../../ui/tables/table';
import { useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { PersonCell } from '../person-controls';
import { ClearanceTag, Tags } from './tags';

const colors: Record<Decision, string> = {
  prophylaxis: 'green',
  treatment: 'blue',
  declined: 'gray',
  contraindicated: 'grape',
  notPrescribed: 'gray',
};

interface Props {
  label: string;
  rows: RosterRow[];
  day: string;
  /** Absent for someone who may only look. */
  onDecide: ((row: RosterRow) => void) | undefined;
}

/** One course or decision of a resident. With `isBeside`, it runs beside the one that stands. */
type Line = RosterRow & { isBeside?: boolean; isFixed?: boolean };

function linesOf(row: RosterRow): Line[] {
  const isShown = ({ id }: NamedEntry): boolean => row.alsoRunning.some((other) => other.id === id);
  return [
    { ...row, earlier: row.earlier.filter((entry) => !isShown(entry)) },
    ...row.alsoRunning.map((entry) => ({ ...row, entry, earlier: [], isBeside: true, isFixed: !entry.stands })),
  ];
}

export function RosterList({ label, rows, day, onDecide }: Props): ReactElement {
  const { dateFormat } = useWorkplace().settings;
  const [markCourse, markRefusal] = [useRecordMark(treatmentRecord), useRecordMark(refusalRecord)];

  const decision = (row: Line): ReactElement => {
    const { entry } = row;
    return (
      <Group gap={4}>
        <Badge color={entry ? colors[entry.decision] : 'yellow'}>
          {entry ? (entry.ofTreatment ? describeDecision(entry) : decisionLabels[entry.decision]) : 'Undecided'}
        </Badge>
        {row.isBeside && <Badge color="gray">Also running</Badge>}
        {(entry?.endDate ?? day) < day && <Badge color="gray">Ended</Badge>}
        <ClearanceTag row={row} />
        <Tags row={row} />
        {entry && markCourse(entry)}
        {entry && markRefusal(entry)}
      </Group>
    );
  };
  const order = ({ entry }: RosterRow): string =>
    entry ? [describeOrder(entry), entry.note].filter(Boolean).join(' · ') : '';
  const days = ({ entry }: RosterRow): string =>
    entry ? [describeDays(entry, dateFormat), entry.provider].filter(Boolean).join(' · ') : '';
  const history = ({ earlier }: RosterRow): string =>
    earlier.map((entry) => `Before. ${describeEntry(entry, dateFormat)}`).join(' ');

  return (
    <Table<Line>
      label={label}
      rows={rows.flatMap(linesOf)}
      rowKey={({ personId, entry, isBeside }) => (isBeside && entry ? entry.id : personId)}
      columns={[
        { title: 'Name', cell: ({ person }) => <PersonCell person={person} /> },
        { title: 'Room', cell: ({ location }) => location },
        { title: 'Decision', wrapAt: 140, cell: decision },
        { title: 'Order', wrapAt: 240, fills: true, cell: order, detail: history },
        { title: 'Dates and Prescriber', wrapAt: 190, cell: days },
      ]}
      actions={
        onDecide &&
        ((row) =>
          row.person &&
          !row.isFixed && (
            <RowButtons>
              <RowButton onClick={() => onDecide(row)}>{row.entry ? 'Change' : 'Decide'}</RowButton>
            </RowButtons>
          ))
      }
      cardIsWhole
      card={(row) => (
        <CardLines>
          <CardLine>
            {row.location}
            {decision(row)}
          </CardLine>
          {[order(row), days(row), history(row)].map((words, at) => words && <CardNote key={at} of={[words]} />)}
        </CardLines>
      )}
    />
  );
}
