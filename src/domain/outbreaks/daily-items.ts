import { byId, compareText } from '../core/store';
import { formatDate } from '../time/calendar';
import type { ChecklistItem, OutbreakFields, Tick } from './outbreak';

/** A repeating item is stored with its latest tick, and shown with that of one day. Its other ticks go beside it. */

export function ticksOf({ checkedDate, checkedBy, earlierTicks = [] }: ChecklistItem): Tick[] {
  return checkedDate ? [...earlierTicks, { date: checkedDate, by: checkedBy }] : earlierTicks;
}

function showing(item: ChecklistItem, ticks: Tick[], shown: Tick | undefined): ChecklistItem {
  return {
    ...item,
    checked: shown !== undefined,
    checkedDate: shown?.date ?? null,
    checkedBy: shown?.by ?? null,
    earlierTicks: ticks.filter((tick) => tick !== shown),
  };
}

/** The latest tick of an item, whichever day it is shown for. */
export function lastTick(item: ChecklistItem): Tick | undefined {
  return ticksOf(item).at(-1);
}

/** Until the outbreak is resolved, a repeating item is ticked only if that was done on this day. */
export function checklistOn({ checklist, resolvedDate }: OutbreakFields, day: string): ChecklistItem[] {
  return checklist.map((item) => {
    if (!item.repeat || resolvedDate !== null) return item;
    const ticks = ticksOf(item);
    return showing(
      item,
      ticks,
      ticks.find(({ date }) => date === day),
    );
  });
}

/** What to store after an edit of the checklist that was shown. The ticks of other days stay. */
export function withOtherDays(edited: readonly ChecklistItem[], shown: readonly ChecklistItem[]): ChecklistItem[] {
  const before = byId(shown);
  return edited.map(({ earlierTicks: _, ...item }) => {
    const others = before.get(item.id)?.earlierTicks ?? [];
    if (!item.repeat && others.length === 0) return item;
    const ticks = [...others, ...ticksOf(item).filter(({ date }) => others.every((other) => other.date !== date))];
    ticks.sort((a, b) => compareText(a.date, b.date));
    const stored = showing(item, ticks, ticks.at(-1));
    return item.repeat ? stored : { ...stored, earlierTicks: undefined };
  });
}

/** Sending the line list does that day's item. Undefined when there is nothing to tick. */
export function withLineListSent(outbreak: OutbreakFields, day: string, by: string): ChecklistItem[] | undefined {
  const shown = checklistOn(outbreak, day);
  const due = shown.filter(({ repeat, checked }) => repeat === 'lineList' && !checked);
  if (due.length === 0) return undefined;
  const ticked = { checked: true, checkedDate: day, checkedBy: by };
  return withOtherDays(
    shown.map((item) => (due.includes(item) ? { ...item, ...ticked } : item)),
    shown,
  );
}

/** Such as "Due every day. Last done 09-03-2026". */
export function describeRepeat(item: ChecklistItem, dateFormat: string): string | undefined {
  if (!item.repeat) return undefined;
  const last = item.checked ? undefined : lastTick(item);
  return last ? `Due every day. Last done ${formatDate(last.date, dateFormat)}` : 'Due every day';
}
