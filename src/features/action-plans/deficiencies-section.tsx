import { Badge, Select, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { addDeficiency, deleteDeficiency, updateDeficiency } from '../../domain/action-plans/deficiency-commands';
import {
  blankDeficiency,
  describeSeverity,
  LONGEST_FINDING,
  SEVERITIES,
  type Deficiency,
} from '../../domain/action-plans/plan';
import type { PlanRow } from '../../domain/action-plans/plan-queries';
import { DateField } from '../../ui/fields/date-field';
import { FieldGrid, NoteField, TextField } from '../../ui/fields/text-fields';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { changesIn, startEdit } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Detail } from '../../ui/layout/facts';
import { Section } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import { EditAndDelete, NewButton } from '../../ui/tables/row-buttons';
import { Table } from '../../ui/tables/table';
import { showDate, todayAt, useWorkplace } from '../../ui/workplace';

const FIELDS = [
  'deficiencyType',
  'description',
  'severityLevel',
  'scopeSeverity',
  'correction',
  'owner',
  'dueDate',
] as const;
const LETTERS = 'A B C D E F G H I J K L'.split(' ');

type Subject = Pick<Deficiency, (typeof FIELDS)[number]> & { id?: string };

interface DialogProps {
  planId: string;
  subject: Subject;
  readOnly: boolean;
  dialog: Dialog;
}

function DeficiencyDialog({ planId, subject, readOnly, dialog }: DialogProps): ReactElement {
  const [add, update] = [useCommand(addDeficiency), useCommand(updateDeficiency)];
  const { id } = subject;
  return (
    <FormDialog
      title={id ? 'Edit Deficiency' : 'Add Deficiency'}
      initialValues={startEdit(subject, FIELDS)}
      readOnly={readOnly}
      dialog={dialog}
      onSave={async (values) => {
        await (id ? update({ ...changesIn(values), planId, id }) : add({ ...values, planId }));
        return 'Deficiency saved';
      }}
    >
      {(form) => (
        <>
          <TextField
            label="Regulation Cited"
            withAsterisk
            placeholder="Such as F880"
            {...form.getInputProps('deficiencyType')}
          />
          <NoteField label="Description" limit={LONGEST_FINDING} maxRows={10} {...form.getInputProps('description')} />
          <FieldGrid>
            <Select
              label="Level of Severity"
              allowDeselect={false}
              data={SEVERITIES}
              {...form.getInputProps('severityLevel')}
            />
            <Select
              label="Scope and severity letter"
              placeholder="None"
              data={LETTERS}
              {...form.getInputProps('scopeSeverity')}
            />
            <TextField label="Owner" {...form.getInputProps('owner')} />
            <DateField label="Due Date" {...form.getInputProps('dueDate')} />
          </FieldGrid>
          <NoteField
            label="Correction"
            description="What you already mean to do. Generate puts it in the plan"
            limit={LONGEST_FINDING}
            {...form.getInputProps('correction')}
          />
        </>
      )}
    </FormDialog>
  );
}

export function DeficienciesSection({ plan, readOnly }: { plan: PlanRow; readOnly: boolean }): ReactElement {
  const [workplace, confirm, remove] = [useWorkplace(), useConfirm(), useCommand(deleteDeficiency)];
  const editing = useDialog<Subject>(`deficiency ${plan.id}`);
  const blank: Subject = { ...blankDeficiency, owner: plan.assignedTo };
  const isOverdue = ({ dueDate }: Deficiency): boolean =>
    plan.progress !== 'COMPLETED' && dueDate !== null && dueDate < todayAt(workplace, plan.facilityId);

  function askToDelete({ id, revision }: Deficiency): void {
    confirm.ask({
      title: 'Delete',
      children: `Are you sure you want to delete this deficiency?${plan.actionplantext && ' Its answer leaves the text, and is kept under Earlier texts.'}`,
      onConfirm: () => saveAndTell(remove({ planId: plan.id, id, seenRevision: revision }), 'Deficiency deleted'),
    });
  }

  return (
    <Section
      title="Deficiency Details"
      actions={
        <NewButton variant="default" disabled={readOnly} onClick={() => editing.open(blank)}>
          Add Deficiency
        </NewButton>
      }
    >
      <Table
        label="Deficiencies"
        rows={plan.deficiencies}
        onOpen={editing.open}
        actions={(row) => (
          <EditAndDelete
            what={row.deficiencyType}
            disabled={readOnly}
            onEdit={() => editing.open(row)}
            onDelete={() => askToDelete(row)}
          />
        )}
        columns={[
          {
            title: 'Regulation Cited',
            wrapAt: 90,
            cell: (row) => (
              <>
                <b>{row.deficiencyType}</b> {row.proposed && <Badge color="orange">To review</Badge>}
              </>
            ),
          },
          {
            title: 'Description',
            wrapAt: 170,
            cell: (row) => (
              <Text inherit lineClamp={3}>
                {row.description}
              </Text>
            ),
          },
          { title: 'Level of Severity', wrapAt: 90, cell: describeSeverity },
          {
            title: 'Owner, Due Date',
            wrapAt: 110,
            cell: (row) => (
              <>
                {row.owner}
                <Detail>{showDate(workplace, row.dueDate)}</Detail>
                {isOverdue(row) && <Badge color="red">Overdue</Badge>}
              </>
            ),
          },
        ]}
        empty={<Text c="dimmed">There are no deficiencies yet.</Text>}
      />
      {editing.subject && (
        <DeficiencyDialog planId={plan.id} subject={editing.subject} readOnly={readOnly} dialog={editing} />
      )}
      {confirm.dialog}
    </Section>
  );
}
