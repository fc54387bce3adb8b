import { flawIn, linked, withStays } from '../census/chain';
import { endingCorrected } from '../census/end-open-records';
import { firstClash, saveStays } from '../census/save-stays';
import {
  isEnding,
  PLACING_KINDS,
  readStays,
  stayLabel,
  stayRecord,
  staySchema,
  type Stay,
  type StayFields,
} from '../census/stay';
import type { CommandContext } from '../core/command';
import { derivedId } from '../core/fields';
import { groupBy } from '../core/group-by';
import { compareText, type Reader } from '../core/store';
import { changedFields } from '../edits/merge-edit';
import { readSettings } from '../settings/settings';
import { formatDate } from '../time/calendar';
import type { Change } from './merge';
import { cannotUndo, withoutChange } from './take-back';

/** A bed that someone else has been given since stays theirs from that day. */
async function withoutTakenBeds(stays: readonly StayFields[], store: Reader): Promise<StayFields[]> {
  const chain = linked(stays);
  const clash = await firstClash(chain, [], store);
  if (!clash) return chain;
  const { stay, occupant } = clash;
  const bedless = { ...stay, bedId: null, bedClashWith: occupant.personId };
  if (occupant.date <= stay.date && PLACING_KINDS.includes(stay.kind))
    return withoutTakenBeds(chain.with(stay.position, bedless), store);
  const date = occupant.date > stay.date ? occupant.date : stay.date;
  const move = { ...bedless, id: derivedId(stay.id, 'bed taken'), kind: 'move', date, dateAssumed: false } as const;
  return withoutTakenBeds(chain.toSpliced(stay.position + Number(date > stay.date), 0, move), store);
}

/** Saves a chain whose stays may be stored under another person, or as deleted. */
export async function replaceStays(
  personId: string,
  stays: readonly StayFields[],
  context: CommandContext,
): Promise<void> {
  const { store } = context;
  for (const stay of stays) {
    const stored = await store.get(stayRecord, stay.id);
    if (stored && (!stored.active || stored.personId !== personId))
      await store.keepUp(stayRecord, { ...stay, personId, active: true });
  }
  await saveStays(personId, stays, context, { dateField: 'otherId', merging: true });
}

/** What a person can correct in a stay. */
function isCorrected(stay: Stay, { after }: Change): boolean {
  const { date, kind, facilityId, unitId, bedId } = stay;
  return (
    changedFields(after, { date, kind, ...(PLACING_KINDS.includes(kind) && { facilityId, unitId, bedId }) }).length > 0
  );
}

/** Gives each of two merged records its own chain again. Stays that were recorded since remain with the kept one. */
export async function separateStays(
  keptId: string,
  otherId: string,
  changes: readonly Change[],
  context: CommandContext,
): Promise<void> {
  const { store } = context;
  const { dateFormat } = await readSettings(store);
  const show = (date: string): string => formatDate(date, dateFormat);
  const merged = await readStays(store, keptId);
  const own: StayFields[] = [];
  for (const change of changes) {
    const stay = await store.get(stayRecord, change.id);
    if (!stay) continue;
    const before = change.before && staySchema.parse(change.before);
    if (before?.active) {
      const restored = isCorrected(stay, change) ? withoutChange(stay, change) : before;
      // A stay of the other record may have been deleted only because it did not belong to the kept one.
      if (stay.active || !change.after.active || before.personId === otherId)
        own.push({ ...restored, personId: before.personId, position: before.position, active: true });
    } else if (stay.active && change.after.active && isCorrected(stay, change))
      throw cannotUndo(
        `The merge added "${stayLabel(stay, merged)}" to their stays, and it has been corrected since. Delete that stay, or change it back`,
      );
    await store.keepUp(stayRecord, { ...stay, personId: before?.personId ?? keptId, active: false });
  }

  const since = merged.filter(({ id }) => !changes.some((change) => change.id === id && change.after.active));
  const chainOf = (personId: string): StayFields[] =>
    own
      .filter((stay) => stay.personId === personId)
      .toSorted((a, b) => compareText(a.date, b.date) || a.position - b.position);
  // A day's stays go in together, so that they keep their order.
  const days = [...groupBy(since, ({ date }) => date).values()];
  const chains = new Map([
    [keptId, days.reduce((chain, ofDay) => withStays(chain, ...ofDay), chainOf(keptId))],
    [otherId, chainOf(otherId)],
  ]);
  for (const [personId, chain] of chains) {
    const flaw = chain.length > 0 ? flawIn(linked(chain), show) : 'It would have no stay';
    if (flaw)
      throw cannotUndo(
        `Their stays have changed since, and no longer fit the ${personId === keptId ? 'kept' : 'other'} record alone. ${flaw}. Correct or delete that change first`,
      );
    await replaceStays(personId, await withoutTakenBeds(chain, store), context);
  }
  // The other record did not die or leave with the kept one.
  for (const stay of since.filter(({ kind }) => isEnding(kind)))
    await context.store.catalogue.tell(endingCorrected, { ...stay, personId: otherId }, undefined, context);
}
