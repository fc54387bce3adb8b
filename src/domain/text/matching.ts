/** Text as people search for it: no case, accents or apostrophes. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
}

/** A test that every word of the search appears in one of the texts. With no search, everything passes. */
export function searchFor(search: string | undefined): (...texts: (string | null | undefined)[]) => boolean {
  if (!search) return () => true;
  const words = fold(search).split(/[\s,]+/);
  return (...texts) => {
    const haystack = fold(texts.join(' '));
    return words.every((word) => haystack.includes(word));
  };
}

export function containsWords(search: string | undefined, ...texts: (string | null | undefined)[]): boolean {
  return searchFor(search)(...texts);
}

/** A list filter that is absent or empty lets everything through. */
export function isAmong<Value>(wanted: readonly Value[] | undefined, value: Value | null | undefined): boolean {
  return !wanted?.length || wanted.includes(value as Value);
}

export function sharesAny<Value>(wanted: readonly Value[] | undefined, values: readonly Value[]): boolean {
  return !wanted?.length || values.some((value) => wanted.includes(value));
}

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** Room 9 before room 10, Émile beside Emma, and blanks last. */
export function compareNaturally(a: string | null | undefined, b: string | null | undefined): number {
  return a && b ? collator.compare(a, b) : Number(!a) - Number(!b);
}

export function distinctNames(names: Iterable<string>): string[] {
  return [...new Set(names)].toSorted(compareNaturally);
}

/** "dateOfBirth" reads "Date of birth". */
export function inWords(name: string): string {
  const words = name.replace(/([a-z])([A-Z])|\./g, '$1 $2').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
