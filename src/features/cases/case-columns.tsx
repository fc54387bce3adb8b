import { Badge, ColorSwatch, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { siteColor } from '../../domain/analysis/site-colors';
import { NOT_RESOLVED } from '../../domain/case-record/outcomes';
import type { CaseRow } from '../../domain/cases/case-row';
import { definitionsMet } from '../../domain/cases/describe-case';
import type { Column } from '../../ui/tables/columns';
import { showDate, showInstant, type Workplace } from '../../ui/workplace';
import { PersonCell, RoomNow } from '../person-controls';
import { CriteriaTag, PrecautionTags, StatusMark, SymptomTags } from './case-tags';

export function caseColumns(
  workplace: Workplace,
  open: (row: CaseRow) => void,
  mark: (row: CaseRow) => ReactNode,
): Column<CaseRow>[] {
  return [
    {
      title: 'Name',
      cell: (row) => (
        <PersonCell
          person={row.person}
          onOpen={() => open(row)}
          badges={
            <>
              <RoomNow person={row.person} />
              {row.duplicateOf && <Badge color="orange">Possible duplicate</Badge>}
            </>
          }
        >
          {mark(row)}
        </PersonCell>
      ),
    },
    {
      title: 'Infection Site/Type',
      wrapAt: 100,
      cell: (row) => (
        <Group gap={6} wrap="nowrap">
          <ColorSwatch color={siteColor(row.siteId, workplace.sites)} size={12} /> {row.infectionSite}
        </Group>
      ),
      detail: (row) => [row.infectionType, row.episode].filter(Boolean).join(', '),
    },
    {
      title: 'Onset Date',
      cell: (row) => showDate(workplace, row.onsetDate),
      detail: (row) => !row.confirmed && 'Suspected case',
    },
    { title: 'Precautions', wrapAt: 90, cell: (row) => <PrecautionTags precautions={row.precautions} /> },
    { title: 'Primary Organism', wrapAt: 90, cell: (row) => row.primaryOrganism },
    { title: 'Symptoms', cell: (row) => <SymptomTags row={row} />, wrapAt: 130 },
    {
      title: 'Criteria',
      wrapAt: 200,
      hidden: !workplace.settings.rulesEngineEnabled,
      cell: (row) => <CriteriaTag row={row} />,
      detail: definitionsMet,
    },
    {
      title: 'Outcome',
      cell: (row) => row.outcome ?? NOT_RESOLVED,
      detail: (row) => [showDate(workplace, row.resolutionDate), row.outcomeSubType].filter(Boolean).join(', '),
    },
    { title: 'Status', cell: (row) => <StatusMark row={row} /> },
    { title: 'Facility', cell: (row) => row.facility, hidden: workplace.facilities.length < 2 },
    { title: 'Current Location', extra: true, cell: ({ person }) => person?.status === 'C' && person.location },
    { title: 'Onset Location', cell: (row) => row.location },
    { title: 'Result', cell: (row) => row.result },
    {
      title: 'Treatment',
      wrapAt: 150,
      cell: (row) =>
        row.prescriptions
          .map(({ medication, dosage, frequency }) => [medication, dosage, frequency].filter(Boolean).join(' '))
          .join(', '),
    },
    { title: 'Origin', cell: (row) => row.origin },
    { title: 'Updated By', extra: true, cell: (row) => row.updatedBy },
    { title: 'Updated', extra: true, cell: (row) => showInstant(workplace, row.updated, row.facilityId) },
    { title: 'Created By', extra: true, cell: (row) => row.createdBy },
    { title: 'Created', extra: true, cell: (row) => showInstant(workplace, row.created, row.facilityId) },
  ];
}
