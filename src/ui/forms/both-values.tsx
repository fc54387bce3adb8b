import type { ReactElement } from 'react';
import type { BothValues } from '../../domain/edits/clash';
import { Table } from '../tables/table';

interface Props {
  rows: BothValues[];
  /** Whose each side is. */
  mine?: string;
  theirs?: string;
}

export function BothValuesTable({ rows, mine = 'Mine', theirs = 'Theirs' }: Props): ReactElement | null {
  if (rows.length === 0) return null;
  return (
    <Table
      label="Both values"
      rows={rows.map((row, at) => ({ ...row, key: String(at) }))}
      rowKey={(row) => row.key}
      columns={[
        { title: 'Field', cell: (row) => row.label, wrapAt: 80 },
        { title: mine, cell: (row) => row.mine, wrapAt: 100 },
        { title: theirs, cell: (row) => row.theirs, wrapAt: 100 },
      ]}
    />
  );
}
