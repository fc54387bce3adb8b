import { ActionIcon, Popover, TextInput } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { formatDate } from '../../domain/time/calendar';
import { isRealDate, parseTypedDate } from '../../domain/time/typed-date';
import { useWorkplace } from '../workplace';

interface Props {
  label: string;
  /** For a field whose row says what it is. */
  hideLabel?: boolean;
  /** A calendar date; or what was typed, when that is no date, so that saving refuses it instead of dropping it. */
  value?: string | null;
  onChange: (value: string | null) => void;
  error?: ReactNode;
  required?: boolean;
  disabled?: boolean;
  description?: string;
  min?: string;
  max?: string;
}

/** A date that can be typed in the configured format or tapped on a calendar. */
export function DateField({ label, value = null, onChange, error, required, min, max, ...input }: Props): ReactElement {
  const { dateFormat } = useWorkplace().settings;
  const [typing, setTyping] = useState<string>();
  const [opened, setOpened] = useState(false);
  const date = value !== null && isRealDate(value) ? value : null;

  const calendar = (
    <Popover opened={opened} onChange={setOpened} position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon variant="subtle" size={44} aria-label="Open calendar" onClick={() => setOpened(!opened)}>
          <IconCalendar size={20} />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown data-mantine-stop-propagation>
        <DatePicker
          value={date}
          defaultDate={date ?? max}
          minDate={min}
          maxDate={max}
          onChange={(picked) => {
            onChange(picked);
            setOpened(false);
          }}
        />
      </Popover.Dropdown>
    </Popover>
  );

  return (
    <TextInput
      {...(input.hideLabel ? { 'aria-label': label } : { label })}
      disabled={input.disabled}
      description={input.description}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      withAsterisk={required}
      placeholder={dateFormat}
      inputMode="numeric"
      autoComplete="off"
      rightSection={!input.disabled && calendar}
      rightSectionWidth={46}
      error={error && value !== null && !date ? `Use a real date, written ${dateFormat}` : error}
      value={typing ?? (date ? formatDate(date, dateFormat) : (value ?? ''))}
      onBlur={() => setTyping(undefined)}
      onChange={({ currentTarget: { value: text } }) => {
        setTyping(text);
        onChange(parseTypedDate(text, dateFormat) ?? (text.trim() || null));
      }}
    />
  );
}
