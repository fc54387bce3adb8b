import { wordsOf } from '../core/labels';
import type { Code, CodeTable, ListName, PickList } from './define-list';
import type { AnyEntry } from './entry';

export function labelsIn(table: CodeTable): Record<string, string> {
  return Object.fromEntries(Object.entries(table).map(([code, it]) => [code, typeof it === 'string' ? it : it.label]));
}

/** Each code that an entry of the list can count as, in Wardlight's own words. Empty where no rule reads the list. */
export function codeWords({ codes }: PickList): Record<string, string> {
  return labelsIn({ ...codes?.listed, ...codes?.unlisted });
}

/** What rules take an entry for. */
export function codeOfEntry<Name extends ListName>(entry: AnyEntry | undefined): Code<Name> | null {
  return (entry?.code ?? entry?.countsAs ?? null) as Code<Name> | null;
}

export function codeInWords<Name extends ListName>(list: PickList<Name>, text: string): Code<Name> | null {
  const words = wordsOf(text);
  const [spelled] = Object.entries(codeWords(list)).find(([, label]) => wordsOf(label) === words) ?? [];
  return (spelled as Code<Name> | undefined) ?? list.readName?.(text) ?? null;
}

/** What a home's entry counts as when nobody has said. It is read once, so a later name changes nothing. */
export function codeInEntry(list: PickList, entry: Partial<AnyEntry>): string | null {
  return codeInWords(list, entry.displayText ?? '') ?? list.readDetails?.(entry) ?? null;
}
