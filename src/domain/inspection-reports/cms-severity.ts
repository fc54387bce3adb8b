import type { Proposal } from './proposal';

const LETTER = /\(?\b(?:SS|S\/S|[Ss]cope(?: and | ?[/&] ?)[Ss]everity) ?[=:] ?([A-L])\b\)?/;

/** The letter in "SS=D", where that stands, and the text without it. */
export function printedLetter(text: string): { letter: string; at: number; rest: string } | undefined {
  const match = LETTER.exec(text);
  if (!match?.[1]) return undefined;
  return { letter: match[1], at: match.index, rest: text.replace(LETTER, '').replace('  ', ' ').trim() };
}

const GRID = [
  [/Harm ?\W ?Immediate jeopardy/i, 'JKL'],
  [/Harm ?\W ?Actual harm/i, 'GHI'],
  [/Harm ?\W ?Minimal harm/i, 'DEF'],
  [/Harm ?\W ?Potential for minimal/i, 'ABC'],
] as const;
const SCOPES = ['few', 'some', 'many'];

/** The public copy of the form has no letter. It gives "Level of Harm" and "Residents Affected" in words. */
export function letterFromWords(words: string): string | undefined {
  const scope = /Affected ?\W ?(few|some|many)/i.exec(words)?.[1] ?? '';
  return GRID.find(([harm]) => harm.test(words))?.[1][SCOPES.indexOf(scope.toLowerCase())];
}

export function levelOf(letter: string | null): Proposal['severityLevel'] {
  if (letter === null) return 'Medium';
  if (letter <= 'C') return 'Low';
  return letter <= 'F' ? 'Medium' : 'High';
}
