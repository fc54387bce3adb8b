import { useWorkplace } from '../workplace';
import type { FilterChip } from './chips';
import { locationChips, type LocationChoice } from './location-choice';
import { LocationFilter } from './location-filter';
import type { Bound } from './use-url-filters';
import { Button, Group, Paper, SimpleGrid, Stack, Switch, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconAdjustmentsHorizontal, IconSearch, IconX } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  /** The one or two filters that are always in view. */
  children: ReactNode;
  /** Its selects and chips go before the others. */
  location?: Bound<LocationChoice>;
  more?: ReactNode;
  moreLabel?: string;
  chips?: FilterChip[];
  onReset: (() => void) | undefined;
}

export function FilterBar({
  children,
  location,
  more,
  moreLabel = 'More Filters',
  onReset,
  ...own
}: Props): ReactElement {
  const [workplace, [open, { toggle }]] = [useWorkplace(), useDisclosure()];
  const chips = [
    ...(location ? locationChips(location.value, workplace, location.onChange) : []),
    ...(own.chips ?? []),
  ];
  return (
    <Stack gap="xs" component="search" aria-label="Filters">
      <Group gap="xs">
        {children}
        <Button
          className="no-print"
          variant="default"
          leftSection={<IconAdjustmentsHorizontal size={18} />}
          aria-expanded={open}
          onClick={toggle}
        >
          {moreLabel}
        </Button>
        {chips.map(({ label, remove }) => (
          <Button
            key={label}
            variant="light"
            radius="xl"
            fz="sm"
            rightSection={<IconX size={16} />}
            aria-label={`${label}: remove filter`}
            onClick={remove}
          >
            {label}
          </Button>
        ))}
        {onReset && (
          <Button className="no-print" variant="subtle" fz="sm" onClick={onReset}>
            Reset All Filters
          </Button>
        )}
      </Group>
      {open && (
        <Paper withBorder p="md" className="no-print">
          <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }}>
            {location && <LocationFilter {...location} />}
            {more}
          </SimpleGrid>
        </Paper>
      )}
    </Stack>
  );
}

export function SwitchFilter({ label, value, onChange }: Bound<boolean> & { label: string }): ReactElement {
  return <Switch mt="auto" label={label} checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />;
}

interface SearchProps extends Bound<string> {
  label: string;
  /** Takes the focus when its dialog opens. */
  first?: boolean;
}

export function SearchField({ label, value, onChange, first }: SearchProps): ReactElement {
  return (
    <TextInput
      type="search"
      data-autofocus={first}
      className={value ? undefined : 'no-print'}
      flex="1 1 17rem"
      maxLength={250}
      autoComplete="off"
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={18} />}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
