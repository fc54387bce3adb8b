import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ImportOffer } from '../../domain/core/define-area';
import { can } from '../../domain/core/rights';
import type { ImportPreview } from '../../domain/imports/import-calls';
import { searchWith } from '../../ui/filters/address-filters';
import { useWorkplace } from '../../ui/workplace';

export function RecordsLink({ kind, preview }: { kind: ImportOffer; preview: ImportPreview }): ReactElement | null {
  const { label, path, right, filters } = kind.page;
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
