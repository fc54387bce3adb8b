import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { pageOf } from '../../domain/core/paging';
import type { ImportPreview, RowChanges } from '../../domain/imports/import-calls';
import { showCount } from '../../domain/text/count';
import { Section } from '../../ui/layout/page';
import { PagedTable, useShowMore } from '../../ui/tables/paged-table';
import { inPlainWords, labelOf } from './plain-words';

function Change({ field, before, after }: RowChanges['fields'][number]): ReactElement {
  const show = (value: string): string => inPlainWords(field, value) || '(blank)';
  return (
    <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
      {labelOf(field)}: {show(before)} → <b>{show(after)}</b>
    </Text>
  );
}

export function Changes({ preview: { changes = [], counts } }: { preview: ImportPreview }): ReactElement | null {
  const paging = useShowMore({ count: changes.length });
  if (!counts || changes.length === 0) return null;
  return (
    <Section
      title="Changes"
      note={changes.length < counts.updated ? `The first ${changes.length} of ${showCount(counts.updated)}` : undefined}
    >
      <PagedTable
        label="Changes"
        page={pageOf(changes, paging.asked, (row) => ({ ...row, id: String(row.line) }))}
        paging={paging}
        columns={[
          { title: 'Line', cell: (row) => row.line },
          { title: 'Record', wrapAt: 140, cell: (row) => row.subject },
          {
            title: 'Old → new',
            wrapAt: 320,
            cell: (row) => row.fields.map((change) => <Change key={change.field} {...change} />),
          },
        ]}
      />
    </Section>
  );
}
