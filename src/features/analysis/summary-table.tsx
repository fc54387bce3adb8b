import { Text, UnstyledButton } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Picked } from '../../domain/analysis/charts';
import { showFraction, showInterval, showValue } from '../../domain/analysis/summary-tables';
import type { Summary, SummaryLine } from '../../domain/analysis/tabulate';
import { Detail } from '../../ui/layout/facts';
import { Table } from '../../ui/tables/table';

interface Props {
  summary: Summary;
  groupLabel: string;
  onPick?: (picked: Picked) => void;
}

export function SummaryTable({ summary, groupLabel, onPick }: Props): ReactElement {
  const { columns, groups, totals, apart, per } = summary;

  function figure(line: SummaryLine, at?: number): ReactElement {
    const [cell = line.total, column] = at === undefined ? [] : [line.cells[at], columns[at]];
    const isRate = per !== null && !apart.includes(line);
    const content = (
      <>
        <Text
          span
          size="sm"
          fw={isRate || !column || line === totals ? 600 : undefined}
          c={cell.value ? undefined : 'dimmed'}
        >
          {showValue(cell, isRate)}
        </Text>
        {isRate && <Detail>{showFraction(cell)}</Detail>}
        {isRate && <Detail>{showInterval(cell)}</Detail>}
      </>
    );
    return onPick && cell.count > 0 ? (
      <UnstyledButton
        ta="right"
        miw={32}
        mih={24}
        title={`List ${line.label}, ${column?.label ?? 'all'}`}
        onClick={() => onPick({ group: line === totals ? undefined : line.key, column: column?.key })}
      >
        {content}
      </UnstyledButton>
    ) : (
      content
    );
  }

  // One period would only repeat the total.
  const shown = columns.length > 1 || groupLabel === 'Symptom' ? columns : [];
  return (
    <Table
      label="Summary"
      rows={[...groups, ...apart]}
      rowKey={({ key }) => key}
      columns={[
        { title: groupLabel, wrapAt: 130, cell: ({ label }) => label, total: 'Total' },
        ...shown.map(({ label }, at) => ({
          title: label,
          numeric: true,
          cell: (line: SummaryLine) => figure(line, at),
          total: figure(totals, at),
        })),
        { title: 'Total', numeric: true, cell: (line) => figure(line), total: figure(totals) },
      ]}
    />
  );
}
