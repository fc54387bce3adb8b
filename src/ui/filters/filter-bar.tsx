import { Button, Group, Paper, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconAdjustmentsHorizontal, IconSearch, IconX } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';

export interface FilterChip {
  label: string;
  remove: () => void;
}

/** One chip for each chosen value of a list filter. */
export function chipsFor<Value>(
  values: readonly Value[],
  label: (value: Value) => string,
  set: (left: Value[]) => void,
): FilterChip[] {
  return values.map((value) => ({ label: label(value), remove: () => set(values.filter((other) => other !== value)) }));
}

interface Props {
  /** The one or two filters that are always in view. */
  children: ReactNode;
  more: ReactNode;
  moreLabel?: string;
  chips: FilterChip[];
  onReset: (() => void) | undefined;
}

export function FilterBar({ children, more, moreLabel = 'More Filters', chips, onReset }: Props): ReactElement {
  const [open, { toggle }] = useDisclosure();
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
      </Group>
      {open && (
        <Paper withBorder p="md" className="no-print">
          <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }}>{more}</SimpleGrid>
        </Paper>
      )}
      {(chips.length > 0 || onReset) && (
        <Group gap="xs">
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
      )}
    </Stack>
  );
}

export function SearchField({
  label,
  value,
  onChange,
  first,
}: {
  label: string;
  /** Takes the focus when its dialog opens. */
  first?: boolean;
  value: string;
  onChange: (text: string) => void;
}): ReactElement {
  return (
    <TextInput
      type="search"
      data-autofocus={first}
      className={value ? undefined : 'no-print'}
      flex="1 1 200px"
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
