import { Select } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useWorkplace } from '../../ui/workplace';

interface Props {
  subTypes: string[];
  inputProps: (field: 'infectionType' | 'origin') => GetInputPropsReturnType;
}

export function TypeAndOriginFields({ subTypes, inputProps }: Props): ReactElement {
  const { settings } = useWorkplace();
  return (
    <>
      <Select
        label="Infection type"
        placeholder="Not Selected"
        disabled={subTypes.length === 0}
        data={subTypes}
        {...inputProps('infectionType')}
      />
      <Select
        label="Origin"
        placeholder="Not Selected"
        withAsterisk={settings.originRequired}
        data={settings.caseOrigins.toSorted()}
        {...inputProps('origin')}
      />
    </>
  );
}
