import { Checkbox, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { settleToCheck, type ToCheck } from '../../domain/integration/records-to-check';
import { DateField } from '../../ui/fields/date-field';
import { NumberField } from '../../ui/fields/number-field';
import { FieldGrid } from '../../ui/fields/text-fields';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Facts } from '../../ui/layout/facts';

export const actionWords = {
  course: { label: 'Give the days', date: 'First day', done: 'Treatment saved' },
  dose: { label: 'Record as given', date: 'Date given', done: 'Immunization saved' },
  refusal: { label: 'Record as declined', date: 'Date declined', done: 'Immunization saved as declined' },
  admit: { label: 'Admit here', date: 'Admission date', done: 'Admitted' },
  discharge: { label: 'Discharge', date: 'Discharge date', done: 'Discharged' },
  remove: { label: 'Delete it here', date: undefined, done: 'Deleted' },
};

interface Props {
  item: ToCheck;
  action: keyof typeof actionWords;
  onClose: () => void;
}

export function SettleDialog({ item, action, onClose }: Props): ReactElement {
  const [settle, words] = [useServerAction(settleToCheck), actionWords[action]];
  return (
    <FormDialog
      title={`${item.name}: ${item.title}`}
      saveLabel={action === 'course' ? 'Save' : words.label}
      initialValues={{ startDate: null, endDate: null, daysOfTherapy: null, prophylactic: false, ...item.offered }}
      dialog={{ close: onClose }}
      onSave={(values) => settle({ ...values, id: item.id }).then(() => words.done)}
    >
      {(form) => (
        <>
          <Text>{item.reason}</Text>
          <Facts size="sm" facts={item.facts} />
          <FieldGrid>
            {words.date && <DateField label={words.date} required {...form.getInputProps('startDate')} />}
            {action === 'course' && (
              <DateField label="Last day" required={!form.values.prophylactic} {...form.getInputProps('endDate')} />
            )}
          </FieldGrid>
          {action === 'course' && (
            <>
              <NumberField
                label="Days of therapy"
                description="Only if some of those days had no dose"
                {...form.getInputProps('daysOfTherapy')}
              />
              <Checkbox label="Prophylactic" {...form.getInputProps('prophylactic', { type: 'checkbox' })} />
            </>
          )}
        </>
      )}
    </FormDialog>
  );
}
