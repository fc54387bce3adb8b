import { Group, SimpleGrid, Text } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { defaultQuota, quotaProgress, setQuota } from '../../domain/hand-hygiene/quotas';
import { observationRights } from '../../domain/hand-hygiene/rights';
import type { Unit } from '../../domain/places/places';
import { NumberField } from '../../ui/fields/number-field';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { changesIn, startEdit } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { IconButton } from '../../ui/layout/icon-button';
import { Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { QuotaBar } from '../../ui/layout/quota-bar';
import { memoByValue } from '../../ui/memo-by-value';
import { useWorkplace } from '../../ui/workplace';

function QuotaDialog({ unit, dialog }: { unit: Unit; dialog: Dialog }): ReactElement {
  const save = useCommand(setQuota);
  return (
    <FormDialog
      title={`Monthly quota: ${unit.displayText}`}
      initialValues={startEdit({ monthlyQuota: unit.monthlyQuota ?? null }, ['monthlyQuota'])}
      dialog={dialog}
      onSave={(values) => save({ ...values, ...changesIn(values), id: unit.id }).then(() => 'Quota saved')}
    >
      {(form) => (
        <NumberField
          label="Observations a month"
          data-autofocus
          placeholder={String(defaultQuota(unit))}
          description="Left empty, it is two for each bed, and at least 50"
          {...form.getInputProps('monthlyQuota')}
        />
      )}
    </FormDialog>
  );
}

export const QuotaSection = memoByValue(function QuotaSection({
  places: filter,
}: {
  places: { facilityIds: number[]; unitIds: number[] };
}): ReactElement {
  const { user, places, units } = useWorkplace();
  const [quotas, editing] = [useQuery(quotaProgress, filter), useDialog<number>('quota')];
  const unit = units.find(({ id }) => id === editing.subject);
  return (
    <Section title="Monthly quotas" collapsible>
      <Loaded query={quotas} what="quotas">
        {(rows) => (
          <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }} spacing="xl" verticalSpacing="sm">
            {rows.map((row) => (
              <Group key={row.unitId} gap={4} wrap="nowrap">
                <div style={{ flex: 1 }}>
                  <Text fw={600} size="sm">
                    {places.distinctUnitName(row.unitId)}
                  </Text>
                  <QuotaBar progress={row} />
                </div>
                {can(user, observationRights.setQuota) && (
                  <IconButton
                    icon={IconPencil}
                    label={`Edit the quota of ${row.unitName}`}
                    onClick={() => editing.open(row.unitId)}
                  />
                )}
              </Group>
            ))}
          </SimpleGrid>
        )}
      </Loaded>
      {unit && <QuotaDialog unit={unit} dialog={editing} />}
    </Section>
  );
});
