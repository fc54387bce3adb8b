import { Button, Group, Popover, SimpleGrid } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { calendarDate } from '../../domain/core/fields';
import { dateShortcuts, describeRange, type DateRange, type DateShortcut } from '../../domain/time/date-range';
import { todayAt, useWorkplace, type Workplace } from '../workplace';

export const ALL_DATES = 'All dates';
const SHORTCUTS = [...(Object.keys(dateShortcuts) as DateShortcut[]), ALL_DATES] as const;

/** A shortcut is kept by name, so that a bookmark of "Last 7 Days" still means that next month. */
export const dateChoice = z.union([z.enum(SHORTCUTS), z.object({ from: calendarDate, to: calendarDate })]);
export type DateChoice = z.infer<typeof dateChoice>;

export function datesIn(choice: DateChoice, workplace: Workplace, facilityId?: number): Partial<DateRange> {
  if (typeof choice === 'object') return choice;
  return choice === ALL_DATES
    ? {}
    : dateShortcuts[choice](todayAt(workplace, facilityId), workplace.settings.weekSystem);
}

interface Props {
  /** Which date it filters by, such as "Onset date". */
  label: string;
  value: DateChoice;
  /** Leaves out "All dates". */
  required?: boolean;
  /** The button reads as its label, not as the dates. */
  asAction?: boolean;
  facilityId?: number;
  onChange: (choice: DateChoice) => void;
}

export function DateRangeFilter({ label, value, required, asAction, facilityId, onChange }: Props): ReactElement {
  const workplace = useWorkplace();
  const { from, to } = datesIn(value, workplace, facilityId);
  const [opened, setOpened] = useState(false);
  const [firstTap, setFirstTap] = useState<string | null>(null);
  const range = describeRange(from, to, workplace.settings.dateFormat);
  const text = typeof value === 'object' ? range : value;

  function pick(choice: DateChoice): void {
    onChange(choice);
    setOpened(false);
  }

  return (
    <Popover
      opened={opened}
      onChange={setOpened}
      onClose={() => setFirstTap(null)}
      position="bottom-start"
      shadow="md"
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <Button
          variant="default"
          leftSection={<IconCalendar size={18} />}
          aria-label={`${label}: ${text}`}
          title={range}
          {...(asAction && { fz: 'sm', px: 'sm' })}
          onClick={() => setOpened(!opened)}
        >
          {asAction ? label : text}
        </Button>
      </Popover.Target>
      <Popover.Dropdown maw="calc(100vw - 16px)" mah="calc(100dvh - 180px)" style={{ overflowY: 'auto' }}>
        <Group align="flex-start" justify="center">
          <SimpleGrid cols={2} spacing={6} verticalSpacing={6}>
            {SHORTCUTS.filter((shortcut) => !required || shortcut !== ALL_DATES).map((shortcut) => (
              <Button
                key={shortcut}
                fz="sm"
                px="sm"
                variant={shortcut === value ? 'filled' : 'default'}
                onClick={() => pick(shortcut)}
              >
                {shortcut}
              </Button>
            ))}
          </SimpleGrid>
          <DatePicker
            type="range"
            allowSingleDateInRange
            defaultDate={to}
            value={firstTap ? [firstTap, null] : [from ?? null, to ?? null]}
            onChange={([start, end]) => (start && end ? pick({ from: start, to: end }) : setFirstTap(start))}
          />
        </Group>
      </Popover.Dropdown>
    </Popover>
  );
}
