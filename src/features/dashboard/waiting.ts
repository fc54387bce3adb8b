import { todaysRound, type Stop, type Task } from '../../domain/views/todays-round';
import { defineWaiting } from '../../ui/screens/waiting';

/** The round folds away what was missed earlier, and no count takes it in. */
export function dueToday(units: { stops: Stop[] }[]): Task[] {
  return units.flatMap(({ stops }) => stops.flatMap(({ tasks }) => tasks)).filter(({ earlier }) => !earlier);
}

export const tasksOnTheRound = defineWaiting({
  query: todaysRound,
  input: (place) => place,
  count: (units) => dueToday(units).length,
  words: ['task'],
});
