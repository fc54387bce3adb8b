/** Text as people search for it: no case, accents or apostrophes. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
}

/** True when every word of the search appears in one of the texts, or there is no search. */
export function containsWords(search: string | undefined, ...texts: (string | null | undefined)[]): boolean {
  if (!search) return true;
  const haystack = fold(texts.join(' '));
  return fold(search)
    .split(/[\s,]+/)
    .every((word) => haystack.includes(word));
}

/** A list filter that is absent or empty lets everything through. */
export function isAmong<Value>(wanted: readonly Value[] | undefined, value: Value | null | undefined): boolean {
  return !wanted?.length || wanted.includes(value as Value);
}

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** Room 9 before room 10, Émile beside Emma, and blanks last. */
export function compareNaturally(a: string | null | undefined, b: string | null | undefined): number {
  return a && b ? collator.compare(a, b) : Number(!a) - Number(!b);
}
