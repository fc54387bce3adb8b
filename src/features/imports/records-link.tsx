import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { can, type Right } from '../../domain/core/permissions';
import type { ImportKindName, ImportPreview } from '../../domain/imports/import-calls';
import { searchWith } from '../../ui/filters/use-url-filters';
import { useWorkplace } from '../../ui/workplace';

const EVERYONE = { status: 'all', assigned: 'all' };

/** `filters` lifts each of the page's usual filters that would hide a record. */
const pages: Record<ImportKindName, { label: string; path: string; right: Right; filters?: object }> = {
  residents: { label: 'View residents', path: '/clients', right: 'person.read', filters: EVERYONE },
  staff: { label: 'View staff', path: '/staff', right: 'staff.read', filters: { status: 'all' } },
  cases: { label: 'View cases', path: '/surveillance', right: 'case.read', filters: { outcomes: [] } },
  labs: { label: 'View lab results', path: '/labresults', right: 'lab.read' },
  treatments: { label: 'View treatments', path: '/analysis/medication-usage', right: 'case.read' },
  immunizations: {
    label: 'View immunizations',
    path: '/analysis/immunization-rates',
    right: 'case.read',
    filters: { declined: null, status: [] },
  },
  observations: { label: 'View observations', path: '/hh', right: 'observation.read' },
  outbreaks: { label: 'View outbreaks', path: '/om', right: 'case.read' },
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
