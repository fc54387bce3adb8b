import { codeWords } from '../lists/codes';
import type { List } from '../lists/list';
import { codesOfStrain } from '../lists/strain-codes';
import { fold } from '../text/matching';
import { flagKindLabels, flagLabel, isDevice, standingFlags, type Flag, type FlagKind } from './flags';

/** Fewer letters are more likely the start of a name. */
const FEWEST_LETTERS = 3;

const wardWords: Partial<Record<FlagKind, string>> = {
  organism: 'carrier',
  catheter: 'urinary Foley',
  suprapubic: 'urinary',
  centralLine: 'PICC',
};

const wordsIn = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Its label, and each name that it counts as, in the home's words and in Wardlight's own. */
function namesOfFlag(flag: Flag, organisms: List<'organisms'>): (string | undefined)[] {
  const names = [flagLabel(flag), wardWords[flag.kind]];
  if (flag.kind !== 'organism') return [...names, flagKindLabels[flag.kind], isDevice(flag) ? 'device' : undefined];
  const builtIn = codeWords(organisms.declared);
  return [...names, ...codesOfStrain(flag, organisms).flatMap((code) => [organisms.labelFor(code), builtIn[code]])];
}

/** The standing flags that account for the words of a search which `texts`, such as a name and a room, do not. */
export type FlagSearch = (flags: readonly Flag[], texts: () => (string | null | undefined)[]) => Flag[];

/** A word matches only the start of one of a flag's, or "Ann" would find Acinetobacter baumannii. */
export function flagSearch(search: string, organisms: List<'organisms'>): FlagSearch {
  const asked = wordsIn(search);
  const known = new Map<string, string[]>();
  function says(flag: Flag, word: string): boolean {
    const key = `${flag.kind}/${flagLabel(flag)}`;
    const words = known.get(key) ?? wordsIn(namesOfFlag(flag, organisms).join(' '));
    known.set(key, words);
    return words.some((each) => each.startsWith(word));
  }
  return (flags, texts) => {
    const standing = standingFlags(flags);
    const named = standing.filter((flag) => asked.some((word) => word.length >= FEWEST_LETTERS && says(flag, word)));
    if (named.length === 0) return [];
    const rest = fold(texts().join(' '));
    return asked.every((word) => rest.includes(word) || named.some((flag) => says(flag, word))) ? named : [];
  };
}
