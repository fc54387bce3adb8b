import type { Labelled } from '../core/labels';
import { fold } from '../text/matching';

type Named = Labelled & { archived?: boolean };

/** Nothing is ever removed, so the next number has never been used. */
export function idsAfter(taken: readonly { id: number }[]): () => number {
  let last = taken.reduce((highest, { id }) => Math.max(highest, id), 0);
  return () => (last += 1);
}

/** Why it cannot have its name, for `check`. Imports and API clients pick by name, so archived names stay taken. */
export function nameClash(siblings: readonly Named[], { id, displayText }: Named): string | undefined {
  const other = siblings.find((each) => each.id !== id && fold(each.displayText) === fold(displayText));
  if (!other) return undefined;
  return other.archived
    ? `“${other.displayText}” is archived. Restore it, or use another name`
    : `“${other.displayText}” already exists`;
}

export function firstNameClash(siblings: readonly Named[], added: readonly Named[]): string | undefined {
  return added.map((each) => nameClash(siblings, each)).find(Boolean);
}
