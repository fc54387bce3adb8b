import { Badge, Button, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { groupBy } from '../../domain/core/group-by';
import { pageOf } from '../../domain/core/paging';
import {
  getRejected,
  MOST_REMARKS_SHOWN,
  type ImportCounts,
  type ImportPreview,
} from '../../domain/imports/import-calls';
import { fileName } from '../../domain/reports/file-name';
import { showCount } from '../../domain/text/count';
import { labelOptions } from '../../ui/fields/options';
import { download } from '../../ui/files/download';
import { Section } from '../../ui/layout/page';
import { notifyNotSaved } from '../../ui/notify';
import { PagedTable, useShowMore } from '../../ui/tables/paged-table';
import { Table } from '../../ui/tables/table';
import { showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { Changes } from './changes';
import { inPlainWords, labelOf } from './plain-words';

const outcomeWords = {
  created: 'new',
  updated: 'changed',
  unchanged: 'here already',
  held: 'to answer',
  rejected: 'rejected',
  skipped: 'left out',
};

const badgeColors: Partial<typeof outcomeWords> = { rejected: 'red', held: 'yellow' };

export function describeCounts({ held = 0, ...all }: ImportCounts): string {
  const counts = { ...all, held, rejected: all.rejected - held };
  return (
    labelOptions(outcomeWords)
      .flatMap(({ value, label }) => (counts[value] > 0 ? `${showCount(counts[value])} ${label}` : []))
      .join(', ') || 'No rows'
  );
}

function Remarks({
  title,
  remarks,
  actions,
}: {
  title: string;
  remarks: ImportPreview['notes'];
  actions?: ReactNode;
}): ReactElement | null {
  const alike = [...groupBy(remarks, ({ field, message }) => `${field} ${message}`)].map(([id, each]) => ({
    ...each[0],
    id,
    lines:
      each
        .slice(0, 5)
        .map(({ line }) => line)
        .join(', ') + (each.length > 5 ? ' and more' : ''),
  }));
  const paging = useShowMore({ count: alike.length });
  if (remarks.length === 0) return null;
  return (
    <Section
      title={title}
      note={remarks.length === MOST_REMARKS_SHOWN ? `The first ${MOST_REMARKS_SHOWN}` : undefined}
      actions={actions}
    >
      <PagedTable
        label={title}
        page={pageOf(alike, paging.asked, (row) => row)}
        paging={paging}
        columns={[
          { title: 'Lines', wrapAt: 100, cell: (row) => row.lines },
          { title: 'Field', cell: (row) => row.field && labelOf(row.field) },
          { title: 'Why', wrapAt: 240, cell: (row) => row.message },
        ]}
      />
    </Section>
  );
}

interface Props {
  preview: ImportPreview;
  jobId: string | undefined;
  /** The rows that wait for an answer are shown as questions, and need not be listed again. */
  isAsking: boolean;
}

export function Findings({ preview, jobId, isAsking }: Props): ReactElement {
  const held = new Set(preview.questions?.flatMap(({ line, answer }) => (answer ? [] : line)));
  const workplace = useWorkplace();
  const rejected = useServerAction(getRejected, 120_000);
  const rows = preview.sample.map((row, at) => {
    const { line = 0, outcome } = preview.outcomes[at] ?? {};
    return { line, outcome: held.has(line) ? ('held' as const) : outcome, at, values: new Map(row) };
  });
  const fields = [...new Set(preview.sample.flat().map(([field]) => field))].filter(
    (field) => !/^(fac|unit|bed)Id$/.test(field),
  );
  const save = (): void =>
    void rejected({ jobId }).then(
      ({ csv }) =>
        download(
          new Blob([csv], { type: 'text/csv' }),
          fileName(['Rejected rows', showDate(workplace, todayAt(workplace))], 'csv'),
        ),
      (error: unknown) => notifyNotSaved(error, 'Not downloaded'),
    );
  return (
    <>
      <Remarks
        title="Problems"
        remarks={preview.problems.filter(({ line = 0 }) => !isAsking || !held.has(line))}
        actions={
          <Button variant="default" disabled={!jobId} onClick={save}>
            Download rejected rows
          </Button>
        }
      />
      <Changes preview={preview} />
      <Remarks title="Notes" remarks={preview.notes} />
      {rows.length > 0 && (
        <Section title="The first rows, as read">
          <Table<(typeof rows)[number]>
            label="First rows"
            rows={rows}
            rowKey={({ at }) => String(at)}
            columns={[
              {
                title: 'Line',
                cell: ({ line, outcome }) => (
                  <>
                    {line} {outcome && <Badge color={badgeColors[outcome] ?? 'gray'}>{outcomeWords[outcome]}</Badge>}
                  </>
                ),
              },
              ...fields.map((field) => ({
                title: labelOf(field),
                cell: ({ values }: (typeof rows)[number]) => inPlainWords(field, values.get(field) ?? ''),
              })),
            ]}
          />
          {preview.ignoredColumns.length > 0 && (
            <Text size="sm" c="dimmed" mt="xs">
              Columns that are not read: {preview.ignoredColumns.join(', ')}
            </Text>
          )}
        </Section>
      )}
    </>
  );
}
