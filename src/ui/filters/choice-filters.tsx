import { MultiSelect, Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { spelledOut, type Option } from '../fields/options';
import { chipsFor, type FilterChip } from './chips';

type Choice = string | number | boolean;

/** One filter of a page. A value that is a list takes several choices, and any other takes one or null. */
export interface ChoiceFilter<Values> {
  name: keyof Values & string;
  label: string;
  options: readonly Option<Choice>[];
  /** What no choice means, when that is not "All". */
  placeholder?: string;
  /** For choices such as "Yes", which say nothing without the label. */
  namedOnChip?: true;
  hidden?: boolean;
}

const SEARCHABLE_FROM = 12;

/** The selects and the chips of filters that choose among options. */
export function choiceFilters<Values extends object>(
  filters: ChoiceFilter<Values>[],
  values: Values,
  set: (changes: Partial<Values>) => void,
): { fields: ReactElement[]; chips: FilterChip[] } {
  const parts = filters.map(({ name, label, options, namedOnChip, hidden, placeholder = 'All' }) => {
    const value = values[name] as Choice[] | Choice | null;
    const change = (next: Choice[] | Choice | null): void => set({ [name]: next } as Partial<Values>);
    const words = (choice: Choice): string =>
      `${namedOnChip ? `${label}: ` : ''}${options.find((option) => option.value === choice)?.label ?? String(choice)}`;
    const select = { label, data: spelledOut(options), searchable: options.length >= SEARCHABLE_FROM };
    return Array.isArray(value)
      ? {
          field: !hidden && (
            <MultiSelect<Choice>
              key={name}
              {...select}
              placeholder={value.length > 0 ? undefined : placeholder}
              value={value}
              onChange={change}
            />
          ),
          chips: chipsFor(value, words, change),
        }
      : {
          field: !hidden && (
            <Select<Choice>
              key={name}
              {...select}
              placeholder={placeholder}
              clearable
              value={value}
              onChange={change}
            />
          ),
          chips: chipsFor(value === null ? [] : [value], words, () => change(null)),
        };
  });
  return { fields: parts.flatMap(({ field }) => field || []), chips: parts.flatMap(({ chips }) => chips) };
}

export const yesOrNoOptions: Option<boolean>[] = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
];

/** A query takes an absent filter where a select holds null. */
export function withoutNulls<Values extends object>(
  values: Values,
): { [Name in keyof Values]: Exclude<Values[Name], null> | undefined } {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null)) as ReturnType<
    typeof withoutNulls<Values>
  >;
}
