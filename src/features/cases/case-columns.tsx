import { Badge, ColorSwatch, Group, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { CaseRow } from '../../domain/cases/case-row';
import { NOT_RESOLVED } from '../../domain/cases/outcomes';
import { siteColor } from '../../domain/cases/site-colors';
import { formatDate } from '../../domain/core/calendar';
import { PersonCell } from '../individuals';
import type { Column } from '../../ui/table';
import type { Workplace } from '../../ui/workplace';

const symptomColors = ['green', 'brand', 'yellow', 'red'];

function Detail({ children }: { children: ReactNode }): ReactElement {
  return (
    <Text c="dimmed" size="xs">
      {children}
    </Text>
  );
}

function Symptoms({ row }: { row: CaseRow }): ReactElement {
  const tags = [
    ...row.symptoms,
    ...row.otherSymptoms.map((displayText) => ({ displayText, colorCode: -1, deleted: false })),
  ];
  return (
    <Group gap={4}>
      {tags.map(({ displayText, colorCode, deleted }) => (
        <Badge key={displayText} color={symptomColors[colorCode] ?? 'gray'}>
          {deleted ? `${displayText} (OLD)` : displayText}
        </Badge>
      ))}
    </Group>
  );
}

function Precautions({ row }: { row: CaseRow }): ReactElement {
  return (
    <Group gap={4}>
      {row.precautions.map(({ id, displayText, state }) => (
        <Badge key={id} color={state === 'active' ? 'red' : 'gray'} variant={state === 'active' ? 'filled' : 'light'}>
          {state === 'active' ? displayText : `${displayText} (${state})`}
        </Badge>
      ))}
    </Group>
  );
}

export function caseColumns({ settings, facilities }: Workplace, mark: (row: CaseRow) => ReactNode): Column<CaseRow>[] {
  return [
    {
      title: 'Name',
      cell: (row) => (
        <>
          <PersonCell person={row.person}>{mark(row)}</PersonCell>
          {row.duplicateOf && !row.resolved && <Badge color="orange">Possible duplicate</Badge>}
        </>
      ),
    },
    {
      title: 'Infection Site/Type',
      cell: (row) => (
        <>
          <Group gap={6} wrap="nowrap">
            <ColorSwatch color={siteColor(row.infectionSite)} size={12} /> {row.infectionSite}
          </Group>
          <Detail>{row.infectionType}</Detail>
        </>
      ),
    },
    { title: 'Onset Date', cell: (row) => formatDate(row.onsetDate, settings.dateFormat) },
    { title: 'Precautions', cell: (row) => <Precautions row={row} /> },
    { title: 'Symptoms', cell: (row) => <Symptoms row={row} />, wrapAt: 320 },
    { title: 'Status', cell: (row) => (row.confirmed ? 'Confirmed' : 'Suspected') },
    {
      title: 'Outcome',
      cell: (row) => (
        <>
          {row.outcome ?? NOT_RESOLVED}
          <Detail>
            {[row.resolutionDate && formatDate(row.resolutionDate, settings.dateFormat), row.outcomeSubType]
              .filter(Boolean)
              .join(', ')}
          </Detail>
        </>
      ),
    },
    { title: 'Facility', cell: (row) => row.facility, hidden: facilities.length < 2 },
    { title: 'Current Location', cell: (row) => row.person?.location },
    { title: 'Onset Location', cell: (row) => row.location },
    { title: 'Origin', cell: (row) => row.origin },
    { title: 'Created By', cell: (row) => row.createdBy },
  ];
}
