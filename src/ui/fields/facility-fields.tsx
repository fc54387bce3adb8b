import { Select } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import type { Facility } from '../../domain/places/places';
import { LabelSelect } from './entry-select';
import { FieldGrid, TextField } from './text-fields';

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
      <TextField label="Facility name" withAsterisk {...inputProps('displayText')} />
      <FieldGrid>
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
      </FieldGrid>
    </>
  );
}
