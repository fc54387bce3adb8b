import { Group, NativeSelect, Text } from '@mantine/core';
import { useId, type ReactElement } from 'react';
import { labelOptions } from './options';

interface Props<Value extends string> {
  label: string;
  labels: Record<Value, string>;
  value: NoInfer<Value>;
  onChange: (value: Value) => void;
}

/** A select with its label beside it, for sorting and grouping. */
export function InlineSelect<Value extends string>({ label, labels, value, onChange }: Props<Value>): ReactElement {
  const id = useId();
  return (
    <Group gap={8} wrap="nowrap">
      <Text component="label" htmlFor={id} size="sm" c="dimmed">
        {label}
      </Text>
      <NativeSelect
        id={id}
        data={labelOptions(labels)}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      />
    </Group>
  );
}
