import { todaysRound } from '../../domain/views/todays-round';
import { defineWaiting } from '../../ui/screens/waiting';

export const tasksOnTheRound = defineWaiting({
  query: todaysRound,
  input: (place) => place,
  count: (units) => units.flatMap(({ stops }) => stops.flatMap(({ tasks }) => tasks)).length,
  words: ['task'],
});
