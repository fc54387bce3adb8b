import { z } from 'zod';
import { flagLabel, flagSchema, standingFlags, type Flag } from '../people/flags';
import { dateIn, formatDate } from '../time/calendar';
import { taskSchema, type Round, type TaskSource } from '../views/todays-round';
import { readStays } from './stay';

const flagTask = taskSchema.extend({ kind: z.literal('flag'), flag: flagSchema });

export type FlagTask = z.infer<typeof flagTask>;

async function whyDue({ reviewDate, startDate }: Flag, personId: string, round: Round): Promise<string | undefined> {
  const show = (date: string): string => formatDate(date, round.reference.settings.dateFormat);
  if (reviewDate)
    return reviewDate <= dateIn(round.now, round.zoneOf(personId)) ? `due ${show(reviewDate)}` : undefined;
  // Nobody here saw whether it came out while they were away, and a catheter counts again from this day.
  const back = (await readStays(round.store, personId)).findLast(
    ({ kind, position }) => kind === 'admit' && position > 0,
  );
  return back && startDate < back.date ? `from before the readmission on ${show(back.date)}` : undefined;
}

export const flagsToReview: TaskSource<typeof flagTask> = {
  schema: flagTask,
  async find(round) {
    const tasks: FlagTask[] = [];
    for (const { id: personId, flags } of round.present.values()) {
      for (const flag of standingFlags(flags).filter(({ kind }) => kind !== 'organism')) {
        const due = await whyDue(flag, personId, round);
        if (!due) continue;
        const detail = [round.dayOf(personId, flag.startDate), flag.reason ?? flag.site, due]
          .filter(Boolean)
          .join(', ');
        tasks.push({ kind: 'flag', personId, flag, title: `Review ${flagLabel(flag).toLowerCase()}`, detail });
      }
    }
    return { tasks };
  },
};
