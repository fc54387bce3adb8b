import { Select, type SelectProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { entryOptions, labelOptions, spelledOut } from './options';

interface Entry {
  id: number;
  displayText: string;
}

/** Picks a facility, unit, bed or pick-list entry by its id. */
export function EntrySelect({ entries, ...select }: SelectProps<number> & { entries: readonly Entry[] }): ReactElement {
  return <Select<number> allowDeselect={false} {...select} data={spelledOut(entryOptions(entries))} />;
}

interface LabelProps<Value extends string> extends Omit<SelectProps<Value>, 'onChange'> {
  labels: Record<Value, string>;
  onChange: (value: Value) => void;
}

/** Picks one of a few codes by its label. It is never left empty. */
export function LabelSelect<Value extends string>({ labels, onChange, ...select }: LabelProps<Value>): ReactElement {
  return (
    <Select<Value>
      allowDeselect={false}
      {...select}
      data={labelOptions(labels)}
      onChange={(value) => value && onChange(value)}
    />
  );
}
