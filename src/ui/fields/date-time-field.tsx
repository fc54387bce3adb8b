import { Group } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { isRealDate } from '../../domain/time/typed-date';
import { instantAt } from '../../domain/time/wall-time';
import { DateField } from './date-field';
import { TimeField } from './time-field';

/** What a facility's wall calendar and clock show. */
export interface WallTime {
  date: string | null;
  time: string;
}

/** What is not a date, and a time with no date, go through for the command to refuse. */
export function instantOf({ date, time }: WallTime, timeZone: string, blankTime: string): string | null {
  if (date === null) return time ? '' : null;
  return isRealDate(date) ? instantAt(date, time || blankTime, timeZone) : date;
}

interface Props {
  label: string;
  value?: WallTime;
  onChange: (value: WallTime) => void;
  error?: ReactNode;
  required?: boolean;
}

export function DateTimeField({
  label,
  value = { date: null, time: '' },
  onChange,
  error,
  required,
}: Props): ReactElement {
  return (
    <Group gap="xs" align="flex-start" wrap="nowrap" grow>
      <DateField
        label={`${label} date`}
        required={required}
        error={error}
        value={value.date}
        onChange={(date) => onChange({ ...value, date })}
      />
      <TimeField
        label={`${label} time`}
        value={value.time}
        onChange={(event) => onChange({ ...value, time: event.currentTarget.value })}
      />
    </Group>
  );
}
