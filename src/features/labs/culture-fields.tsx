import { Group, Input, SegmentedControl, Select, Stack, Text } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { IconX } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { colonyUnitLabels } from '../../domain/labs/colony-count';
import { susceptibilityLabels, type LabFields } from '../../domain/labs/lab';
import { offered, textOf } from '../../domain/organization/pick-lists';
import { EntrySelect } from '../../ui/entry-select';
import { IconButton } from '../../ui/icon-button';
import { NumberField } from '../../ui/number-field';
import { labelOptions } from '../../ui/options';
import { FieldGrid } from '../../ui/text-fields';
import { useEntries } from '../lists';

export const CULTURE_FIELDS = ['colonyCount', 'colonyUnit', 'susceptibilities'] as const;
export type CultureValues = Pick<LabFields, (typeof CULTURE_FIELDS)[number]>;
export const blankCulture: CultureValues = {
  colonyCount: null,
  colonyUnit: 'cfu/mL',
  susceptibilities: [],
};

interface Props {
  values: CultureValues;
  inputProps: (field: (typeof CULTURE_FIELDS)[number]) => GetInputPropsReturnType;
}

export function CultureFields({ values: { susceptibilities }, inputProps }: Props): ReactElement {
  const medications = useEntries('medications');
  const { onChange: set, error } = inputProps('susceptibilities');
  return (
    <>
      <FieldGrid>
        <NumberField label="Colony count" {...inputProps('colonyCount')} />
        <Select
          label="Count unit"
          allowDeselect={false}
          data={labelOptions(colonyUnitLabels)}
          {...inputProps('colonyUnit')}
        />
      </FieldGrid>
      <Input.Wrapper label="Susceptibilities" labelElement="div" error={error}>
        <Stack gap={4}>
          {susceptibilities.map(({ medicationId, result }, at) => (
            <Group key={medicationId} gap={4}>
              <Text flex="1 1 140px">{textOf(medications, medicationId)}</Text>
              <SegmentedControl
                size="sm"
                aria-label={textOf(medications, medicationId)}
                data={labelOptions(susceptibilityLabels)}
                value={result}
                onChange={(picked) => set(susceptibilities.with(at, { medicationId, result: picked }))}
              />
              <IconButton
                icon={IconX}
                label={`Remove ${textOf(medications, medicationId)}`}
                onClick={() => set(susceptibilities.toSpliced(at, 1))}
              />
            </Group>
          ))}
          <EntrySelect
            key={susceptibilities.length}
            aria-label="Add a medication"
            placeholder="Add a medication"
            searchable
            value={null}
            entries={offered(medications).filter(
              ({ id }) => !susceptibilities.some((each) => each.medicationId === id),
            )}
            onChange={(medicationId) => medicationId && set([...susceptibilities, { medicationId, result: 'S' }])}
          />
        </Stack>
      </Input.Wrapper>
    </>
  );
}
