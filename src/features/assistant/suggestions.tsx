import { Button, Group, Popover } from '@mantine/core';
import { MonthPicker } from '@mantine/dates';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import type { ChartDescription } from '../../domain/assistant/chart-terms/description';
import { formatDate } from '../../domain/time/calendar';
import { DateRangeFilter, datesIn, type DateChoice } from '../../ui/filters/date-range-filter';
import { RowButton } from '../../ui/tables/row-buttons';
import { todayAt, useWorkplace } from '../../ui/workplace';

interface Props {
  description: ChartDescription;
  canUndo: boolean;
  onAsk: (message: string) => void;
  onNew: () => void;
}

/** Each button says in the chat what could have been typed. */
export function Suggestions({ description: { from, to }, canUndo, onAsk, onNew }: Props): ReactElement {
  const workplace = useWorkplace();
  const [picking, picker] = useDisclosure();
  function askFor(choice: DateChoice): void {
    const { from: first = from, to: last = to } = datesIn(choice, workplace);
    onAsk(`From ${formatDate(first, 'D MMMM YYYY')} to ${formatDate(last, 'D MMMM YYYY')}`);
  }
  return (
    <Group gap={6} role="group" aria-label="Suggestions">
      {['day', 'week', 'month', 'quarter'].map((scale) => (
        <RowButton key={scale} onClick={() => onAsk(`Group by ${scale}`)}>
          Group by {scale}
        </RowButton>
      ))}
      <Popover opened={picking} onChange={picker.close} shadow="md" trapFocus returnFocus>
        <Popover.Target>
          <Button variant="default" fz="sm" px="sm" onClick={picker.toggle}>
            Zoom in on a month
          </Button>
        </Popover.Target>
        <Popover.Dropdown>
          <MonthPicker
            size="md"
            defaultDate={to}
            maxDate={todayAt(workplace)}
            onChange={(month) => {
              picker.close();
              if (month) onAsk(`Zoom in on ${formatDate(month, 'MMMM YYYY')}`);
            }}
          />
        </Popover.Dropdown>
      </Popover>
      <RowButton onClick={() => onAsk('Zoom out')}>Zoom out</RowButton>
      <DateRangeFilter
        label="Change the date range"
        asAction
        required
        value={{ from, to }}
        facilityId={undefined}
        onChange={askFor}
      />
      <RowButton disabled={!canUndo} onClick={() => onAsk('Undo')}>
        Undo
      </RowButton>
      <RowButton onClick={onNew}>Generate a new chart</RowButton>
    </Group>
  );
}
