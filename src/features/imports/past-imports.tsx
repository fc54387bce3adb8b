import { Text } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { catalogue } from '../../domain/catalogue';
import type { QueryState } from '../../domain/core/query';
import { undoImport, whoseKept, type Kept, type PastImport } from '../../domain/imports/import-calls';
import { counted } from '../../domain/reports/chart';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { Detail } from '../../ui/layout/facts';
import { Offer } from '../../ui/layout/offer';
import { Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { notifyNotSaved, notifySaved } from '../../ui/notify';
import type { Column } from '../../ui/tables/columns';
import { RowButton } from '../../ui/tables/row-buttons';
import { Table } from '../../ui/tables/table';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { describeCounts } from './findings';

function Result({ undone, partlyUndone, counts }: PastImport): ReactNode {
  if (undone) return 'Undone';
  if (!partlyUndone) return counts ? describeCounts(counts) : 'Not finished';
  return (
    <>
      Partly undone
      <Detail>Kept: {whoseKept(partlyUndone)}</Detail>
    </>
  );
}

export function PastImports({ query }: { query: QueryState<PastImport[]> }): ReactElement {
  const [workplace, confirm, undo] = [useWorkplace(), useConfirm(), useServerAction(undoImport, 600_000)];
  const [state, setState] = useState<{ busy?: string; left?: Kept }>({});

  async function takeBack(id: string): Promise<void> {
    setState({ busy: id });
    try {
      const { undone, ...left } = await undo({ id });
      notifySaved(`${counted(undone, 'record')} undone`);
      setState({ left });
    } catch (error) {
      notifyNotSaved(error, 'Not undone');
      setState({});
    }
  }

  const columns: Column<PastImport>[] = [
    {
      title: 'File',
      wrapAt: 140,
      cell: (row) => row.fileName,
      detail: (row) => catalogue.imports.get(row.kind)?.label,
    },
    { title: 'When', cell: (row) => showInstant(workplace, row.created), detail: (row) => row.createdBy },
    { title: 'Result', wrapAt: 140, cell: (row) => <Result {...row} /> },
  ];

  return (
    <Section title="Earlier imports">
      {state.left && state.left.kept > 0 && (
        <Offer>
          {counted(state.left.kept, 'record was', 'records were')} kept, because someone has changed or built on them
          since: {whoseKept(state.left)}.
        </Offer>
      )}
      <Loaded query={query} what="earlier imports">
        {(rows) => (
          <Table
            label="Earlier imports"
            rows={rows}
            columns={columns}
            empty={<Text c="dimmed">None yet. Each import is listed here, and can be undone.</Text>}
            actions={({ id, fileName, undone }) => (
              <RowButton
                disabled={Boolean(undone ?? state.busy)}
                onClick={() =>
                  confirm.ask({
                    title: 'Undo this import?',
                    children: `What ${fileName} added is removed, and what it changed is put back. Anything that people have worked on since is kept.`,
                    onConfirm: () => void takeBack(id),
                  })
                }
              >
                {state.busy === id ? 'Undoing...' : 'Undo'}
              </RowButton>
            )}
          />
        )}
      </Loaded>
      {confirm.dialog}
    </Section>
  );
}
