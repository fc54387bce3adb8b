import type { ReactElement } from 'react';
import { repeatLabels, type Repeat } from '../../domain/outbreaks/outbreak';
import { LabelSelect } from '../../ui/fields/entry-select';

interface Props {
  row: number;
  value: Repeat | null | undefined;
  onChange: (repeat: Repeat | null) => void;
}

export function RepeatSelect({ row, value, onChange }: Props): ReactElement {
  return (
    <LabelSelect
      aria-label={`When item ${row + 1} is due`}
      my={4}
      maw={340}
      labels={{ once: 'Once', ...repeatLabels }}
      value={value ?? 'once'}
      onChange={(picked) => onChange(picked === 'once' ? null : picked)}
    />
  );
}
