import { Badge, Group } from '@mantine/core';
import { IconArrowBackUp, IconCheck } from '@tabler/icons-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { pageOf } from '../../domain/core/paging';
import { can } from '../../domain/core/rights';
import type { CampaignRow } from '../../domain/immunizations/campaign';
import { immunizationRecord } from '../../domain/immunizations/immunization';
import { deleteImmunization, recordImmunization } from '../../domain/immunizations/immunization-commands';
import { lockOn } from '../../domain/people/locks';
import { personRights } from '../../domain/people/rights';
import { useDialog } from '../../ui/forms/drafts';
import { IconButton } from '../../ui/layout/icon-button';
import { notifyNotSaved } from '../../ui/notify';
import { CardLine, CardLines, CardNote } from '../../ui/tables/cards';
import { PagedTable, useScrolling } from '../../ui/tables/paged-table';
import { RowButton, RowButtons } from '../../ui/tables/row-buttons';
import { showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { PersonCell } from '../person-controls';
import { ImmunizationDialog, type ImmunizationSubject } from './immunization-dialog';
import type { ImmunizationValues } from './immunization-fields';

export const stateLabels = { due: 'Due', done: 'Done', declined: 'Declined' };
const stateColors = { due: 'yellow', done: 'green', declined: 'gray' };

const placeOf = ({ person }: CampaignRow): string =>
  [person.location, person.employeeType, person.onLeave && 'on leave'].filter(Boolean).join(', ');

interface Props {
  rows: CampaignRow[];
  /** What a tap on Given records. Until it names a vaccine, the tap opens the form instead. */
  dose: Partial<ImmunizationValues>;
  /** Only this season's doses can be given today. */
  current: boolean;
  onTicked: (personId: string) => void;
}

export function CampaignList({ rows, dose, current, onTicked }: Props): ReactElement {
  const workplace = useWorkplace();
  const { user, settings } = workplace;
  const record = useCommand(recordImmunization);
  const remove = useCommand(deleteImmunization);
  const mark = useRecordMark(immunizationRecord);
  const editing = useDialog<ImmunizationSubject>('campaign-immunization');
  const paging = useScrolling({});
  const [ticks, setTicks] = useState<string[]>([]);
  // A second tap can arrive before the row shows the first.
  const tapped = useRef(new Set<string>());

  useEffect(() => {
    for (const { person, doses } of rows) if (doses > 0) tapped.current.delete(person.id);
  }, [rows]);

  function give({ person, doses }: CampaignRow): void {
    onTicked(person.id);
    const complete = dose.vaccineType && (dose.location || !settings.immunizationLocationRequired);
    if (!complete || doses > 0) return editing.open({ person, immunization: dose });
    if (tapped.current.has(person.id)) return;
    tapped.current.add(person.id);
    record({
      ...dose,
      description: dose.description,
      personId: person.id,
      date: todayAt(workplace, person.facilityId),
      declined: false,
    }).then(
      ({ id }) => setTicks((ids) => [...ids, id]),
      (error: unknown) => {
        tapped.current.delete(person.id);
        notifyNotSaved(error);
      },
    );
  }

  function actions(row: CampaignRow): ReactElement {
    const { person, state, latest } = row;
    const disabled = !can(user, personRights.modify) || Boolean(lockOn('immunizations', person.personType, settings));
    const decline = (): void => {
      onTicked(person.id);
      editing.open({ person, immunization: { description: dose.description, declined: true } });
    };
    return (
      <RowButtons>
        {latest && ticks.includes(latest.id) && (
          <IconButton
            icon={IconArrowBackUp}
            label="Undo"
            onClick={() =>
              void remove({ id: latest.id, seenRevision: latest.revision }).then(
                () => tapped.current.delete(person.id),
                notifyNotSaved,
              )
            }
          />
        )}
        {state === 'due' && (
          <RowButton disabled={disabled} onClick={decline}>
            Declined
          </RowButton>
        )}
        {state === 'done' ? (
          <RowButton variant="subtle" disabled={disabled} onClick={() => give(row)}>
            Add dose
          </RowButton>
        ) : (
          <RowButton
            variant="filled"
            leftSection={<IconCheck size={16} />}
            disabled={disabled}
            onClick={() => give(row)}
          >
            Given
          </RowButton>
        )}
      </RowButtons>
    );
  }

  const status = ({ state, doses, latest }: CampaignRow): ReactElement => (
    <Group gap={4}>
      <Badge color={stateColors[state]}>{stateLabels[state]}</Badge>
      {doses > 1 && <Badge color="orange">{doses} doses</Badge>}
      {latest && mark({ id: latest.id })}
    </Group>
  );
  const latestInWords = ({ latest }: CampaignRow): string =>
    [showDate(workplace, latest?.date), latest?.declinedReason].filter(Boolean).join(', ');

  return (
    <>
      <PagedTable<CampaignRow & { id: string }>
        label="Campaign"
        page={pageOf(rows, paging.asked, (row) => ({ ...row, id: row.person.id }))}
        paging={paging}
        actions={current ? actions : undefined}
        columns={[
          { title: 'Name', cell: (row) => <PersonCell person={row.person} /> },
          { title: 'Location', wrapAt: 80, cell: placeOf },
          { title: 'Status', wrapAt: 110, cell: status, detail: latestInWords },
        ]}
        cardIsWhole
        card={(row) => (
          <CardLines>
            <CardLine>
              {placeOf(row)}
              {status(row)}
            </CardLine>
            <CardNote of={[latestInWords(row)]} />
          </CardLines>
        )}
      />
      {editing.subject && <ImmunizationDialog {...editing.subject} dialog={editing} />}
    </>
  );
}
