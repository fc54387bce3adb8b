import { z } from 'zod';
import { undeleted } from '../people/about-person';
import { flagLabel, flagSchema, standingFlags } from '../people/flags';
import { dateIn, formatDate } from '../time/calendar';
import { onTimeline, type Events } from './timeline';
import { roundTasks, taskSchema, type TaskSource } from './todays-round';

/** Flags are part of the person's own record, which is below the views. */
const flags: Events = ({ person }) =>
  Promise.resolve(
    undeleted(person.flags).flatMap((flag) => [
      { date: flag.startDate, title: `Flagged: ${flagLabel(flag)}` },
      ...(flag.endDate ? [{ date: flag.endDate, title: `Flag ended: ${flagLabel(flag)}` }] : []),
    ]),
  );

const flagTask = taskSchema.extend({ kind: z.literal('flag'), flag: flagSchema });

export type FlagTask = z.infer<typeof flagTask>;

const flagsToReview: TaskSource<typeof flagTask> = {
  schema: flagTask,
  find({ present, reference, zoneOf, dayOf, now }) {
    const tasks = [...present.values()].flatMap(({ id: personId, flags: all }) =>
      standingFlags(all).flatMap((flag): FlagTask[] => {
        const { reviewDate, startDate, reason, site } = flag;
        if (!reviewDate || reviewDate > dateIn(now, zoneOf(personId))) return [];
        const due = `due ${formatDate(reviewDate, reference.settings.dateFormat)}`;
        const detail = [dayOf(personId, startDate), reason ?? site, due].filter(Boolean).join(', ');
        return [{ kind: 'flag', personId, flag, title: `Review ${flagLabel(flag).toLowerCase()}`, detail }];
      }),
    );
    return Promise.resolve({ tasks });
  },
};

export const contributions = [onTimeline('flag', flags, 30), roundTasks.add(flagsToReview, 50)];
