import { wordsOf } from '../core/labels';

/** A pattern over lower-case words. */
type Pattern = Pick<RegExp, 'test'>;

/** By code. The first that fits is meant, so the narrower come first. */
export type Patterns<Code extends string> = Partial<Record<Code, Pattern>>;

export function codesThatFit<Code extends string>(patterns: Patterns<Code>, words: string): Code[] {
  return (Object.keys(patterns) as Code[]).filter((code) => patterns[code]?.test(words));
}

/** As in "non-toxigenic C. difficile" and "MSSA (not MRSA)". Which part is denied, only a person can tell. */
export const DENIAL = /\b(non\w*|not|no|without|except|excluding|other than|neg|negative)\b/;
const JOINS = /\b(?:and|or|then)\b|[&/;]| \+ /i;

export function firstToFit<Code extends string>(patterns: Patterns<Code>, text: string): Code | undefined {
  return codesThatFit(patterns, wordsOf(text))[0];
}

/** For patterns that look at only part of a name, which may go on to name something else. */
export function onlyOneToFit<Code extends string>(patterns: Patterns<Code>, text: string): Code | undefined {
  const named = new Set(text.split(JOINS).flatMap((part) => firstToFit(patterns, part) ?? []));
  return named.size > 1 ? undefined : firstToFit(patterns, text);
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
