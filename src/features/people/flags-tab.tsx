import { Badge } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { can } from '../../domain/core/rights';
import { undeleted } from '../../domain/people/about-person';
import { flagKindLabels, flagLabel, standingFlags, type Flag } from '../../domain/people/flags';
import type { PersonRow } from '../../domain/people/person-row';
import { personRights } from '../../domain/people/rights';
import { saveFlag } from '../../domain/people/save-flag';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { DateField } from '../../ui/fields/date-field';
import { labelOptions } from '../../ui/fields/options';
import { FieldGrid } from '../../ui/fields/text-fields';
import { useDeletion } from '../../ui/forms/confirm-dialog';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { changesIn, startEdit } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Part } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { RecordLine, RecordLines } from '../../ui/layout/record-lines';
import { EditAndDelete, NewButton } from '../../ui/tables/row-buttons';
import { Table } from '../../ui/tables/table';
import { showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { ListSelect } from '../lists';

function FlagDialog({
  person,
  flag,
  dialog,
}: {
  person: PersonRow;
  flag: Partial<Flag>;
  dialog: Dialog;
}): ReactElement {
  const workplace = useWorkplace();
  const today = todayAt(workplace, person.facilityId);
  const save = useCommand(saveFlag);
  const start = { kind: null, organism: null, startDate: today, endDate: null, ...flag };
  return (
    <FormDialog
      title={flag.id ? 'Edit Flag' : 'New Flag'}
      initialValues={startEdit(start, ['kind', 'organism', 'startDate', 'endDate'])}
      dialog={dialog}
      readOnly={!can(workplace.user, personRights.modify)}
      onSave={async (values) => {
        await save({
          ...(flag.id ? changesIn(values) : { ...values, from: undefined }),
          id: person.id,
          flagId: flag.id,
        });
        return 'Flag saved';
      }}
    >
      {(form) => (
        <>
          <ChoiceButtons
            label="Flag"
            required
            options={labelOptions(flagKindLabels)}
            chosen={[form.values.kind]}
            error={form.errors.kind}
            onTap={(kind) => form.setValues({ kind, organism: null })}
          />
          {form.values.kind === 'organism' && (
            <ListSelect label="Organism" list="organisms" withAsterisk {...form.getInputProps('organism')} />
          )}
          <FieldGrid>
            <DateField label="Start date" required max={today} {...form.getInputProps('startDate')} />
            <DateField
              label="End date"
              description="When it was cleared or taken out"
              max={today}
              {...form.getInputProps('endDate')}
            />
          </FieldGrid>
        </>
      )}
    </FormDialog>
  );
}

export function FlagsTab({ person }: { person: PersonRow }): ReactElement {
  const workplace = useWorkplace();
  const editing = useDialog<Partial<Flag>>(`flag ${person.id}`);
  const save = useCommand(saveFlag);
  const deletion = useDeletion(({ id: flagId }) => save({ id: person.id, flagId, active: false }), 'Flag deleted');
  const readOnly = !can(workplace.user, personRights.modify);
  const flags = undeleted(person.flags).toReversed();
  return (
    <Part
      title="Standing Flags"
      actions={
        <NewButton variant="light" disabled={readOnly} onClick={() => editing.open({})}>
          New Flag
        </NewButton>
      }
    >
      <Table
        label="Standing flags"
        rows={flags}
        columns={[
          { title: 'Flag', wrapAt: 120, cell: (flag) => flagKindLabels[flag.kind], detail: (flag) => flag.organism },
          { title: 'Start Date', cell: (flag) => showDate(workplace, flag.startDate) },
          { title: 'End Date', cell: (flag) => showDate(workplace, flag.endDate) || 'Standing' },
        ]}
        actions={(flag) => (
          <EditAndDelete
            what={flagLabel(flag)}
            disabled={readOnly}
            onEdit={() => editing.open(flag)}
            onDelete={() => deletion.ask(flag)}
          />
        )}
        empty={
          <Empty title="No flags">
            Flag a resistant organism or an indwelling catheter, and it shows beside their name everywhere.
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
            facts={[flagKindLabels[flag.kind], `Since ${showDate(workplace, flag.startDate)}`]}
            onOpen={() => editing.open(flag)}
          >
            <Badge color="grape">{flagLabel(flag)}</Badge>
          </RecordLine>
        ))}
      </RecordLines>
      {editing.subject && <FlagDialog person={person} flag={editing.subject} dialog={editing} />}
    </>
  );
}
