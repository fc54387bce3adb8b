import type { CommandStore } from '../core/staged-store';
import type { List } from '../lists/list';
import { readLists, writeEntries } from '../lists/storage';
import { readSettings } from '../settings/settings';

export const offersBarrier = (types: List<'precautionTypes'>): boolean =>
  types.entryFor('enhanced-barrier')?.archived === false;

/** Under US rules a home needs an Enhanced Barrier to start. The built-in one can only have been archived. */
export async function offerBarrier(store: CommandStore): Promise<void> {
  const { precautionTypes } = await readLists(store, 'precautionTypes');
  if ((await readSettings(store)).region !== 'US' || offersBarrier(precautionTypes)) return;
  const barrier = precautionTypes.entryFor('enhanced-barrier');
  const entries = precautionTypes.entries.map((entry) => (entry === barrier ? { ...entry, archived: false } : entry));
  await writeEntries(store, 'precautionTypes', entries);
}
