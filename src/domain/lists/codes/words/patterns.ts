/** A pattern over lower-case words. */
type Pattern = Pick<RegExp, 'test'>;

/** By code. The first that fits is meant, so the narrower come first. */
export type Patterns<Code extends string> = Partial<Record<Code, Pattern>>;

export function codesThatFit<Code extends string>(patterns: Patterns<Code>, words: string): Code[] {
  return (Object.keys(patterns) as Code[]).filter((code) => patterns[code]?.test(words));
}

/**
 * For names that one more word can turn into something else, as in "Hepatitis B titre". Each fits only where every
 * other word is harmless.
 */
export function withEveryWord<Code extends string>(
  names: Partial<Record<Code, RegExp>>,
  ...harmless: RegExp[]
): Patterns<Code> {
  const anyOf = (patterns: RegExp[]): string => `(?:${patterns.map(({ source }) => source).join('|')})`;
  const isUnderstood = (name: RegExp): Pattern => {
    const named = new RegExp(`\\b${anyOf([name])}\\b`, 'g');
    const others = new RegExp(`\\b${anyOf(harmless)}\\b`, 'g');
    return { test: (words) => words.search(named) >= 0 && !words.replace(named, '').replace(others, '').trim() };
  };
  const entries = Object.entries(names) as [Code, RegExp][];
  return Object.fromEntries(entries.map(([code, name]) => [code, isUnderstood(name)])) as Patterns<Code>;
}
