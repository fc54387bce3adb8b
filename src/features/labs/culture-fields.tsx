import { Group, Input, SegmentedControl, SimpleGrid, Stack, Text } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { IconX } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { colonyUnitLabels, comparatorLabels, NO_COUNT } from '../../domain/labs/colony-count';
import { susceptibilityLabels, type LabFields } from '../../domain/labs/lab';
import { resistanceLabels, type Resistance } from '../../domain/lists/resistance';
import { offered, textOf } from '../../domain/lists/pick-lists';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { EntrySelect, LabelSelect } from '../../ui/fields/entry-select';
import { NumberField } from '../../ui/fields/number-field';
import { labelOptions, toggled } from '../../ui/fields/options';
import { IconButton } from '../../ui/layout/icon-button';
import { useEntries } from '../lists';

export const CULTURE_FIELDS = [
  'colonyCount',
  'colonyComparator',
  'colonyCountTo',
  'colonyUnit',
  'resistance',
  'susceptibilities',
] as const;
export type CultureValues = Pick<LabFields, (typeof CULTURE_FIELDS)[number]>;
export const blankCulture: CultureValues = {
  ...NO_COUNT,
  colonyUnit: 'cfu/mL',
  resistance: null,
  susceptibilities: [],
};

interface Props {
  values: CultureValues;
  inputProps: (field: (typeof CULTURE_FIELDS)[number]) => GetInputPropsReturnType;
}

const countKinds = { exactly: 'Exactly', ...comparatorLabels, range: 'A range' };

function CountFields({ values: { colonyComparator, colonyCountTo }, inputProps }: Props): ReactElement {
  const [isRange, setRange] = useState(typeof colonyCountTo === 'number');
  function choose(kind: string | null): void {
    setRange(kind === 'range');
    inputProps('colonyComparator').onChange(kind && kind in comparatorLabels ? kind : null);
    if (kind !== 'range') inputProps('colonyCountTo').onChange(null);
  }
  return (
    <SimpleGrid cols={2} spacing="sm">
      <NumberField label="Colony count" {...inputProps('colonyCount')} />
      <LabelSelect label="Count unit" labels={colonyUnitLabels} {...inputProps('colonyUnit')} />
      <LabelSelect
        label="The count is"
        labels={countKinds}
        value={isRange ? 'range' : (colonyComparator ?? 'exactly')}
        onChange={choose}
      />
      {isRange && <NumberField label="Up to" {...inputProps('colonyCountTo')} value={colonyCountTo ?? null} />}
    </SimpleGrid>
  );
}

export function CultureFields({ values, inputProps }: Props): ReactElement {
  const [{ susceptibilities }, resistance] = [values, values.resistance ?? []];
  const toggle = (name: Resistance): void => inputProps('resistance').onChange(toggled(resistance, name));
  const medications = useEntries('medications');
  const { onChange: set, error } = inputProps('susceptibilities');
  return (
    <>
      <CountFields values={values} inputProps={inputProps} />
      <ChoiceButtons label="Resistance" options={labelOptions(resistanceLabels)} chosen={resistance} onTap={toggle} />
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
