import { Select, SimpleGrid, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import type { Facility } from '../../domain/places/places';
import { LabelSelect } from './entry-select';

export const facilityTypeLabels: Record<Facility['type'], string> = { LTC: 'Long-term care', RET: 'Retirement' };

interface Props {
  inputProps: (field: 'displayText' | 'type' | 'timeZone') => GetInputPropsReturnType;
}

export function FacilityFields({ inputProps }: Props): ReactElement {
  const timeZone = inputProps('timeZone');
  // A browser's list leaves out UTC and other names that it accepts.
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), String(timeZone.value)]);
  return (
    <>
      <TextInput label="Facility name" withAsterisk autoComplete="off" {...inputProps('displayText')} />
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
        <LabelSelect label="Type" withAsterisk labels={facilityTypeLabels} {...inputProps('type')} />
        <Select
          label="Time zone"
          withAsterisk
          searchable
          allowDeselect={false}
          nothingFoundMessage="Try the nearest large city"
          data={[...zones].map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))}
          {...timeZone}
          onFocus={(event) => event.currentTarget.select()}
        />
      </SimpleGrid>
    </>
  );
}
