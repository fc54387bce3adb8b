import { v7 } from 'uuid';
import { z } from 'zod';
import { defineCommand, type CommandContext } from '../core/command';
import { dateOrInstant, derivedId, recordId } from '../core/fields';
import { check } from '../core/problem';
import { byId } from '../core/store';
import { todayAmong, zoneAmong } from '../people/about-person';
import { dateIn } from '../time/calendar';
import { checklistOn, withOtherDays } from './daily-items';
import {
  checklistItemSchema,
  MOST_CHECKLIST_ITEMS,
  outbreakRecord,
  repeatSchema,
  TEXT_LIMIT,
  type ChecklistItem,
} from './outbreak';
import { onOutbreak } from './outbreak-row';

const sentItem = z.object({
  id: checklistItemSchema.shape.id.nullish().transform((id) => id || v7()),
  text: z.string().trim().max(TEXT_LIMIT).nullable().default(''),
  checked: z.boolean().nullish(),
  checkedDate: z.union([dateOrInstant, z.literal('')], 'Use a real date, written YYYY-MM-DD').nullish(),
  repeat: repeatSchema.nullish().describe('Null makes it due once. Left out, it stays as it is'),
});

export const sentChecklist = z
  .array(z.preprocess((item) => (typeof item === 'string' ? { text: item } : item), sentItem))
  .max(MOST_CHECKLIST_ITEMS);

/** Switching an item off clears its date, and giving it a date ticks it. Empty items are dropped. */
export async function readChecklist(
  sent: z.output<typeof sentChecklist>,
  started: readonly ChecklistItem[],
  facilityId: number,
  context: CommandContext,
): Promise<ChecklistItem[]> {
  const zone = await zoneAmong([facilityId], context);
  const [today, before, seen] = [dateIn(context.enteredAt, zone), byId(started), new Set()];
  return sent.flatMap(({ id, text, checked, checkedDate, repeat }, row): ChecklistItem[] => {
    if (!text) return [];
    const [was, date] = [before.get(id), dateIn(checkedDate || null, zone)];
    const isNewDate = date !== null && date !== was?.checkedDate;
    check({
      [`checklist.${row}.id`]: seen.has(id) && 'Each item needs an id of its own',
      [`checklist.${row}.checkedDate`]: isNewDate && date > today && 'The date cannot be in the future',
    });
    seen.add(id);
    const item = { id, text, repeat: repeat === null ? undefined : (repeat ?? was?.repeat) };
    if (!isNewDate && !(checked ?? date)) return [{ ...item, checked: false, checkedDate: null, checkedBy: null }];
    const checkedBy = was?.checkedBy ?? context.user.name;
    return [{ ...item, checked: true, checkedDate: date ?? was?.checkedDate ?? today, checkedBy }];
  });
}

/** Of two ticks that were made apart, the earlier stands; of a tick and its removal, the tick. */
function mergedTick(started: ChecklistItem | undefined, mine: ChecklistItem, theirs: ChecklistItem): ChecklistItem {
  if (mine.checkedDate === started?.checkedDate) return theirs;
  if (theirs.checkedDate === started?.checkedDate) return mine;
  return mine.checkedDate !== null && mine.checkedDate < (theirs.checkedDate ?? '9') ? mine : theirs;
}

/**
 * Item by item, and never a conflict: an item that one person changed and another removed stays, and two new wordings
 * of one item both stay.
 */
function mergeChecklists(started: ChecklistItem[], mine: ChecklistItem[], theirs: ChecklistItem[]): ChecklistItem[] {
  const [before, own, other] = [byId(started), byId(mine), byId(theirs)];
  const isChanged = ({ id, text, checkedDate }: ChecklistItem): boolean =>
    before.get(id)?.text !== text || before.get(id)?.checkedDate !== checkedDate;
  const merged = mine.flatMap((item) => {
    const [was, now] = [before.get(item.id), other.get(item.id)];
    if (!now) return isChanged(item) ? [item] : [];
    const ticked = { ...mergedTick(was, item, now), repeat: item.repeat === was?.repeat ? now.repeat : item.repeat };
    if (item.text === was?.text || item.text === now.text) return [{ ...ticked, text: now.text }];
    if (now.text === was?.text) return [{ ...ticked, text: item.text }];
    return [now, { ...item, id: derivedId(String(item.id), item.text) }];
  });
  return [...byId([...merged, ...theirs.filter((item) => !own.has(item.id) && isChanged(item))]).values()];
}

export const saveChecklist = defineCommand({
  ...onOutbreak,
  name: 'outbreak.saveChecklist',
  summary: "Change an outbreak's checklist",
  route: { method: 'PUT', path: '/api/outbreak/:id/checklist' },
  input: z.object({
    id: recordId,
    checklist: sentChecklist,
    startedFrom: z
      .array(checklistItemSchema)
      .max(10 * MOST_CHECKLIST_ITEMS)
      .optional()
      .describe('The checklist that the caller saw. With it, what others have changed since is kept'),
  }),
  async run({ id, checklist, startedFrom }, context) {
    const outbreak = await context.store.requireUndeleted(outbreakRecord, id);
    const shown = checklistOn(outbreak, await todayAmong([outbreak.facilityId], context));
    const started = startedFrom ?? shown;
    // Who ticked an item is never taken from the caller.
    const stored = byId(shown);
    const known = started.map((item) => ({ ...item, checkedBy: stored.get(item.id)?.checkedBy ?? null }));
    const mine = await readChecklist(checklist, known, outbreak.facilityId, context);
    await context.store.update(outbreakRecord, {
      ...outbreak,
      checklist: withOtherDays(mergeChecklists(started, mine, shown), shown),
    });
  },
});
