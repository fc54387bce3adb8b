import { onTimeline, type Events } from '../views/timeline';
import { roundTasks } from '../views/todays-round';
import { flagsToReview } from './flag-reviews';
import { describePlace, readStays, stayLabel } from './stay';

const stays: Events = async ({ store, person, places }) =>
  (await readStays(store, person.id)).map((stay, _, chain) => ({
    date: stay.date,
    title: stayLabel(stay, chain),
    detail: describePlace(stay, places),
  }));

export const contributions = [onTimeline('stay', stays, 10), roundTasks.add(flagsToReview, 50)];
