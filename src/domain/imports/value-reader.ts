import { wordsOf } from '../core/labels';
import { fold } from '../text/matching';
import { translator } from './french/values';
import type { ImportKind } from './kind';
import type { ImportOptions } from './options';
import { cleanCell } from './tables/clean-cell';

/** By field, the `wordsOf` each name on the home's own list. */
export type OwnWords = Record<string, ReadonlySet<string>>;

/** What a field's text stands for: first by the user's word, then by the home's own list, then as French. */
export function valueReader(
  kind: ImportKind,
  field: string,
  { values = {} }: ImportOptions,
  ownWords: OwnWords,
): (text?: string) => string | undefined {
  const meanings = new Map(Object.entries(values[field] ?? {}).map(([from, to]) => [fold(from), to]));
  const inEnglish = translator(kind.saves.record.kind, field);
  return (text) => {
    const meant = meanings.size > 0 ? meanings.get(fold(text ?? '')) : undefined;
    if (meant !== undefined) return cleanCell(meant);
    // A column of whole numbers with a gap in it is often exported as decimals.
    if (text && /^\d+\.0$/.test(text)) return text.slice(0, -2);
    return text && inEnglish && !ownWords[field]?.has(wordsOf(text)) ? inEnglish(text) : text;
  };
}
