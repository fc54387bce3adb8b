import { Select } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { spelledOut } from '../../ui/fields/options';
import { useWorkplace } from '../../ui/workplace';
import { useOptionsFor } from '../lists';

interface Props {
  subTypes: string[];
  inputProps: (field: 'infectionType' | 'origin') => GetInputPropsReturnType;
}

export function TypeAndOriginFields({ subTypes, inputProps }: Props): ReactElement {
  const { settings } = useWorkplace();
  const [types, origins] = [
    useOptionsFor('infectionTypes', subTypes),
    useOptionsFor('caseOrigins', settings.caseOrigins.toSorted()),
  ];
  return (
    <>
      <Select
        label="Infection type"
        placeholder="Not Selected"
        disabled={subTypes.length === 0}
        data={spelledOut(types)}
        {...inputProps('infectionType')}
      />
      <Select
        label="Origin"
        placeholder="Not Selected"
        withAsterisk={settings.originRequired}
        data={spelledOut(origins)}
        {...inputProps('origin')}
      />
    </>
  );
}
