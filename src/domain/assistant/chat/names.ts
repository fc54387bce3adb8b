import { nicknames } from '../../organization/nicknames';
import type { Vocabulary } from '../vocabulary';
import { FILLER } from './phrases';
import { plain } from './sentence';

/** Longest first, so that "Amoxicillin-clavulanate" is not taken for "Amoxicillin". */
export function namePatterns(names: readonly string[]): [name: string, pattern: string][] {
  return names
    .filter((name) => plain(name) && !/^(other|unknown)$/i.test(name))
    .toSorted((a, b) => b.length - a.length)
    .map((name) => {
      const nickname = Object.hasOwn(nicknames, name) ? `|${nicknames[name]}` : '';
      return [name, `${plain(name).replace(/s$/, '')}s?${nickname}`];
    });
}

/** A place goes by its name, or by a word of it that no other has. Places of one name go together. */
export function placePatterns(places: Vocabulary['facilities']): [ids: number[], pattern: string][] {
  const names = places.map(({ displayText }) => plain(displayText));
  return [...new Set(names)].filter(Boolean).map((name) => {
    const own = name
      .split(' ')
      .filter((word) => word.length > 3 && !FILLER.has(word) && !/^(home|house|care)$/.test(word));
    const unique = own.filter((word) => names.every((other) => other === name || !other.split(' ').includes(word)));
    return [
      places.filter((_, at) => names[at] === name).map(({ id }) => id),
      `(?:${[name, ...unique].join('|')})s?(?: (?:unit|wing|floor|home|building))?`,
    ];
  });
}
