export interface Option<Value> {
  value: Value;
  label: string;
}

export function textOptions<Text extends string>(texts: readonly Text[]): Option<Text>[] {
  return texts.map((text) => ({ value: text, label: text }));
}

export function labelOptions<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

export function entryOptions(entries: readonly { id: number; displayText: string }[]): Option<number>[] {
  return entries.map(({ id, displayText }) => ({ value: id, label: displayText }));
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
