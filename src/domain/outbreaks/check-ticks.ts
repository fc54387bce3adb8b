import type { Attempt } from '../core/command';
import { invalid } from '../core/problem';
import { readSettings } from '../settings/settings';
import { addDays, formatDate } from '../time/calendar';
import { hasCome } from '../time/given-dates';
import { ticksOf } from './daily-items';
import { outbreakRecord, type Outbreak } from './outbreak';

/** Precautions and specimens come before a declaration, but not by more than this. */
const DAYS_BEFORE = 90;

/** Refuses writes that leave a checklist item ticked long before its outbreak, whichever date came last. */
export async function checkTicks({ writes, before: store, occasion: { enteredAt } }: Attempt): Promise<void> {
  for (const write of writes.filter(({ type }) => type.kind === outbreakRecord.kind)) {
    const [before, { declaredDate, checklist }] = [write.before as Outbreak | undefined, write.after as Outbreak];
    if (!hasCome(declaredDate, enteredAt)) continue;
    for (const [row, item] of checklist.entries()) {
      const stood = before?.checklist.filter(({ id }) => id === item.id).flatMap(ticksOf) ?? [];
      for (const tick of ticksOf(item).filter(({ date }) => date < addDays(declaredDate, -DAYS_BEFORE))) {
        const { dateFormat } = await readSettings(store);
        if (!stood.some(({ date }) => date === tick.date))
          throw invalid({
            [`checklist.${row}.checkedDate`]: `The date cannot be over ${DAYS_BEFORE} days before the outbreak, which was declared on ${formatDate(declaredDate, dateFormat)}`,
          });
        if (declaredDate !== before?.declaredDate && !before?.clockSuspect)
          throw invalid({
            declaredDate: `Declared date cannot be over ${DAYS_BEFORE} days after "${item.text}" was ticked, on ${formatDate(tick.date, dateFormat)}`,
          });
      }
    }
  }
}
