import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactElement } from 'react';

/** `HH:mm`, where null is blank. */
export function TimeField({
  value,
  ...input
}: Omit<TextInputProps, 'value'> & { value?: string | null }): ReactElement {
  return <TextInput type="time" miw={130} {...input} value={value ?? ''} />;
}
