import { staffCategoryLabels } from '../people/person';
import { onTimeline, type Events } from '../views/timeline';
import { describeJob, readEmployment } from './employment';

/** A start that is not known has no place on the timeline. */
const spells: Events = async ({ store, person, places }) =>
  (await readEmployment(store, person.id)).flatMap((spell) => {
    const what = [describeJob(spell, places), spell.category && staffCategoryLabels[spell.category]];
    const ends = [
      [spell.startDate, 'Began work', spell.startAssumed],
      [spell.endDate, 'Ended work', spell.endAssumed],
    ] as const;
    return ends.flatMap(([date, title, assumed]) =>
      date ? { date, title, detail: [...what, assumed && 'date assumed'].filter(Boolean).join(' · ') } : [],
    );
  });

export const contributions = [onTimeline('employment', spells, 20)];
