import { MultiSelect } from '@mantine/core';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { useQuery } from '../../device/hooks/use-query';
import type { Query } from '../../domain/core/query';

export const deletedChoice = z.enum(['both', 'only']).nullable().catch(null);

export const DELETED_CHOICES = {
  name: 'deleted',
  label: 'Show deleted',
  placeholder: 'Active only',
  options: [
    { value: 'both', label: 'Active and deleted' },
    { value: 'only', label: 'Deleted only' },
  ],
} as const;

/** For the list alone: what is deleted counts in no figure. */
export function deletedFilterFor(choice: z.infer<typeof deletedChoice>): { active: boolean; includeDeleted: boolean } {
  return { active: choice !== 'only', includeDeleted: choice === 'both' };
}

interface Props {
  query: Query<z.ZodObject, z.ZodType<string[]>>;
  within: { start?: string; end?: string; facilityIds: number[] };
  value: string[];
  onChange: (names: string[]) => void;
}

/** Offers those who observed in the chosen dates and places. */
export function ObserverFilter({ query, within: { start, end, facilityIds }, value, onChange }: Props): ReactElement {
  const names = useQuery(query, { start, end, facilityIds }).data ?? [];
  return (
    <MultiSelect
      label="Observer"
      placeholder={value.length > 0 ? undefined : 'All'}
      searchable
      data={[...new Set([...names, ...value])]}
      value={value}
      onChange={onChange}
    />
  );
}
