import { isLowClearance, plainEntry, type Entry } from '../../domain/antivirals/entry';
import type { RosterRow } from '../../domain/antivirals/roster';
import { check, REQUIRED } from '../../domain/core/problem';
import type { Order } from './order-fields';

export type Restart = Pick<Order, 'startDate' | 'endDate' | 'provider'>;

/** Their earlier dose may no longer be the right one. */
export const needsOwnLook = (row: RosterRow): boolean =>
  row.illSince !== null || row.illWithoutCase || isLowClearance(row.clearance);

/** A new course for each, on their own earlier order. */
export function restartOf(
  rows: readonly RosterRow[],
  { startDate, endDate, provider }: Restart,
): { rows: object[]; from: Record<string, Entry> } {
  const ended = rows.flatMap(({ personId, prophylaxis }) =>
    prophylaxis ? { personId, seen: plainEntry(prophylaxis) } : [],
  );
  const overlaps = ended.some(({ seen }) => (seen.endDate ?? '') >= (startDate ?? ''));
  check({ startDate: startDate ? overlaps && 'Choose a day after the earlier courses ended' : REQUIRED });
  return {
    rows: ended.map(({ personId, seen }) => ({
      personId,
      entry: { ...seen, startDate, endDate, provider: provider?.trim() || seen.provider },
    })),
    from: Object.fromEntries(ended.map(({ seen }, at) => [`rows.${at}.entry`, seen])),
  };
}
