import { namesOf, wordsOf } from '../../core/labels';
import type { Reader } from '../../core/store';
import { offered } from '../../lists/pick-lists';
import { readEntries } from '../../lists/storage';
import type { ImportOptions } from '../../spreadsheets/options';
import { cleanCell } from '../../spreadsheets/tables/clean-cell';
import { fold } from '../../text/matching';
import type { ImportKind, OwnWords } from '../kind';

/** What a field's text stands for: first by the user's word, then by the home's own list, then as French. */
export function valueReader(
  kind: ImportKind,
  field: string,
  { values = {} }: ImportOptions,
  ownWords: OwnWords,
): (text?: string) => string | undefined {
  const meanings = new Map(Object.entries(values[field] ?? {}).map(([from, to]) => [fold(from), to]));
  const { inEnglish } = kind.fields[field] ?? {};
  return (text) => {
    const meant = meanings.size > 0 ? meanings.get(fold(text ?? '')) : undefined;
    if (meant !== undefined) return cleanCell(meant);
    // A column of whole numbers with a gap in it is often exported as decimals.
    if (text && /^\d+\.0$/.test(text)) return text.slice(0, -2);
    return text && inEnglish && !ownWords[field]?.has(wordsOf(text)) ? inEnglish(text) : text;
  };
}

/** The names on the lists that this kind's fields choose from. */
export async function readOwnWords(store: Reader, kind: ImportKind): Promise<OwnWords> {
  const ownWords: OwnWords = {};
  for (const [field, { choices, list = choices }] of Object.entries(kind.fields)) {
    if (typeof list !== 'string') continue;
    const names = offered(await readEntries(store, list)).flatMap(namesOf);
    ownWords[field] = new Set(names.map(wordsOf));
  }
  return ownWords;
}
