import { Text } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { counted } from '../../domain/core/chart';
import type { QueryState } from '../../domain/core/query';
import {
  importKindLabels,
  undoImport,
  whoseKept,
  type ImportKindName,
  type Kept,
  type PastImport,
} from '../../domain/imports/import-calls';
import { useConfirm } from '../../ui/confirm-dialog';
import { Detail } from '../../ui/facts';
import { notifyNotSaved, notifySaved } from '../../ui/notify';
import { Offer } from '../../ui/offer';
import { Section } from '../../ui/page';
import { Loaded } from '../../ui/query-states';
import { RowButton } from '../../ui/row-buttons';
import { Table } from '../../ui/table';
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

  return (
    <Section title="Earlier imports">
      {state.left && state.left.kept > 0 && (
        <Offer>
          {counted(state.left.kept, 'record was', 'records were')} kept, because someone has changed or built on them
          since: {whoseKept(state.left)}.
        </Offer>
      )}
      <Loaded query={query} what="earlier imports">
        {(rows) =>
          rows.length === 0 ? (
            <Text c="dimmed">None yet. Each import is listed here, and can be undone.</Text>
          ) : (
            <Table
              label="Earlier imports"
              rows={rows}
              rowKey={({ id }) => id}
              columns={[
                {
                  title: 'File',
                  wrapAt: 140,
                  cell: (row) => (
                    <>
                      {row.fileName}
                      <Detail>{importKindLabels[row.kind as ImportKindName]}</Detail>
                    </>
                  ),
                },
                {
                  title: 'When',
                  cell: (row) => (
                    <>
                      {showInstant(workplace, row.created)}
                      <Detail>{row.createdBy}</Detail>
                    </>
                  ),
                },
                {
                  title: 'Result',
                  wrapAt: 140,
                  cell: (row) => <Result {...row} />,
                },
              ]}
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
          )
        }
      </Loaded>
      {confirm.dialog}
    </Section>
  );
}
