import { TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactElement } from 'react';

/** Reads "38,5" as 38.5 and "100,000" or "100 000" as 100000. */
function readNumber(text: string): number | undefined {
  const plain = /^[1-9]\d{0,2}([, ]\d{3})+$/.test(text) ? text.replace(/[, ]/g, '') : text.replace(',', '.');
  return /^(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

interface Props extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** A number; or what was typed, when that is none, so that saving refuses it instead of dropping it. */
  value?: number | string | null;
  onChange: (value: number | string | null) => void;
}

export function NumberField({ value = null, onChange, ...input }: Props): ReactElement {
  const [typing, setTyping] = useState<string>();
  return (
    <TextInput
      inputMode="decimal"
      autoComplete="off"
      {...input}
      value={typing ?? value ?? ''}
      onBlur={() => setTyping(undefined)}
      onChange={({ currentTarget: { value: text } }) => {
        setTyping(text);
        onChange(readNumber(text.trim()) ?? (text.trim() || null));
      }}
    />
  );
}
