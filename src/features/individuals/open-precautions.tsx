import { Checkbox, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import type { PrecautionRow } from '../../domain/cases/precaution';

interface Props {
  title?: string;
  precautions: readonly PrecautionRow[];
  value?: string[];
  onChange: (ids: string[]) => void;
}

/** Asks which of the precautions that have not ended should end now. */
export function OpenPrecautions({
  title = 'Open precautions',
  precautions,
  value,
  onChange,
}: Props): ReactElement | null {
  if (precautions.length === 0) return null;
  return (
    <Checkbox.Group
      label={title}
      description="The following precautions are still open, do you wish to close them?"
      value={value}
      onChange={onChange}
    >
      <Stack gap={0}>
        {precautions.map(({ id, displayText }) => (
          <Checkbox key={id} value={id} label={`End ${displayText} now`} />
        ))}
      </Stack>
    </Checkbox.Group>
  );
}
