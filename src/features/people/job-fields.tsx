import { MultiSelect, Select, type MultiSelectProps, type SelectProps } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement, ReactNode } from 'react';
import { offered } from '../../domain/lists/pick-lists';
import { staffCategoryLabels } from '../../domain/people/person';
import { realUnits } from '../../domain/places/places';
import { entryOptions, labelOptions, offeredOr, type Option } from '../../ui/fields/options';
import { FieldGrid } from '../../ui/fields/text-fields';
import { useWorkplace } from '../../ui/workplace';
import { ListSelect } from '../lists';

/** What was chosen at a facility that this user does not have stays chosen. */
function withOthers(options: Option<number>[], chosen: readonly number[], label: string): Option<number>[] {
  const others = chosen.filter((id) => !options.some(({ value }) => value === id));
  return [...options, ...others.map((value) => ({ value, label }))];
}

export function UnitsField({
  facilityIds,
  ...select
}: MultiSelectProps<number> & { facilityIds: readonly number[] }): ReactElement {
  const { units, places } = useWorkplace();
  const chosen = select.value ?? [];
  const options = offeredOr(
    facilityIds.flatMap((id) => realUnits(units, id)),
    ...chosen,
  ).map(({ id, displayText }) => ({
    value: id,
    label: facilityIds.length > 1 ? places.distinctUnitName(id) : displayText,
  }));
  return (
    <MultiSelect<number>
      label="Unit"
      placeholder={chosen.length === 0 ? 'Throughout the facility' : undefined}
      data={withOthers(options, chosen, 'A unit of another facility')}
      {...select}
    />
  );
}

export function CategoryField(select: SelectProps): ReactElement {
  return <Select label="Category" clearable data={labelOptions(staffCategoryLabels)} {...select} />;
}

interface Props {
  inputProps: (
    field: 'facilities' | 'unitIds' | 'employeeType' | 'providerType' | 'staffCategory',
  ) => GetInputPropsReturnType;
  /** The date that goes with them. */
  children: ReactNode;
}

export function JobFields({ inputProps, children }: Props): ReactElement {
  const { keptFacilities, units } = useWorkplace();
  const [facilities, unitIds] = [inputProps('facilities'), inputProps('unitIds')];
  const [chosen, chosenUnits] = [facilities.value as number[], (unitIds.value ?? []) as number[]];

  function chooseFacilities(ids: number[]): void {
    const dropped = units.filter(({ facilityId }) => !ids.includes(facilityId)).map(({ id }) => id);
    facilities.onChange(ids);
    unitIds.onChange(chosenUnits.filter((id) => !dropped.includes(id)));
  }

  return (
    <FieldGrid>
      <MultiSelect<number>
        label="Facility"
        withAsterisk
        data={withOthers(entryOptions(offered(keptFacilities)), chosen, 'Another facility')}
        {...facilities}
        onChange={chooseFacilities}
      />
      <UnitsField facilityIds={chosen} {...unitIds} value={chosenUnits} />
      <ListSelect label="Position" list="employeeTypes" withAsterisk {...inputProps('employeeType')} />
      <Select
        label="Provider"
        withAsterisk
        allowDeselect={false}
        placeholder="Do they prescribe?"
        data={['Yes', 'No']}
        {...inputProps('providerType')}
      />
      <CategoryField {...inputProps('staffCategory')} />
      {children}
    </FieldGrid>
  );
}
