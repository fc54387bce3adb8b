import { fold } from '../text/matching';
import { compareText } from './store';

/** Something that people call by a name which can change. */
export interface Labelled {
  id: number;
  displayText: string;
  formerNames?: readonly { name: string; until: string }[] | undefined;
}

/** Lower-case words with single spaces. */
export const wordsOf = (text: string): string => (fold(text).match(/[\p{L}\d]+/gu) ?? []).join(' ');

export const LONG_AGO = new Date(0).toISOString();
/** Today's first. */
export function namesOf({ displayText, formerNames = [] }: Labelled): string[] {
  return [displayText, ...formerNames.map(({ name }) => name).toReversed()];
}

const STILL = '9999';

/** The entries that have had a name, first to last. */
function holdersOf<Entry extends Labelled>(entries: readonly Entry[], name: string): { entry: Entry; until: string }[] {
  const folded = fold(name);
  return entries
    .flatMap((entry) =>
      [...(entry.formerNames ?? []), { name: entry.displayText, until: STILL }]
        .filter((held) => fold(held.name) === folded)
        .map(({ until }) => ({ entry, until })),
    )
    .toSorted((a, b) => compareText(a.until, b.until));
}

/** The entry that has a name today, or else the last that had it. */
export function holderOf<Entry extends Labelled>(entries: readonly Entry[], name: string): Entry | undefined {
  const spelledSo = entries.find(({ displayText }) => displayText === name);
  if (spelledSo) return spelledSo;
  const holders = holdersOf(entries, name);
  return (holders.find(({ until }) => until === STILL) ?? holders.at(-1))?.entry;
}

export function isReused(entries: readonly Labelled[], name: string): boolean {
  return new Set(holdersOf(entries, name).map(({ entry }) => entry.id)).size > 1;
}

/** No two renames in a list share an instant, so the order in which entries held a name is never in doubt. */
export function rememberingName<Entry extends Labelled>(
  current: Entry,
  edited: Entry,
  entries: readonly Entry[],
  now: string,
): Entry {
  if (edited.displayText === current.displayText) return edited;
  const earlier = entries.flatMap(({ formerNames = [] }) => formerNames.map(({ until }) => Date.parse(until) + 1));
  const until = new Date(Math.max(Date.parse(now), ...earlier)).toISOString();
  return { ...edited, formerNames: [...(current.formerNames ?? []), { name: current.displayText, until }] };
}

/** The first entry to have had a name; with `since`, of those that had not given it up by then. */
export function firstHolderOf<Entry extends Labelled>(
  entries: readonly Entry[],
  name: string,
  since = '',
): Entry | undefined {
  return holdersOf(entries, name).find(({ until }) => until > since)?.entry;
}
