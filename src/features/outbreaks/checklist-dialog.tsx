import { Button, Checkbox, Group, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { v7 } from 'uuid';
import { useCommand } from '../../device/hooks/use-command';
import { saveChecklist } from '../../domain/outbreaks/checklist';
import { describeRepeat } from '../../domain/outbreaks/daily-items';
import { outbreakTitle, type ChecklistItem } from '../../domain/outbreaks/outbreak';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { DateField } from '../../ui/fields/date-field';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { OnPaper, PrintButton } from '../../ui/layout/on-paper';
import { PrintedAt } from '../../ui/layout/printed-at';
import { showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { ItemList } from './item-list';
import { mayManage } from './may-manage';

const UNTICKED = { checked: false, checkedDate: null, checkedBy: null };

function Printed({ outbreak, items }: { outbreak: OutbreakRow; items: ChecklistItem[] }): ReactElement {
  const workplace = useWorkplace();
  return (
    <OnPaper>
      <Title order={1}>Outbreak Checklist</Title>
      <Text mb="md">
        {outbreakTitle(outbreak)}, {outbreak.facility}, declared on {showDate(workplace, outbreak.declaredDate)} ·{' '}
        <PrintedAt facilityId={outbreak.facilityId} />
      </Text>
      {items.map(({ id, text, checked, checkedDate, checkedBy }) => (
        <Group
          key={id}
          wrap="nowrap"
          align="baseline"
          py={6}
          style={{ breakInside: 'avoid', borderTop: '1px solid #ccc' }}
        >
          <Text w={40}>{checked ? '[ x ]' : '[    ]'}</Text>
          <Text flex={1}>{text}</Text>
          <Text size="sm">{[showDate(workplace, checkedDate), checkedBy].filter(Boolean).join(', ')}</Text>
        </Group>
      ))}
    </OnPaper>
  );
}

export function ChecklistDialog({ outbreak, dialog }: { outbreak: OutbreakRow; dialog: Dialog }): ReactElement {
  const [workplace, save] = [useWorkplace(), useCommand(saveChecklist)];
  const [rewording, { toggle }] = useDisclosure();
  const [readOnly, today] = [!mayManage(workplace, outbreak), todayAt(workplace, outbreak.facilityId)];
  const ticked = (checkedDate: string | null): Partial<ChecklistItem> =>
    checkedDate ? { checked: true, checkedDate } : UNTICKED;
  return (
    <FormDialog
      title="Outbreak Checklist"
      initialValues={{ checklist: outbreak.checklist, startedFrom: outbreak.checklist }}
      dialog={dialog}
      readOnly={readOnly}
      buttons={<PrintButton />}
      doing="updating the checklist"
      onSave={(values) => save({ ...values, id: outbreak.id }).then(() => 'Checklist saved')}
    >
      {({ values: { checklist }, errors, setFieldValue }) => {
        const change = (row: number, item: ChecklistItem): void =>
          setFieldValue('checklist', checklist.with(row, item));
        return (
          <>
            <Group justify="space-between">
              <Text c="dimmed">
                {checklist.filter(({ checked }) => checked).length} of {checklist.length} completed
              </Text>
              <Button variant="subtle" fz="sm" disabled={readOnly} aria-pressed={rewording} onClick={toggle}>
                {rewording ? 'Finish editing items' : 'Edit items'}
              </Button>
            </Group>
            <ItemList
              items={checklist}
              fixed={!rewording}
              blank={() => ({ id: v7(), text: '', ...UNTICKED })}
              onChange={(items) => setFieldValue('checklist', items)}
              show={(item, row) =>
                rewording ? undefined : (
                  <Group gap="xs" justify="space-between">
                    <Checkbox
                      flex="1 1 240px"
                      label={item.text}
                      description={[
                        item.checkedBy && `Completed by ${item.checkedBy}`,
                        describeRepeat(item, workplace.settings.dateFormat),
                      ]
                        .filter(Boolean)
                        .join('. ')}
                      checked={item.checked}
                      onChange={() => change(row, { ...item, ...ticked(item.checked ? null : today) })}
                    />
                    <div style={{ width: 184 }}>
                      <DateField
                        label={`Date of item ${row + 1}`}
                        hideLabel
                        max={today}
                        value={item.checkedDate}
                        error={errors[`checklist.${row}.checkedDate`]}
                        onChange={(date) => change(row, { ...item, ...ticked(date) })}
                      />
                    </div>
                  </Group>
                )
              }
            />
            <Printed outbreak={outbreak} items={checklist} />
          </>
        );
      }}
    </FormDialog>
  );
}
