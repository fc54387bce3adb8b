import type { CommandStore } from '../core/staged-store';
import type { Reader } from '../core/store';
import { readSettings, SETTINGS_ID, settingsRecord } from '../settings/settings';
import { fold } from '../text/matching';
import type { ListName } from './define-list';
import type { AnyEntry } from './entry';
import { idsAfter } from './naming';
import { offered, siteRecord } from './pick-lists';

/**
 * Two lists are also plain names on another record: a site's `subTypes` and the setting `caseOrigins`. Those say what
 * is on offer, and in which order. The entries hold the codes and the former names.
 */

type Name = Pick<AnyEntry, 'displayText' | 'siteId'>;

async function mirroredNames(store: Reader, list: ListName): Promise<Name[] | undefined> {
  if (list === 'caseOrigins')
    return (await store.get(settingsRecord, SETTINGS_ID))?.caseOrigins.map((displayText) => ({ displayText }));
  if (list !== 'infectionTypes') return undefined;
  return (await store.all(siteRecord))
    .toSorted((a, b) => a.id - b.id)
    .flatMap(({ id, subTypes }) => subTypes.map((displayText) => ({ displayText, siteId: id })));
}

export async function withMirroredNames(store: Reader, list: ListName, entries: AnyEntry[]): Promise<AnyEntry[]> {
  const names = await mirroredNames(store, list);
  if (!names) return entries;
  const [left, nextId] = [new Set(entries), idsAfter(entries)];
  const onOffer = names.map((name) => {
    const entry = [...left].find(
      ({ siteId, displayText }) => siteId === name.siteId && fold(displayText) === fold(name.displayText),
    );
    if (entry) left.delete(entry);
    return { ...(entry ?? { id: nextId() }), ...name, archived: false };
  });
  return [...onOffer, ...[...left].map((entry) => ({ ...entry, archived: true }))];
}

export async function mirrorNames(store: CommandStore, list: ListName, entries: AnyEntry[]): Promise<void> {
  const namesAt = (siteId?: number): string[] =>
    offered(entries).flatMap((entry) => (entry.siteId === siteId ? entry.displayText : []));
  if (list === 'caseOrigins')
    await store.update(settingsRecord, { ...(await readSettings(store)), id: SETTINGS_ID, caseOrigins: namesAt() });
  if (list !== 'infectionTypes') return;
  for (const site of await store.all(siteRecord)) {
    const subTypes = namesAt(site.id);
    if (JSON.stringify(subTypes) !== JSON.stringify(site.subTypes))
      await store.update(siteRecord, { ...site, subTypes });
  }
}
