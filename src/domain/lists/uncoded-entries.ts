import { holderOf, LONG_AGO } from '../core/labels';
import type { ListName } from './catalogue';
import { codeInEntry } from './codes/read-words';
import { defaultEntries } from './defaults/lists';
import { REGIONS } from './defaults/regions';
import type { AnyEntry } from './entry';

/**
 * Release 0.1.0 stored no codes. The server's upgrade writes them, and a tablet works them out in the same way until
 * its next download.
 */

/** Up to this id, 0.1.0's entries were the same in every organisation. Other built-in entries are known by name. */
const LAST_BUILT_IN: Partial<Record<ListName, number>> = {
  sites: 11,
  precautionTypes: 5,
  organisms: 40,
  labProcedures: 10,
  labSources: 14,
  labResults: 10,
  medications: 47,
  dosages: 21,
  frequencies: 11,
  routes: 11,
  immunizationTypes: 9,
  vaccines: 18,
  immunizationLocations: 3,
  declinedReasons: 5,
  employeeTypes: 13,
  workerTypes: 8,
  moments: 4,
  ppeForms: 2,
  auditTypes: 4,
};

function builtInAs(list: ListName, entry: AnyEntry): AnyEntry | undefined {
  const seeds = REGIONS.flatMap((region) => defaultEntries(list, region));
  const firstName = entry.formerNames?.[0]?.name ?? entry.displayText;
  const inItsPlace = seeds.filter(({ id, siteId }) => (siteId ? siteId === entry.siteId : id === entry.id));
  return (
    inItsPlace.find(({ displayText }) => displayText === firstName) ??
    (entry.id <= (LAST_BUILT_IN[list] ?? 0) ? inItsPlace[0] : undefined)
  );
}

const isCoded = ({ code, countsAs }: AnyEntry): boolean => code !== undefined || countsAs !== undefined;

export function withCodes<Entry extends AnyEntry>(list: ListName, entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => {
    if (isCoded(entry)) return entry;
    const seed = builtInAs(list, entry);
    if (!seed) return { ...entry, countsAs: codeInEntry(list, entry) };
    const forgotten = !holderOf(entries, seed.displayText);
    return {
      ...entry,
      code: seed.code,
      ...(forgotten && { formerNames: [{ name: seed.displayText, until: LONG_AGO }, ...(entry.formerNames ?? [])] }),
    };
  });
}
