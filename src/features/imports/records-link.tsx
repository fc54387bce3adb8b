import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { caseRights } from '../../domain/case-record/rights';
import { can, type Right } from '../../domain/core/rights';
import { observationRights } from '../../domain/hand-hygiene/rights';
import type { ImportKindName, ImportPreview } from '../../domain/imports/import-calls';
import { labRights } from '../../domain/labs/rights';
import { personRights, staffRights } from '../../domain/people/rights';
import { searchWith } from '../../ui/filters/use-url-filters';
import { useWorkplace } from '../../ui/workplace';

const EVERYONE = { status: 'all', assigned: 'all' };

/** `filters` lifts each of the page's usual filters that would hide a record. */
const pages: Record<ImportKindName, { label: string; path: string; right: Right; filters?: object }> = {
  residents: { label: 'View residents', path: '/clients', right: personRights.read, filters: EVERYONE },
  staff: { label: 'View staff', path: '/staff', right: staffRights.read, filters: { status: 'all' } },
  cases: { label: 'View cases', path: '/surveillance', right: caseRights.read, filters: { outcomes: [] } },
  labs: { label: 'View lab results', path: '/labresults', right: labRights.read },
  treatments: { label: 'View treatments', path: '/analysis/medication-usage', right: caseRights.read },
  immunizations: {
    label: 'View immunizations',
    path: '/analysis/immunization-rates',
    right: caseRights.read,
    filters: { declined: null, status: [] },
  },
  observations: { label: 'View observations', path: '/hh', right: observationRights.read },
  outbreaks: { label: 'View outbreaks', path: '/om', right: caseRights.read },
};

export function RecordsLink({ kind, preview }: { kind: ImportKindName; preview: ImportPreview }): ReactElement | null {
  const { label, path, right, filters } = pages[kind];
  if (!can(useWorkplace().user, right)) return null;
  return (
    <Button
      component={Link}
      variant="default"
      to={path + searchWith({ ...filters, dates: preview.dates ?? undefined })}
    >
      {label}
    </Button>
  );
}
