import { z } from 'zod';
import type { CommandContext } from '../core/command';
import type { ListChoice } from '../core/fields';
import { check, invalid } from '../core/problem';
import { chosen, NOT_IN_LIST, type ListEntry } from '../lists/pick-lists';
import { checkOffered, checkPlace } from '../places/check-place';
import { minimumSecondsSchema, readSettings } from '../settings/settings';
import { dateIn, tooLongAgo } from '../time/calendar';
import { wallClock } from '../time/wall-time';
import type { Sighting } from './sighting';

/** What hand hygiene observations and PPE audits share when they are saved. */

export const MAX_SECONDS = 3600;
export const secondsSchema = z
  .number()
  .min(0, 'Use a number of 0 or more')
  .max(MAX_SECONDS, `Use at most ${MAX_SECONDS} seconds`)
  .nullable();

export type Thresholds = z.infer<typeof minimumSecondsSchema>;
export const seenThresholds = minimumSecondsSchema
  .optional()
  .describe('The thresholds that the observer saw; queued work only');

export async function thresholdsFor(
  seen: Thresholds | undefined,
  { store, queued }: CommandContext,
): Promise<Thresholds> {
  return (queued && seen) || (await readSettings(store)).handHygieneMinimumSeconds;
}

/** The id of the entry. An archived one is taken from a queue or a file, and stays on a record that has it already. */
export function pickedId(
  entries: readonly ListEntry[],
  choice: ListChoice,
  field: string,
  { queued, imported }: CommandContext,
  had: readonly number[] = [],
): number {
  const entry = chosen(entries, choice);
  if (!entry || (entry.archived && !queued && !imported && !had.includes(entry.id)))
    throw invalid({ [field]: NOT_IN_LIST });
  return entry.id;
}

type Seen = Pick<Sighting, 'facilityId' | 'unitId' | 'collectionDate'>;

/** The caller's clock may run this far ahead of the server's. */
const SKEW_MS = 15 * 60_000;
/** What a file's rows are given when they have a day and no time. */
export const NO_TIME = '12:00';

/** Checks where and when, and resolves to the facility's day. What has not changed is not judged again. */
export async function checkedDay(
  seen: Seen,
  before: Seen | undefined,
  context: CommandContext,
  fields: { at?: string; date: string },
): Promise<string> {
  const place = { ...seen, bedId: null };
  const { timeZone } = await checkPlace(place, context, fields.at);
  if (seen.unitId !== before?.unitId && !context.imported) await checkOffered(place, context, fields.at);
  const [{ date, time }, today] = [wallClock(seen.collectionDate, timeZone), dateIn(context.enteredAt, timeZone)];
  // No queued entry's author can be asked again. Today's tablets check the time on saving, but 0.1.0 took any today.
  const anyTimeToday = context.queued || (context.imported && time === NO_TIME);
  const isAhead = seen.collectionDate > Date.parse(context.enteredAt) + SKEW_MS && !(anyTimeToday && date === today);
  const ahead =
    date > today ? 'Collection date cannot be in the future' : `${time} is later today. Use the time that it was seen`;
  check({
    [(fields.at ?? '') + fields.date]:
      seen.collectionDate !== before?.collectionDate &&
      ((isAhead && ahead) || tooLongAgo(date, today, context.imported)),
  });
  return date;
}
