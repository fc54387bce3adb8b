import { z } from 'zod';
import { Hook, type Collector, type Contribution } from '../core/hook';
import { invalid } from '../core/problem';
import type { Reader } from '../core/store';
import type { Region } from '../settings/regions';
import type { AnyEntry, Detail } from './entry';

/** By list, the codes that rules know its entries by. Each area's `lists.ts` adds its own, as `labs/lists.ts` does. */
export interface ListCodes {}

export type ListName = keyof ListCodes;
export type Code<Name extends ListName> = ListCodes[Name];
export type CodeIn<Tables> = { [Part in keyof Tables]: keyof Tables[Part] }[keyof Tables];

/** By code, with Wardlight's own words for each. */
export type CodeTable = Record<string, string | { label: string }>;
export type Seed = Omit<AnyEntry, 'id' | 'archived'>;

export interface PickList<Name extends ListName = ListName> {
  name: Name;
  title: string;
  /** One entry, as in "Add a symptom". */
  one: string;
  about?: string;
  details?: readonly Detail[];
  /** Each entry belongs, for good, to an entry of another list. */
  within?: { list: ListName; field: 'siteId' | 'formId'; label: string };
  /** Ward work cannot be recorded without one. */
  neverEmpty?: true;
  /** Refuses an entry that has just been written, by throwing. */
  checkSaved?(entry: AnyEntry, store: Reader): Promise<void>;
  /** For a list that rules read. An `unlisted` code is there for a home's own entry to count as. No code is ever changed. */
  codes?: { listed: CodeTable; unlisted?: CodeTable };
  /** What a new organisation starts with; without this, the `listed` codes. Ids follow the order, so add only at the end. */
  defaults?(region: Region): Seed[];
  /** What a name that Wardlight did not give means: a lab's own word for a specimen, or a home's new entry. */
  readName?(text: string): Code<Name> | undefined;
  /** What an entry counts as where its name does not say. */
  readDetails?(entry: Partial<AnyEntry>): Code<Name> | undefined;
  /** Up to this id, 0.1.0's entries were the same in every organisation. Other built-in entries are known by name. */
  lastBuiltIn?: number;
}

export const defineList = <Name extends ListName>(list: PickList<Name>): PickList<Name> => list;

export type GroupedList = PickList & { group: string };

export const pickLists = new Hook<GroupedList>('lists');

/** An area's lists, under a heading of the Pick Lists screen. The lowest rank comes first. */
export function listsUnder(group: string, rank: number, lists: PickList[]): Contribution[] {
  return lists.map((list) => pickLists.add({ ...list, group }, rank));
}

/** Only the catalogue knows the names, so `listNamed` checks one. */
export const listName = z.string() as unknown as z.ZodType<ListName, ListName>;

export function listNamed(catalogue: Collector, name: string): PickList {
  const lists = catalogue.addedTo(pickLists);
  const list = lists.find((each) => each.name === name);
  if (!list) throw invalid({ list: `Choose one of these lists: ${lists.map((each) => each.name).join(', ')}` });
  return list;
}

/** The entries that it is named and ordered among, itself included: for a symptom, those of its site. */
export function siblingsOf({ within }: PickList, entries: readonly AnyEntry[], entry: Partial<AnyEntry>): AnyEntry[] {
  return entries.filter((other) => !within || other[within.field] === entry[within.field]);
}
