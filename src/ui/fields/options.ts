import { meaningOf, meaningOfOutcomeDetail, withMeaning } from '../../domain/lists/meanings';

export interface Option<Value> {
  value: Value;
  label: string;
  /** What an abbreviation stands for. */
  meaning?: string;
}

export function textOptions<Text extends string>(texts: readonly Text[]): Option<Text>[] {
  return texts.map((text) => ({ value: text, label: text }));
}

export function labelOptions<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

export function entryOptions(entries: readonly { id: number; code?: string; displayText: string }[]): Option<number>[] {
  return entries.map((entry) => ({ value: entry.id, label: entry.displayText, meaning: meaningOf(entry) }));
}

/** For a field that holds an entry's label. `entries` say what the labels stand for. */
export function nameOptions(
  names: readonly string[],
  entries: readonly { code?: string; displayText: string }[],
): Option<string>[] {
  const meanings = new Map(entries.filter(meaningOf).map((entry) => [entry.displayText, meaningOf(entry)]));
  return names.map((name) => ({ value: name, label: name, meaning: meanings.get(name) }));
}

export function outcomeDetailOptions(details: readonly string[]): Option<string>[] {
  return [...new Set(details)].map((value) => ({ value, label: value, meaning: meaningOfOutcomeDetail(value) }));
}

/** The `data` of a drop-down, where a meaning follows its label, so that either can be searched for. */
export function spelledOut<Value>(options: readonly Option<Value>[]): Option<Value>[] {
  return options.map(({ meaning, ...option }) => ({ ...option, label: withMeaning(option.label, meaning) }));
}

export function toggled<Value>(values: readonly Value[], value: Value): Value[] {
  return values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
}

/** Those on offer, and any archived ones that the record has already. */
export function offeredOr<Entry extends { id: number; archived?: boolean }>(
  entries: readonly Entry[],
  ...had: (number | null)[]
): Entry[] {
  return entries.filter(({ id, archived }) => !archived || had.includes(id));
}
