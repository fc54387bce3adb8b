import { holderOf, LONG_AGO } from '../core/labels';
import { REGIONS } from '../settings/regions';
import { codeInEntry } from './codes';
import { defaultEntries } from './default-entries';
import type { PickList } from './define-list';
import type { AnyEntry } from './entry';

/**
 * Release 0.1.0 stored no codes. The server's upgrade writes them, and a tablet works them out in the same way until
 * its next download.
 */

function builtInAs(list: PickList, entry: AnyEntry, seeds: AnyEntry[]): AnyEntry | undefined {
  const firstName = entry.formerNames?.[0]?.name ?? entry.displayText;
  const inItsPlace = seeds.filter(({ id, siteId }) => (siteId ? siteId === entry.siteId : id === entry.id));
  return (
    inItsPlace.find(({ displayText }) => displayText === firstName) ??
    (entry.id <= (list.lastBuiltIn ?? 0) ? inItsPlace[0] : undefined)
  );
}

export const isCoded = ({ code, countsAs }: AnyEntry): boolean => code !== undefined || countsAs !== undefined;

export function withCodes<Entry extends AnyEntry>(list: PickList, entries: readonly Entry[]): Entry[] {
  let seeds: AnyEntry[] | undefined;
  return entries.map((entry) => {
    if (isCoded(entry)) return entry;
    seeds ??= REGIONS.flatMap((region) => defaultEntries(list, region));
    const seed = builtInAs(list, entry, seeds);
    if (!seed) return { ...entry, countsAs: codeInEntry(list, entry) };
    const forgotten = !holderOf(entries, seed.displayText);
    return {
      ...entry,
      code: seed.code,
      ...(forgotten && { formerNames: [{ name: seed.displayText, until: LONG_AGO }, ...(entry.formerNames ?? [])] }),
    };
  });
}
