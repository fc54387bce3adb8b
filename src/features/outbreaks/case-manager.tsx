import { Button, Group, Modal, Stack } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { NOT_RESOLVED } from '../../domain/case-record/outcomes';
import type { CaseRow } from '../../domain/cases/case-row';
import { searchCases } from '../../domain/cases/search-cases';
import { linkCase, unlinkCase } from '../../domain/outbreaks/outbreak-commands';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { DAYS_BEFORE_DECLARED } from '../../domain/outbreaks/signals';
import { addDays, earlier } from '../../domain/time/calendar';
import { SearchField } from '../../ui/filters/filter-bar';
import { Detail } from '../../ui/layout/facts';
import { Empty } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import { LoadedTable, useScrolling } from '../../ui/tables/paged-table';
import { RowButton } from '../../ui/tables/row-buttons';
import { showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { PersonCell } from '../person-controls';
import { caseChoices, CaseFilterBar, caseFilterOf, type CaseChoices } from './case-filter-bar';

interface Props {
  outbreak: OutbreakRow;
  onClose: () => void;
  onEnterRecord: () => void;
}

export function CaseManager({ outbreak, onClose, onEnterRecord }: Props): ReactElement {
  const workplace = useWorkplace();
  const { id, facilityId, siteId, declaredDate, firstCaseDate, resolvedDate } = outbreak;
  const [link, unlink] = [useCommand(linkCase), useCommand(unlinkCase)];
  const [changes, setChanges] = useState<Partial<CaseChoices>>();
  const [name, setName] = useState('');
  const values = caseChoices.parse({ ...changes });
  // Kept as it was on opening, so that unlinking the first case does not take it off the list.
  const [from] = useState(earlier(addDays(declaredDate, -DAYS_BEFORE_DECLARED), firstCaseDate ?? declaredDate));
  const usualDates = { from, to: resolvedDate ?? todayAt(workplace, facilityId) };
  const filter = {
    ...caseFilterOf(values, usualDates, outbreak, workplace),
    facilityIds: [facilityId],
    withArrivals: true,
    infectionSites: [siteId],
    name,
  };
  const paging = useScrolling(filter);
  const cases = useQuery(searchCases, { ...filter, ...paging.asked });

  const toggle = ({ id: caseId, outbreakIds }: CaseRow): ReactElement =>
    outbreakIds.includes(id) ? (
      <RowButton
        onClick={() =>
          saveAndTell(unlink({ id, caseId }), 'Case unlinked', 'There was an error unlinking the infection case.')
        }
      >
        Unlink
      </RowButton>
    ) : (
      <RowButton variant="filled" onClick={() => saveAndTell(link({ id, caseId }), 'Case linked')}>
        Link
      </RowButton>
    );

  return (
    <Modal
      opened
      title="Manage Infection Cases"
      size="xl"
      fullScreen={useMediaQuery('(max-width: 36em)')}
      onClose={onClose}
    >
      <Stack gap="sm" pb="md">
        <CaseFilterBar
          outbreak={outbreak}
          oneFacility
          usualDates={usualDates}
          filters={{
            values,
            set: (more) => setChanges({ ...changes, ...more }),
            reset: changes && (() => setChanges(undefined)),
          }}
        >
          <SearchField label="Search by name, ID or room" value={name} onChange={setName} />
        </CaseFilterBar>
        <LoadedTable
          query={cases}
          what="infection cases"
          label="Cases to link"
          paging={paging}
          actions={toggle}
          empty={<Empty title={`No ${outbreak.typeValue} cases match`}>Widen the dates or filters.</Empty>}
          columns={[
            { title: 'Name', cell: (row) => <PersonCell person={row.person} /> },
            { title: 'Onset Date', cell: (row) => showDate(workplace, row.onsetDate) },
            { title: 'Onset Location', cell: (row) => (row.personType === 'Staff' ? 'Staff' : row.location) },
            {
              title: 'Status',
              cell: (row) => (
                <>
                  {row.confirmed ? 'Confirmed' : 'Suspected'}
                  <Detail>{row.outcome ?? NOT_RESOLVED}</Detail>
                  <Detail>{row.outbreakIds.some((other) => other !== id) && 'In another outbreak'}</Detail>
                </>
              ),
            },
          ]}
        />
      </Stack>
      <Group justify="flex-end" gap="xs" className="dialog-footer">
        <Button variant="default" onClick={onClose}>
          Close
        </Button>
        <Button onClick={onEnterRecord}>Close and Enter Outbreak Record</Button>
      </Group>
    </Modal>
  );
}
