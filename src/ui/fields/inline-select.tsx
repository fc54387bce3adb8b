import { Group, NativeSelect, Text } from '@mantine/core';
import { useId, type ReactElement } from 'react';
import { labelOptions } from './options';

interface Props<Value extends string> {
  label: string;
  labels: Record<Value, string>;
  value: NoInfer<Value>;
  /** A choice that cannot be taken now, and why. */
  ruledOut?: [value: string, why: string];
  onChange: (value: Value) => void;
}

/** A select with its label beside it, for sorting and grouping. */
export function InlineSelect<Value extends string>({
  label,
  labels,
  value,
  ruledOut,
  onChange,
}: Props<Value>): ReactElement {
  const id = useId();
  return (
    <Group gap={8} wrap="nowrap">
      <Text component="label" htmlFor={id} size="sm" c="dimmed">
        {label}
      </Text>
      <NativeSelect
        id={id}
        title={ruledOut?.[1]}
        description={ruledOut?.[1]}
        inputWrapperOrder={['input', 'description']}
        styles={{ description: { maxWidth: 200 } }}
        data={labelOptions(labels).map((option) => ({ ...option, disabled: option.value === ruledOut?.[0] }))}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      />
    </Group>
  );
}
