import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { takeBackAcknowledgement } from '../../domain/acknowledgements/acknowledge';
import { acknowledgementRecord, describeActions } from '../../domain/acknowledgements/acknowledgement';
import { listAcknowledgements } from '../../domain/acknowledgements/list-acknowledgements';
import { labRights } from '../../domain/labs/rights';
import type { placesIn } from '../../ui/filters/location-choice';
import { Empty } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import { LoadedTable, useScrolling } from '../../ui/tables/paged-table';
import { mayAt, showInstant, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { PersonCell } from '../person-controls';

interface Props {
  place: ReturnType<typeof placesIn>;
  onOpenPerson: (personId: string) => void;
}

export function AcknowledgedList({ place, onOpenPerson }: Props): ReactElement {
  const [workplace, paging] = [useWorkplace(), useScrolling(place)];
  const query = useQuery(listAcknowledgements, { ...place, ...paging.asked });
  const [takeBack, mark] = [useCommand(takeBackAcknowledgement), useRecordMark(acknowledgementRecord)];
  return (
    <LoadedTable
      label="Acknowledged"
      what="acknowledgements"
      query={query}
      paging={paging}
      columns={[
        {
          title: 'Name',
          cell: (row) => (
            <PersonCell person={row.person} onOpen={() => onOpenPerson(row.personId)}>
              {mark(row)}
            </PersonCell>
          ),
        },
        { title: 'Result', wrapAt: 220, cell: (row) => row.finding, detail: describeActions },
        {
          title: 'By',
          wrapAt: 140,
          cell: (row) => row.by,
          detail: (row) => showInstant(workplace, row.created, row.facilityId),
        },
      ]}
      actions={({ id, person, facilityId }) =>
        mayAt(workplace, labRights.modify, person?.facilityId ?? facilityId) && (
          <Button variant="subtle" fz="sm" px="xs" onClick={() => saveAndTell(takeBack({ id }), 'Back in the inbox')}>
            Put back
          </Button>
        )
      }
      empty={<Empty title="Nothing has been acknowledged lately">Earlier ones are on each person’s timeline.</Empty>}
    />
  );
}
