import { Checkbox, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import type { PrecautionRow } from '../../domain/cases/precaution';
import { isRealDate } from '../../domain/time/typed-date';
import { showDate, type Workplace } from '../../ui/workplace';

interface Props {
  title?: string;
  precautions: readonly PrecautionRow[];
  /** Such as "on 2026-03-01". */
  when?: string;
  value?: string[];
  onChange: (ids: string[]) => void;
}

/** When something that is dated that day ends, in words. */
export function onDay(workplace: Workplace, date: string | null, today: string): string {
  return date && isRealDate(date) && date < today ? `on ${showDate(workplace, date)}` : 'now';
}

/** Asks which of the precautions that have not ended should end. */
export function OpenPrecautions({
  title = 'Open precautions',
  precautions,
  when = 'now',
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
          <Checkbox key={id} value={id} label={`End ${displayText} ${when}`} />
        ))}
      </Stack>
    </Checkbox.Group>
  );
}
