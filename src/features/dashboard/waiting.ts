import { todaysRound, type Stop, type Task } from '../../domain/views/todays-round';
import { defineWaiting } from '../../ui/screens/waiting';

export function tasksIn(units: { stops: Stop[] }[]): Task[] {
  return units.flatMap(({ stops }) => stops.flatMap(({ tasks }) => tasks));
}

/** The round folds away what was missed earlier, and its count leaves that out. */
export function dueToday(units: { stops: Stop[] }[]): Task[] {
  return tasksIn(units).filter(({ earlier }) => !earlier);
}

export const tasksOnTheRound = defineWaiting({
  query: todaysRound,
  input: (place) => place,
  count: (units) => dueToday(units).length,
  words: ['task'],
});
