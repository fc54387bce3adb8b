import { Button, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { checkResults, earlierResults, type EarlierResult } from '../../domain/lab-reports/earlier-results';
import { labResultList } from '../../domain/labs/lists';
import { describeResistance } from '../../domain/lists/resistance';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import { placesIn } from '../../ui/filters/location-choice';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { Detail } from '../../ui/layout/facts';
import { Section } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import type { Column } from '../../ui/tables/columns';
import { PagedTable, useShowMore } from '../../ui/tables/paged-table';
import { RowButtons } from '../../ui/tables/row-buttons';
import { showDate, useWorkplace } from '../../ui/workplace';
import { ResultTag, useLabActions } from '../labs';
import { useList } from '../lists';
import { PersonCell } from '../person-controls';

export function EarlierResults(): ReactElement | null {
  const [workplace, labResults, confirm] = [useWorkplace(), useList(labResultList), useConfirm()];
  const [labs, settle] = [useLabActions('earlier'), useCommand(checkResults)];
  const paging = useShowMore();
  const { facilityIds } = placesIn(useChosenPlace().place, workplace);
  const { data: page } = useQuery(earlierResults, { facilityIds, ...paging.asked });
  if (!page?.totalElements) return null;

  const open = (lab: EarlierResult): void => labs.open({ mode: 'edit', lab, person: lab.person });
  function mark(ids: string[], correct = false): void {
    saveAndTell(settle({ ids, correct }), correct ? 'Lab result corrected' : 'Marked as checked');
  }
  const plain = page.content.filter(({ reread }) => !reread).map(({ id }) => id);
  const markPage = (): void =>
    confirm.ask({
      title: `Mark ${plain.length} as checked?`,
      children: 'They leave this list, and stay as they are.',
      onConfirm: () => mark(plain),
    });

  const columns: Column<EarlierResult>[] = [
    { title: 'Name', cell: (row) => <PersonCell person={row.person} onOpen={() => open(row)} /> },
    {
      title: 'Result',
      wrapAt: 200,
      cell: ({ reread, ...lab }) => (
        <>
          <ResultTag lab={lab} /> {lab.organism}
          <Detail>
            {[
              showDate(workplace, lab.collectionDate),
              lab.labId,
              lab.origin === 'feed' ? 'from the feed' : 'from a file',
            ]
              .filter(Boolean)
              .join(' · ')}
          </Detail>
          {reread && (
            <Text fw={600} size="sm">
              Its words say:{' '}
              {[labResults.labelFor(reread.result), reread.organism, describeResistance(reread.resistance)]
                .filter(Boolean)
                .join(', ')}
            </Text>
          )}
        </>
      ),
    },
  ];
  const disabled = !labs.mayEdit;
  return (
    <Section
      title="Earlier results to check"
      note={String(page.totalElements)}
      collapsible
      actions={
        <Button variant="default" disabled={disabled || plain.length === 0} onClick={markPage}>
          Mark this page checked
        </Button>
      }
    >
      <Text c="dimmed">
        Wardlight 0.1.0 read these from a feed or a file, and could take a negative for a positive. Compare each with
        the lab’s report, and open it to correct it.
      </Text>
      <PagedTable
        label="Earlier results"
        page={page}
        paging={paging}
        columns={columns}
        onOpen={open}
        empty={<Text c="dimmed">All are checked.</Text>}
        actions={({ id, reread }) => (
          <RowButtons>
            {reread && (
              <Button disabled={disabled} onClick={() => mark([id], true)}>
                Change it
              </Button>
            )}
            <Button variant="default" disabled={disabled} onClick={() => mark([id])}>
              Checked
            </Button>
          </RowButtons>
        )}
      />
      {labs.dialogs}
      {confirm.dialog}
    </Section>
  );
}
