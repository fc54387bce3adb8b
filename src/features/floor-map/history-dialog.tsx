import { Button, Group, Modal, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactElement } from 'react';
import { REQUIRED } from '../../domain/core/problem';
import { tooLongAgo } from '../../domain/time/calendar';
import { isRealDate } from '../../domain/time/typed-date';
import { DateField } from '../../ui/fields/date-field';
import { NumberField } from '../../ui/fields/number-field';
import { FieldGrid } from '../../ui/fields/text-fields';
import { todayAt, useWorkplace } from '../../ui/workplace';

export interface HistorySettings {
  from: string;
  to: string;
  /** For each day. */
  seconds: number;
}

const SLOWEST_SECONDS = 3600;

interface Values {
  from: string | null;
  to: string | null;
  seconds: number | string | null;
}

function faultIn(date: string | null, today: string): string | null {
  if (date === null || !isRealDate(date)) return REQUIRED;
  return date > today ? 'Date cannot be in the future' : tooLongAgo(date, today) || null;
}

interface Props {
  facilityId: number;
  /** Those of the playback that is open. */
  settings: HistorySettings | undefined;
  onPlay: (settings: HistorySettings) => void;
  onClose: () => void;
}

export function HistoryDialog({ facilityId, settings, onPlay, onClose }: Props): ReactElement {
  const today = todayAt(useWorkplace(), facilityId);
  const form = useForm<Values>({
    initialValues: settings ?? { from: null, to: today, seconds: 1 },
    validate: {
      from: (from) => faultIn(from, today),
      to: (to, { from }) =>
        faultIn(to, today) ??
        (to && from && isRealDate(from) && to < from ? 'The end date cannot be before the start date' : null),
      seconds: (seconds) =>
        typeof seconds === 'number' && seconds >= 1 && seconds <= SLOWEST_SECONDS
          ? null
          : `Use a number from 1 to ${SLOWEST_SECONDS}`,
    },
  });
  const play = form.onSubmit(({ from, to, seconds }) => {
    if (from && to) onPlay({ from, to, seconds: Number(seconds) });
  });

  return (
    <Modal opened title="Historical Floor Map Settings" onClose={onClose}>
      <form noValidate onSubmit={play}>
        <Stack>
          <FieldGrid>
            <DateField label="Start date" required max={today} {...form.getInputProps('from')} />
            <DateField label="End date" required max={today} {...form.getInputProps('to')} />
          </FieldGrid>
          <NumberField
            label="Player speed"
            description="Seconds per interval. An interval is one day."
            withAsterisk
            {...form.getInputProps('seconds')}
          />
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" disabled={!form.values.from}>
              Play
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
