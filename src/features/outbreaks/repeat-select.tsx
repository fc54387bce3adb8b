import { Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { repeatLabels, type Repeat } from '../../domain/outbreaks/outbreak';
import { labelOptions } from '../../ui/fields/options';

interface Props {
  row: number;
  value: Repeat | null | undefined;
  onChange: (repeat: Repeat | null) => void;
}

export function RepeatSelect({ row, value, onChange }: Props): ReactElement {
  return (
    <Select
      aria-label={`When item ${row + 1} is due`}
      my={4}
      maw={340}
      allowDeselect={false}
      data={labelOptions({ once: 'Once', ...repeatLabels })}
      value={value ?? 'once'}
      onChange={(picked) => onChange(picked === 'once' ? null : (picked as Repeat))}
    />
  );
}
