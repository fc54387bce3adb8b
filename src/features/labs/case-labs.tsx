import { Badge } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import type { CaseRow } from '../../domain/cases/case-row';
import { updateCase } from '../../domain/cases/update-case';
import { compareText } from '../../domain/core/store';
import { describeCount } from '../../domain/labs/colony-count';
import { labRecord, mayBePrimary, type Lab } from '../../domain/labs/lab';
import { updateLab } from '../../domain/labs/lab-commands';
import { listLabs } from '../../domain/labs/list-labs';
import { labResultList } from '../../domain/labs/lists';
import { describeResistance } from '../../domain/lists/resistance';
import { DateRangeFilter, datesIn, type DateChoice } from '../../ui/filters/date-range-filter';
import { CompactSection } from '../../ui/layout/compact-section';
import { Hint } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import { CardLine, CardLines, CardNote, Cards } from '../../ui/tables/cards';
import type { Entries } from '../../ui/tables/columns';
import { LoadedTable, useShowMore } from '../../ui/tables/paged-table';
import { NewButton, RowButton } from '../../ui/tables/row-buttons';
import { showDate, useWorkplace } from '../../ui/workplace';
import { useList } from '../lists';
import { useRecordMark } from '../notices';
import { useIsLinked } from '../person-controls';
import { LabNote } from './lab-note';
import { ResultTag, useLabActions } from './use-lab-actions';

interface Props {
  infection: CaseRow;
  readOnly: boolean;
}

interface LabList {
  entries: Pick<Entries<Lab>, 'columns' | 'card' | 'actions' | 'menu' | 'onOpen'>;
  addButton: ReactNode;
  dialogs: ReactNode;
}

const growthOf = (lab: Lab): string =>
  [describeResistance(lab.resistance), describeCount(lab)].filter(Boolean).join(', ');

function useLabList({ infection, readOnly }: Props, inHistory: boolean): LabList {
  const [workplace, labResults] = [useWorkplace(), useList(labResultList)];
  const { id: caseId, person, primaryLabId } = infection;
  const labs = useLabActions(inHistory ? `history ${caseId}` : caseId);
  const [update, changeCase, mark] = [useCommand(updateLab), useCommand(updateCase), useRecordMark(labRecord)];
  const isLinked = useIsLinked(infection.personId);
  const [noted, setNoted] = useState<Lab>();
  const disabled = readOnly || !labs.mayEdit;
  const open = (lab: Lab): void => labs.open({ mode: 'edit', lab, person });
  const link = (lab: Lab, to: string | null): void =>
    saveAndTell(
      update({ id: lab.id, caseId: to, from: { caseId: lab.caseId } }),
      to ? 'Lab result linked' : 'Lab result unlinked',
    );
  const makePrimary = (lab: Lab): void =>
    saveAndTell(changeCase({ id: caseId, primaryLabId: lab.id, from: { primaryLabId } }), 'Primary organism changed');

  function actions(lab: Lab): ReactNode {
    if (inHistory)
      return (
        <RowButton disabled={disabled || isLinked(lab)} onClick={() => link(lab, caseId)}>
          {isLinked(lab) ? 'Linked' : 'Link'}
        </RowButton>
      );
    return (
      lab.id !== primaryLabId &&
      mayBePrimary(lab, labResults) && (
        <RowButton disabled={readOnly} onClick={() => makePrimary(lab)}>
          Make primary
        </RowButton>
      )
    );
  }

  return {
    entries: {
      onOpen: open,
      columns: [
        {
          title: 'Result',
          wrapAt: 130,
          mark,
          cell: (lab) => (
            <>
              <ResultTag lab={lab} /> {lab.organism}
            </>
          ),
          detail: growthOf,
        },
        { title: 'Test', wrapAt: 110, cell: (lab) => lab.source, detail: (lab) => lab.procedure },
        { title: 'Collection Date', cell: (lab) => showDate(workplace, lab.collectionDate) },
        { title: 'Culture Date', cell: (lab) => showDate(workplace, lab.cultureDate) },
        { title: 'Lab ID', cell: (lab) => lab.labId },
      ],
      card: (lab) => (
        <CardLines>
          <CardNote of={[lab.procedure, lab.source, showDate(workplace, lab.collectionDate)]} />
          {!lab.organism && <CardNote of={[lab.notes]} />}
          <CardLine>{lab.id === primaryLabId && <Badge>Primary Organism</Badge>}</CardLine>
        </CardLines>
      ),
      actions,
      menu: (lab) => ({
        label: `Actions for the ${lab.result} result of ${showDate(workplace, lab.collectionDate)}`,
        actions: [
          { label: disabled ? 'View' : 'Edit', onClick: () => open(lab) },
          { label: 'Add organism', disabled, onClick: () => labs.open({ mode: 'addOrganism', lab, person }) },
          ...(lab.caseId === caseId ? [{ label: 'Unlink', disabled, onClick: () => link(lab, null) }] : []),
          { label: 'Generate note', onClick: () => setNoted(lab) },
          { label: 'Delete', disabled, onClick: () => labs.remove(lab) },
        ],
      }),
    },
    addButton: (
      <NewButton
        variant="light"
        disabled={disabled || !person}
        onClick={() => labs.open({ mode: 'new', person, caseId })}
      >
        New Lab Result
      </NewButton>
    ),
    dialogs: (
      <>
        {labs.dialogs}
        {noted && <LabNote opened={noted} infection={infection} onClose={() => setNoted(undefined)} />}
      </>
    ),
  };
}

export function CaseLabs(props: Props): ReactElement {
  const { entries, addButton, dialogs } = useLabList(props, false);
  const labs = props.infection.labRecords.toSorted((a, b) => compareText(b.date, a.date) || compareText(b.id, a.id));
  return (
    <>
      <CompactSection title="Lab Results" empty={labs.length === 0 && 'None linked'} actions={addButton}>
        {labs.length > 0 && <Cards {...entries} label="Linked labs" rows={labs} rowKey={(lab) => lab.id} />}
      </CompactSection>
      {dialogs}
    </>
  );
}

export function LabHistory(props: Props): ReactElement {
  const { personId, facilityId } = props.infection;
  const { entries, dialogs } = useLabList(props, true);
  const [dates, setDates] = useState<DateChoice>('Last 30 Days');
  const { from: start, to: end } = datesIn(dates, useWorkplace(), facilityId);
  const paging = useShowMore({ dates });
  return (
    <>
      <div>
        <DateRangeFilter label="Culture date" value={dates} facilityId={facilityId} onChange={setDates} />
      </div>
      <LoadedTable<Lab>
        {...entries}
        query={useQuery(listLabs, { personId, start, end, sort: 'cultureDate', ...paging.asked })}
        what="lab results"
        label="Lab history"
        paging={paging}
        empty={<Hint>No lab results in these dates.</Hint>}
      />
      {dialogs}
    </>
  );
}
