import { Select, type SelectProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { entryOptions } from './options';

interface Entry {
  id: number;
  displayText: string;
}

/** Picks a facility, unit, bed or pick-list entry by its id. */
export function EntrySelect({ entries, ...select }: SelectProps<number> & { entries: readonly Entry[] }): ReactElement {
  return <Select<number> allowDeselect={false} {...select} data={entryOptions(entries)} />;
}
