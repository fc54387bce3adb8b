import { fold } from '../../text/matching';

/** Lower case, with no accents, and no punctuation except within dates. */
export function plain(text: string): string {
  return fold(text)
    .replace(/n['’]t\b/g, 'nt')
    .replace(/&|\+/g, ' and ')
    .replaceAll('%', ' percent ')
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .replace(/(?<!\d)\/|\/(?=1000\b|\D)/g, ' per ')
    .replace(
      /(?<=[a-z]{3}) ?[-–] ?(?=(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b)|(?<=\d) [-–] /g,
      ' to ',
    )
    .replace(/(?<!\d)[-–]|[-–](?!\d)|[^\p{L}\d/–-]/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** One letter added, dropped, changed or swapped. */
function isOneSlipFrom(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  const same = (skipTyped: number, skipWord: number): boolean =>
    typed.slice(at + skipTyped) === word.slice(at + skipWord);
  return (
    same(1, 0) || same(0, 1) || same(1, 1) || (typed[at] === word[at + 1] && typed[at + 1] === word[at] && same(2, 2))
  );
}

const SHORTEST_CORRECTED = 5;

const asWords = (pattern: string): string => `(?<![\\w/-])(?:${pattern})(?![\\w/-])`;

/** A request from which each phrase is struck out once it has been understood. */
export class Sentence {
  private text: string;
  /** As it was before anything was struck out. */
  readonly whole: string;

  private constructor(text: string) {
    this.whole = this.text = text;
  }

  /** A word that is neither a `keyword` nor `common` is corrected, if it is one slip from a keyword. */
  static typed(typed: string, keywords: ReadonlySet<string>, common: ReadonlySet<string>): Sentence {
    const corrected = (word: string): string =>
      word.length < SHORTEST_CORRECTED - 1 || /\d/.test(word) || keywords.has(word) || common.has(word)
        ? word
        : ([...keywords].find(
            (keyword) => keyword.length >= SHORTEST_CORRECTED && keyword[0] === word[0] && isOneSlipFrom(word, keyword),
          ) ?? word);
    return new Sentence(plain(typed).split(' ').map(corrected).join(' '));
  }

  /** What is left, to be read without striking anything out of this one. */
  copy(): Sentence {
    return new Sentence(this.text);
  }

  /** Copies of what is left, cut at each joining word where `isBreak` says so of the words on its two sides. */
  split(joins: string, isBreak: (left: Sentence, right: Sentence) => boolean): Sentence[] {
    const [first = '', ...rest] = this.text.split(new RegExp(` (${joins}) `));
    const parts = [first];
    for (let at = 0; at < rest.length; at += 2) {
      const [left, right] = [parts.pop() ?? '', rest[at + 1] ?? ''];
      parts.push(
        ...(isBreak(new Sentence(left), new Sentence(right)) ? [left, right] : [`${left} ${rest[at]} ${right}`]),
      );
    }
    return parts.map((part) => new Sentence(part));
  }

  /** The groups of the first match, the whole of it first. */
  take(pattern: string): (string | undefined)[] | undefined {
    const match = new RegExp(asWords(pattern)).exec(this.text);
    if (match) this.text = `${this.text.slice(0, match.index)}·${this.text.slice(match.index + match[0].length)}`;
    return match ?? undefined;
  }

  takeAll(pattern: string): boolean {
    let found = false;
    while (this.take(pattern)) found = true;
    return found;
  }

  /** From left to right, the terms that fit each phrase. The longest phrase wins, so "stomach flu" holds no "flu". */
  takeLongest<Term extends { pattern: string }>(terms: readonly Term[]): Term[][] {
    const hits = terms.flatMap((term) =>
      [...this.text.matchAll(new RegExp(asWords(term.pattern), 'g'))].map(({ index, 0: words }) => ({
        term,
        start: index,
        end: index + words.trimEnd().length,
      })),
    );
    const spans: typeof hits = [];
    for (const hit of hits.toSorted((a, b) => b.end - b.start - (a.end - a.start)))
      if (spans.every(({ start, end }) => hit.end <= start || hit.start >= end)) spans.push(hit);
    const inOrder = spans.toSorted((a, b) => a.start - b.start);
    for (const { start, end } of inOrder.toReversed())
      this.text = `${this.text.slice(0, start)}·${this.text.slice(end)}`;
    return inOrder.map(({ start, end }) =>
      hits.filter((hit) => hit.start === start && hit.end === end).map(({ term }) => term),
    );
  }

  /** Every choice whose pattern is there. */
  choose<Choice extends string>(patterns: Partial<Record<Choice, string>>): Choice[] {
    return (Object.entries(patterns) as [Choice, string][])
      .filter(([, pattern]) => this.takeAll(pattern))
      .map(([choice]) => choice);
  }

  /** What is left, with a dot for each phrase that was taken. */
  get rest(): string[] {
    return this.text.split(' ');
  }
}
