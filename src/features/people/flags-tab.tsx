import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { can } from '../../domain/core/rights';
import { undeleted } from '../../domain/people/about-person';
import { flagFacts } from '../../domain/people/describe-flag';
import { flagKindLabels, flagLabel, standingFlags, type Flag } from '../../domain/people/flags';
import type { PersonRow } from '../../domain/people/person-row';
import { personRights } from '../../domain/people/rights';
import { saveFlag } from '../../domain/people/save-flag';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { useDialog } from '../../ui/forms/drafts';
import { Part } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { RecordLine, RecordLines } from '../../ui/layout/record-lines';
import { saveAndTell } from '../../ui/notify';
import { EditAndDelete, NewButton } from '../../ui/tables/row-buttons';
import { Table } from '../../ui/tables/table';
import { showDate, useWorkplace } from '../../ui/workplace';
import { FlagBadge } from '../person-controls';
import { FlagDialog } from './flag-dialog';

function whatAndWhere(flag: Flag): string {
  return [(flag.organism ?? flag.woundType) && flagLabel(flag), flag.site, flag.reason].filter(Boolean).join(', ');
}

export function FlagsTab({ person }: { person: PersonRow }): ReactElement {
  const workplace = useWorkplace();
  const editing = useDialog<Partial<Flag>>(`flag ${person.id}`);
  const save = useCommand(saveFlag);
  const deletion = useConfirm();
  const askToDelete = (flag: Flag): void =>
    deletion.ask({
      title: `Delete the flag "${flagLabel(flag)}"?`,
      children:
        'Delete one that was entered by mistake. If it is cleared, out or healed, edit it and give its end date.',
      onConfirm: () => saveAndTell(save({ id: person.id, flagId: flag.id, active: false }), 'Flag deleted'),
    });
  const readOnly = !can(workplace.user, personRights.modify);
  const flags = undeleted(person.flags).toReversed();
  return (
    <Part
      title="Flags"
      actions={
        <NewButton variant="light" disabled={readOnly} onClick={() => editing.open({})}>
          New Flag
        </NewButton>
      }
    >
      <Table
        label="Flags"
        rows={flags}
        columns={[
          { title: 'Flag', wrapAt: 120, cell: (flag) => flagKindLabels[flag.kind], detail: whatAndWhere },
          { title: 'Start Date', cell: (flag) => showDate(workplace, flag.startDate) },
          { title: 'End Date', cell: (flag) => showDate(workplace, flag.endDate) || 'Standing' },
        ]}
        actions={(flag) => (
          <EditAndDelete
            what={flagLabel(flag)}
            disabled={readOnly}
            onEdit={() => editing.open(flag)}
            onDelete={() => askToDelete(flag)}
          />
        )}
        empty={
          <Empty title="No flags">
            Flag an organism that they carry, a device or a chronic wound, and it shows beside their name everywhere.
          </Empty>
        }
      />
      {editing.subject && <FlagDialog person={person} flag={editing.subject} dialog={editing} />}
      {deletion.dialog}
    </Part>
  );
}

export function FlagsPanel({ person }: { person: PersonRow }): ReactElement {
  const workplace = useWorkplace();
  const editing = useDialog<Flag>(`standing flag ${person.id}`);
  return (
    <>
      <RecordLines none="None">
        {standingFlags(person.flags).map((flag) => (
          <RecordLine
            key={flag.id}
            facts={flagFacts(flag, workplace.settings.dateFormat)}
            onOpen={() => editing.open(flag)}
          >
            <FlagBadge flag={flag} />
          </RecordLine>
        ))}
      </RecordLines>
      {editing.subject && <FlagDialog person={person} flag={editing.subject} dialog={editing} />}
    </>
  );
}
