import { Select, type SelectProps } from '@mantine/core';
import { useMemo, type ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import type { ListName, PickList } from '../../domain/lists/define-list';
import { getList } from '../../domain/lists/entries';
import type { AnyEntry } from '../../domain/lists/entry';
import { List } from '../../domain/lists/list';
import { offered } from '../../domain/lists/pick-lists';
import { nameOptions, textOptions, type Option } from '../../ui/fields/options';

const SEARCHABLE_FROM = 12;

/** Archived ones included. */
export function useEntries(list: ListName): AnyEntry[] {
  return useQuery(getList, { list }).data ?? [];
}

/** For rules, which read codes. It has no entries until it is `loaded`. */
export function useList<Name extends ListName>(list: PickList<Name>): List<Name> & { loaded: boolean } {
  const { data } = useQuery(getList, { list: list.name });
  return useMemo(() => Object.assign(new List(list, data ?? []), { loaded: data !== undefined }), [list, data]);
}

/** For a filter, which must reach the records of archived entries too. */
export function useNameOptions(list: ListName): Option<string>[] {
  return textOptions(useEntries(list).map((entry) => entry.displayText));
}

/** Some of a list's labels, each with what it stands for. */
export function useOptionsFor(list: ListName, names: readonly string[]): Option<string>[] {
  return nameOptions(names, useEntries(list));
}

/** Picks an entry by its text. A value that is no longer offered stays among the choices. */
export function ListSelect({
  list,
  value,
  only = () => true,
  ...select
}: SelectProps & { list: ListName; only?: (name: string) => boolean }): ReactElement {
  const names = offered(useEntries(list))
    .map((entry) => entry.displayText)
    .filter(only);
  return (
    <Select
      searchable={names.length >= SEARCHABLE_FROM}
      nothingFoundMessage="Nothing matches"
      allowDeselect={!select.withAsterisk}
      {...select}
      value={value ?? null}
      data={value && !names.includes(value) ? [value, ...names] : names}
    />
  );
}
